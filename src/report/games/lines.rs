//! Games as lines of moves or of positions.

use super::Aggregator;
use crate::base::Result;
use crate::chess::{Cpu, GameState, Notation, Speller, find_operation};
use crate::identity::DistinctPositions;
use crate::pgn::{GameTree, PgnStyle};
use crate::report::{PlyChoice, Print};

/// Writes the operations of a line as they were, after any counters that its FEN had.
pub(crate) fn write_operations(
    out: &mut Vec<u8>,
    state: &GameState,
    has_counters: bool,
    operations: &str,
) {
    for (opcode, counter) in [
        ("hmvc", state.halfmove_clock()),
        ("fmvn", state.move_number().number),
    ] {
        if has_counters && find_operation(operations, opcode).is_none() {
            out.extend(format!(" {opcode} {counter};").bytes());
        }
    }
    let operations = if out.ends_with(b";") {
        operations.trim_start_matches([';', ' '])
    } else {
        operations
    };
    if !operations.is_empty() {
        out.push(b' ');
        out.extend(operations.bytes());
    }
}

pub(crate) fn write_moves(out: &mut Vec<u8>, tree: &GameTree, style: PgnStyle) {
    let start = out.len();
    let speller = style.speller(tree);
    // With a call for UCI alone, that gets a loop of its own.
    Cpu::chosen().run(
        #[inline(always)]
        || match style.notation {
            Notation::Uci => write_with_spaces(out, tree, Notation::Uci, speller),
            notation => write_with_spaces(out, tree, notation, speller),
        },
    );
    if let Some(last_space) = out[start..].last_mut() {
        *last_space = b'\n';
    }
}

/// Writes the moves of the mainline, each with a space after it.
#[inline(always)]
fn write_with_spaces(out: &mut Vec<u8>, tree: &GameTree, notation: Notation, speller: Speller) {
    // In a local variable, the vector's length stays in a register.
    let mut text = std::mem::take(out);
    for ply in tree.mainline() {
        ply.write(&mut text, notation, speller);
        text.push(b' ');
    }
    *out = text;
}

/// Writes a line for each chosen position of the mainline.
pub(crate) fn write_positions(
    out: &mut Vec<u8>,
    tree: &GameTree,
    choice: Option<PlyChoice>,
    write_state: fn(&GameState, &mut Vec<u8>),
) {
    let write_line = |state: GameState| {
        let matches = tree.matches.as_ref();
        if matches.is_none_or(|matches| matches.has_position(&state)) {
            write_state(&state, out);
            out.push(b'\n');
        }
    };
    let chosen = match choice {
        None => return tree.states().for_each(write_line),
        Some(PlyChoice::After(plies)) => tree.states().nth(plies),
        Some(PlyChoice::Last) => tree.states().next_back(),
        Some(PlyChoice::Match) => tree.found,
    };
    chosen.into_iter().for_each(write_line);
}

/// The number of fields of a FEN that make up the position. The counters follow them.
const POSITION_FIELDS: usize = 4;

impl Aggregator for DistinctPositions {
    fn add(&mut self, written: &[u8], print: Print<'_>) -> Result<()> {
        let mut new_lines = Vec::new();
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', written) {
            if self.is_new(position_in(&written[start..end])) {
                new_lines.extend_from_slice(&written[start..=end]);
            }
            start = end + 1;
        }
        print(&new_lines)
    }
}

fn position_in(line: &[u8]) -> &[u8] {
    let mut ends = memchr::memchr_iter(b' ', line).chain([line.len()]);
    let end = ends.nth(POSITION_FIELDS - 1).unwrap_or(line.len());
    // The checks that are left in three-check, such as `3+2`, are part of the position.
    match ends.next() {
        Some(next_end) if line[end..next_end].contains(&b'+') => &line[..next_end],
        _ => &line[..end],
    }
}
