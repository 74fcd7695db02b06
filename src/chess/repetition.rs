//! Positions that come again (articles 9.2 and 9.6.1).
//!
//! A *line* is the states of a game in order, from its first to the present one.

use super::{Move, State};

/// A position cannot come again in fewer half-moves than this.
const SHORTEST_CYCLE: usize = 4;
pub(super) const FEWEST_PLIES_FOR_FIVEFOLD: u32 = 4 * SHORTEST_CYCLE as u32;

/// How many half-moves at the end of the line came with no capture and no pawn move.
fn quiet_plies(line: &[State]) -> usize {
    line.last()
        .map_or(0, |last| (last.halfmove_clock as usize).min(line.len() - 1))
}

/// The indices at which the line's last position has stood, latest first.
pub(crate) fn occurrences(line: &[State]) -> impl Iterator<Item = usize> {
    let last = line.len() - 1;
    let (position, occupied) = (line[last].position, line[last].position.board.occupied());
    // One bitboard rules out nearly everything, with a branch that is easy to foresee.
    let is_same = move |&index: &usize| {
        line[index].position.board.occupied() == occupied && line[index].position == position
    };
    (last - quiet_plies(line)..last + 1)
        .rev()
        .step_by(2)
        .filter(is_same)
}

/// Whether the line's last position has stood at least so many times.
#[inline]
pub(super) fn has_stood(line: &[State], times: usize) -> bool {
    quiet_plies(line) >= (times - 1) * SHORTEST_CYCLE && occurrences(line).nth(times - 1).is_some()
}

/// A legal move that brings about a position for the third time.
pub(crate) fn third_time_move(line: &[State]) -> Option<Move> {
    let (last, earlier) = line.split_last()?;
    let quiet = quiet_plies(line);
    if quiet + 1 < 2 * SHORTEST_CYCLE {
        return None;
    }
    let candidates = || earlier[earlier.len() - quiet..].iter().rev().step_by(2);
    // One quiet move changes two squares, and few earlier positions are that near.
    let is_near = |state: &&State| {
        (state.position.board.occupied() ^ last.position.board.occupied()).count() == 2
    };
    candidates().filter(is_near).nth(1)?;
    last.position.legal_moves().into_iter().find(|&played| {
        let next = last.position.play(played);
        candidates()
            .filter(|state| state.position == next)
            .nth(1)
            .is_some()
    })
}
