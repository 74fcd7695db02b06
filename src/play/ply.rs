//! A half-move, which may be a null move.

use super::state::GameState;
use crate::chess::Move;
use crate::notation::{Notation, Speller};

/// A half-move with the position in which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) before: GameState,
    /// The move, or `None` for a null move.
    pub(crate) played: Option<Move>,
}

impl Ply {
    pub(crate) fn new(before: GameState, played: Move) -> Self {
        Self {
            before,
            played: (played != Move::NULL).then_some(played),
        }
    }

    pub(crate) fn after(&self) -> GameState {
        match self.played {
            Some(played) => self.before.play(played),
            None => self.before.pass(),
        }
    }

    /// Appends the move to a UTF-8 buffer. It is inlined, so that the caller's loop gains from `Cpu::run`.
    #[inline(always)]
    pub(crate) fn write(&self, out: &mut Vec<u8>, notation: Notation, speller: Speller) {
        match self.played {
            Some(played) => self.before.spell(played, notation, speller).append_to(out),
            None if notation == Notation::Uci => out.extend_from_slice(b"0000"),
            None => out.extend_from_slice(b"--"),
        }
    }

    pub(crate) fn san(&self, speller: Speller) -> String {
        self.before.san(self.played.unwrap_or(Move::NULL), speller)
    }

    /// The move with its number, as in `14... Nf6`.
    pub(crate) fn numbered_san(&self, speller: Speller) -> String {
        format!("{} {}", self.before.move_number(), self.san(speller))
    }
}
