//! A line for each game that has moves: its mainline, separated by spaces.

use crate::pgn::{GameTree, write_ply};
use crate::report::games::format::{Content, Format};
use crate::report::games::options::FormatOptions;

pub(super) const FORMAT: Format = Format {
    name: "moves",
    content: Content::Moves,
    write,
    new_gatherer: |_| None,
};

fn write(out: &mut Vec<u8>, tree: &GameTree, options: &FormatOptions) {
    let start = out.len();
    let speller = options.style.speller(tree);
    for ply in tree.mainline() {
        write_ply(out, ply, options.style.notation, speller);
        out.push(b' ');
    }
    for (before, ply) in tree.variant_mainline() {
        let word = before.spell(ply.played, options.style.notation, speller.language);
        out.extend_from_slice(word.as_bytes());
        out.push(b' ');
    }
    if let Some(last_space) = out[start..].last_mut() {
        *last_space = b'\n';
    }
}
