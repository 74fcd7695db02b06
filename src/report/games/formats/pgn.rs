//! The export format of the PGN standard.

use crate::pgn::{GameTree, write_game};
use crate::report::games::format::{Content, Format};
use crate::report::games::options::FormatOptions;

pub(super) const FORMAT: Format = Format {
    name: "pgn",
    content: Content::WholeGames,
    write,
    new_gatherer: |_| None,
};

fn write(out: &mut Vec<u8>, tree: &GameTree, options: &FormatOptions) {
    write_game(out, tree, options.style);
}
