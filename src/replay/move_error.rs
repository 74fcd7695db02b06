//! A token that could not be played, or that said something untrue.

use super::history::History;
use crate::chess::{GameState, Move, MoveForm, Unresolved, WrittenMove};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveError {
    pub(crate) kind: MoveErrorKind,
    /// Its index among the game's tokens.
    pub(crate) token: usize,
    /// The state before the move.
    pub(crate) state: GameState,
    /// The number of the half-move, counted from 1 along its line.
    pub(crate) ply: usize,
    pub(crate) is_in_variation: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveErrorKind {
    /// The word cannot be played, so its line stops here.
    Unplayable(Unplayable),
    WrongNumber {
        expected: u32,
    },
    FalseCheckMark(Move),
    FalseCaptureMark(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    Unreadable,
    Null,
    AfterEnd,
    Illegal(WrittenMove, History),
    Ambiguous(WrittenMove),
    MissingPromotion(WrittenMove),
}

impl Unplayable {
    /// Why a word names no legal move in `state`, to which `line` leads. `None` is a word that is no move.
    pub(super) fn diagnose(
        written: Option<WrittenMove>,
        state: &GameState,
        line: &[GameState],
    ) -> Self {
        let Some(written) = written else {
            return Self::Unreadable;
        };
        if written.form == MoveForm::Drop && state.is_chess() {
            return Self::Unreadable;
        }
        if !state.has_moves() {
            return Self::AfterEnd;
        }
        if written.form == MoveForm::Null {
            return Self::Null;
        }
        match state.resolve(written) {
            Err(Unresolved::Ambiguous) => Self::Ambiguous(written),
            Err(Unresolved::MissingPromotion) => Self::MissingPromotion(written),
            _ => Self::Illegal(written, History::of(line, written)),
        }
    }
}

impl MoveError {
    pub(crate) fn stops_line(&self) -> bool {
        matches!(self.kind, MoveErrorKind::Unplayable(_))
    }

    pub(crate) fn stops_mainline(&self) -> bool {
        self.stops_line() && !self.is_in_variation
    }

    pub(crate) fn is_unreadable_word(&self) -> bool {
        self.kind == MoveErrorKind::Unplayable(Unplayable::Unreadable)
    }
}
