//! A Polyglot opening book of the mainlines, with each move weighted by its number of games.

use crate::notation::polyglot::{key, move_code};
use crate::pgn::GameTree;
use crate::report::games::book::{Book, book_move};
use crate::report::games::format::{Content, Format};
use crate::report::games::options::FormatOptions;

pub(super) const FORMAT: Format = Format {
    name: "polyglot",
    content: Content::Book,
    write,
    new_gatherer: |_| Some(Box::new(Book::default())),
};

fn write(out: &mut Vec<u8>, tree: &GameTree, _: &FormatOptions) {
    let mut book_moves = Vec::new();
    let mut last_move = None;
    for ply in tree.mainline() {
        // A book cannot hold a null move.
        if let Some(played) = ply.played {
            let key = key(&ply.before.position, last_move);
            book_moves.push(book_move(key, move_code(played)));
        }
        last_move = ply.played;
    }

    // A game that repeats a position and its move is still one game.
    book_moves.sort_unstable();
    book_moves.dedup();
    out.extend_from_slice(book_moves.as_flattened());
}
