//! A position with its two counters: all that a FEN holds.

use super::{Color, Move, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) position: Position,
    /// Half-moves since the last capture or pawn move.
    pub(crate) halfmove_clock: u32,
    /// The number of the move to be played, from 1.
    pub(crate) move_number: u32,
}

impl State {
    pub(crate) const START: Self = Self {
        position: Position::START,
        halfmove_clock: 0,
        move_number: 1,
    };

    /// The state after a legal move. Always inlined, so that it gains from `Cpu::run`.
    #[inline(always)]
    pub(crate) fn play(&self, played: Move) -> Self {
        self.advance(self.position.play(played), self.is_quiet(played))
    }

    /// The state after a null move.
    pub(crate) fn pass(&self) -> Self {
        self.advance(self.position.pass(), true)
    }

    /// Whether a move is neither a capture nor a pawn move, and so does not reset the halfmove clock.
    #[inline]
    pub(crate) fn is_quiet(&self, played: Move) -> bool {
        (played.role != Role::Pawn) & !self.position.is_capture(played)
    }

    #[inline]
    fn advance(&self, position: Position, is_quiet: bool) -> Self {
        Self {
            position,
            // Multiplying spares a branch that the processor could not predict.
            halfmove_clock: (self.halfmove_clock + 1) * u32::from(is_quiet),
            move_number: self.move_number + u32::from(self.position.turn == Color::Black),
        }
    }
}
