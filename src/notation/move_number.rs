//! Writes move numbers.

use std::fmt;

use crate::chess::{Color, State};

/// What stands before a move: `14.` for White and `14...` for Black.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumber {
    number: u32,
    color: Color,
}

impl MoveNumber {
    /// The number of the move to be played.
    pub(crate) fn next(state: &State) -> Self {
        Self {
            number: state.move_number,
            color: state.position.turn(),
        }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.number, self.color.pick(".", "..."))
    }
}
