//! What the formats with a line for each position share.

use super::distinct::DistinctPositions;
use super::gatherer::Gatherer;
use super::options::FormatOptions;
use crate::chess::State;
use crate::pgn::GameTree;
use crate::report::ply_choice::PlyChoice;
use crate::variant::VariantState;

/// Writes a line for each chosen position of the mainline.
pub(super) fn write_lines(
    out: &mut Vec<u8>,
    tree: &GameTree,
    options: &FormatOptions,
    write_state: fn(&mut Vec<u8>, State),
    variant_text: fn(&VariantState) -> String,
) {
    let Some(game) = &tree.variant_game else {
        return for_each_chosen(tree.states(), tree.found, options, |state| {
            write_state(out, state);
            out.push(b'\n');
        });
    };
    let mut states = vec![&game.start];
    states.extend(tree.variant_mainline().map(|(_, ply)| &ply.after));
    for_each_chosen(states.into_iter(), None, options, |state| {
        out.extend_from_slice(variant_text(state).as_bytes());
        out.push(b'\n');
    });
}

fn for_each_chosen<S>(
    mut states: impl DoubleEndedIterator<Item = S>,
    found: Option<S>,
    options: &FormatOptions,
    mut write_line: impl FnMut(S),
) {
    let chosen = match options.ply {
        None => return states.for_each(write_line),
        Some(PlyChoice::After(plies)) => states.nth(plies),
        Some(PlyChoice::Last) => states.next_back(),
        Some(PlyChoice::Match) => found,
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
