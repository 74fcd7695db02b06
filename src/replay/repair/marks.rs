//! Weighs the `x`, `+` and `#` of a game as evidence for or against a repair.

use super::broken_game::{BrokenGame, BrokenWord};
use crate::chess::GameState;

/// The cost of a mark that is not true.
pub(super) const FALSE_MARK: u32 = 4;
/// The cost of a capture or check with no mark, in a game that does mark them.
const ABSENT_MARK: u32 = 1;

/// Which marks the writer of a game uses at all.
pub(super) struct MarkHabits {
    marks_captures: bool,
    marks_checks: bool,
}

impl MarkHabits {
    pub(super) fn of(game: &BrokenGame<'_>) -> Self {
        let moves = || game.words.iter().filter_map(|word| word.written);
        Self {
            marks_captures: moves().any(|written| written.has_capture_mark),
            marks_checks: moves().any(|written| written.check_mark.is_some()),
        }
    }

    /// What the marks of some words cost when they are played from a state.
    pub(super) fn cost(&self, mut state: GameState, words: &[BrokenWord]) -> u32 {
        let mut cost = 0;
        for word in words {
            let Some((played, next)) = word.play(&state) else {
                break;
            };
            let Some(written) = word.readings().next() else {
                break;
            };

            let is_capture = state.is_capture(played);
            if written.has_capture_mark && !is_capture {
                cost += FALSE_MARK;
            } else if self.marks_captures && is_capture && !written.has_capture_mark {
                cost += ABSENT_MARK;
            }

            if !next.confirms(written.check_mark) {
                cost += FALSE_MARK;
            } else if self.marks_checks && written.check_mark.is_none() && next.is_check() {
                cost += ABSENT_MARK;
            }
            state = next;
        }
        cost
    }
}
