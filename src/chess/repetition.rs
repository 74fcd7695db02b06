//! Positions that come again (articles 9.2 and 9.6.1).
//!
//! A *line* is the states of a game in order, from its first to the present one.

use super::{Move, State};

/// A position cannot come again in fewer half-moves than this.
const SHORTEST_CYCLE: usize = 4;
pub(super) const MIN_PLIES_FOR_FIVEFOLD: u32 = 4 * SHORTEST_CYCLE as u32;

/// How many half-moves at the end of the line came with no capture and no pawn move.
fn quiet_plies(line: &[State]) -> usize {
    match line.last() {
        Some(last) => (last.halfmove_clock as usize).min(line.len() - 1),
        None => 0,
    }
}

/// The indices at which the line's last position has stood, latest first.
pub(crate) fn occurrences(line: &[State]) -> impl Iterator<Item = usize> {
    let last = line.len() - 1;
    let first = last - quiet_plies(line);
    let position = line[last].position;
    let occupied = position.board.occupied();

    let with_same_turn = (first..last + 1).rev().step_by(2);
    with_same_turn.filter(move |&index| {
        let earlier = &line[index].position;
        // One bitboard rules out nearly everything, with a branch that is easy to predict.
        earlier.board.occupied() == occupied && *earlier == position
    })
}

/// Whether the line's last position has stood at least so many times.
#[inline]
pub(super) fn has_occurred(line: &[State], times: usize) -> bool {
    quiet_plies(line) >= (times - 1) * SHORTEST_CYCLE && occurrences(line).nth(times - 1).is_some()
}

/// A legal move that brings about a position for the third time.
pub(crate) fn third_time_move(line: &[State]) -> Option<Move> {
    let (last, earlier) = line.split_last()?;
    let quiet = quiet_plies(line);
    if quiet + 1 < 2 * SHORTEST_CYCLE {
        return None;
    }

    // The positions in which the other side was to move, as it will be after the move.
    let candidates = earlier[earlier.len() - quiet..].iter().rev().step_by(2);

    // One quiet move changes two squares, and few earlier positions are that near.
    let occupied = last.position.board.occupied();
    let near = candidates
        .clone()
        .filter(|state| (state.position.board.occupied() ^ occupied).count() == 2);
    if near.count() < 2 {
        return None;
    }

    for played in last.position.legal_moves() {
        let next = last.position.play(played);
        let repeats = candidates.clone().filter(|state| state.position == next);
        if repeats.count() >= 2 {
            return Some(played);
        }
    }
    None
}

/// Whether the line's last position has stood so many times, each as soon after the other as it can.
pub(super) fn has_occurred_in_a_row(line: &[State], times: usize) -> bool {
    let earliest = line.len().checked_sub(1 + (times - 1) * SHORTEST_CYCLE);
    earliest.is_some() && occurrences(line).nth(times - 1) == earliest
}
