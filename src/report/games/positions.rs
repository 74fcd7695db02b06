//! What the formats with a line for each position share.

use super::distinct::DistinctPositions;
use super::gatherer::Gatherer;
use super::options::FormatOptions;
use crate::chess::State;
use crate::pgn::GameTree;
use crate::report::ply_choice::PlyChoice;

/// Writes a line for each chosen position of the mainline.
pub(super) fn write_lines(
    out: &mut Vec<u8>,
    tree: &GameTree,
    options: &FormatOptions,
    write_state: fn(&mut Vec<u8>, State),
) {
    let mut write_line = |state| {
        write_state(out, state);
        out.push(b'\n');
    };
    let chosen = match options.ply {
        None => return tree.states().for_each(write_line),
        Some(PlyChoice::After(plies)) => tree.states().nth(plies),
        Some(PlyChoice::Last) => tree.states().next_back(),
        Some(PlyChoice::Match) => tree.found,
    };
    if let Some(state) = chosen {
        write_line(state);
    }
}

pub(super) fn new_gatherer(options: &FormatOptions) -> Option<Box<dyn Gatherer>> {
    if options.is_distinct {
        Some(Box::new(DistinctPositions::default()))
    } else {
        None
    }
}
