//! Repeated positions (articles 9.2 and 9.6.1).
//!
//! A *line* is the states of a game in order, from its first to the present one.

use super::state::GameState;
use crate::chess::Move;

/// A position cannot come again in fewer half-moves than this.
const SHORTEST_CYCLE: usize = 4;
pub(super) const MIN_PLIES_FOR_FIVEFOLD: u32 = 4 * SHORTEST_CYCLE as u32;

/// How many half-moves at the end of the line could be undone. Drops can undo even a capture.
fn reversible_plies(line: &[GameState]) -> usize {
    match line.last() {
        Some(last) if last.has_drops() => line.len() - 1,
        Some(last) => (last.halfmove_clock() as usize).min(line.len() - 1),
        None => 0,
    }
}

/// The indices at which the line's last position has occurred, latest first.
#[inline]
pub(crate) fn occurrences(line: &[GameState]) -> impl Iterator<Item = usize> {
    let last = line.len() - 1;
    let state = &line[last];
    let occupied = state.board().occupied();

    let with_same_turn = (0..reversible_plies(line) / 2 + 1).map(move |moves| last - 2 * moves);
    with_same_turn.filter(move |&index| {
        let earlier = &line[index];
        // One bitboard rules out nearly everything, with a branch that is easy to predict.
        earlier.board().occupied() == occupied && earlier.key() == state.key()
    })
}

/// Whether the line's last position has occurred at least `times` times.
#[inline]
pub(super) fn has_occurred(line: &[GameState], times: usize) -> bool {
    reversible_plies(line) >= (times - 1) * SHORTEST_CYCLE
        && occurrences(line).nth(times - 1).is_some()
}

/// A legal move that brings about a position for the third time.
pub(super) fn third_time_move(line: &[GameState]) -> Option<Move> {
    let (last, earlier) = line.split_last()?;
    let quiet = reversible_plies(line);
    if quiet + 1 < 2 * SHORTEST_CYCLE {
        return None;
    }

    // The positions in which the other side was to move, as it will be after the move.
    let candidates = earlier[earlier.len() - quiet..].iter().rev().step_by(2);

    // One quiet move changes two squares, and few earlier positions are that near.
    let occupied = last.board().occupied();
    let near = candidates
        .clone()
        .filter(|state| (state.board().occupied() ^ occupied).count() == 2);
    if near.count() < 2 {
        return None;
    }

    last.legal_moves().into_iter().find(|&played| {
        let next = last.play(played).key();
        let repeats = candidates.clone().filter(|state| state.key() == next);
        repeats.count() >= 2
    })
}

/// Whether the line's last position has occurred `times` times in a row, four half-moves apart.
pub(super) fn has_occurred_in_a_row(line: &[GameState], times: usize) -> bool {
    let earliest = line.len().checked_sub(1 + (times - 1) * SHORTEST_CYCLE);
    earliest.is_some() && occurrences(line).nth(times - 1) == earliest
}
