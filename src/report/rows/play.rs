//! A move with the positions on both sides of it, by the rules of chess or of a variant.
//!
//! What looks at a board of chess is inlined, so that it gains from `Cpu::run`.

use std::cell::Cell;

use super::value::Value;
use crate::chess::{Board, Move, Role, State};
use crate::notation::{MoveNumber, MoveText, Notation, Speller};
use crate::variant::{VariantPly, VariantState};

pub(super) enum Play<'a> {
    Chess {
        before: &'a State,
        played: Move,
        after: &'a State,
        /// Once it is known, since two columns need it.
        gives_check: Cell<Option<bool>>,
    },
    /// With the state before it.
    Variant(&'a VariantState, &'a VariantPly),
}

impl<'a> Play<'a> {
    pub(super) fn of_chess(before: &'a State, played: Move, after: &'a State) -> Self {
        Self::Chess {
            before,
            played,
            after,
            gives_check: Cell::new(None),
        }
    }

    #[inline]
    pub(super) fn number(&self) -> MoveNumber {
        match self {
            Self::Chess { before, .. } => MoveNumber::next(before),
            Self::Variant(before, _) => before.move_number(),
        }
    }

    #[inline(always)]
    pub(super) fn spell(&self, notation: Notation, speller: Speller) -> MoveText {
        match self {
            Self::Chess { before, played, .. } => speller.text_knowing_check(
                notation,
                &before.position,
                *played,
                #[inline(always)]
                || self.gives_check(),
            ),
            Self::Variant(before, ply) => {
                let mut text = MoveText::EMPTY;
                text.push_bytes(
                    before
                        .spell(ply.played, notation, speller.language)
                        .as_bytes(),
                );
                text
            }
        }
    }

    #[inline(always)]
    pub(super) fn gives_check(&self) -> bool {
        match self {
            Self::Chess {
                after, gives_check, ..
            } => {
                let is_check = match gives_check.get() {
                    Some(known) => known,
                    None => after.position.is_check(),
                };
                gives_check.set(Some(is_check));
                is_check
            }
            Self::Variant(_, ply) => ply.after.checkers().any(),
        }
    }

    #[inline]
    pub(super) fn is_capture(&self) -> bool {
        match self {
            Self::Chess { before, played, .. } => before.position.is_capture(*played),
            Self::Variant(_, ply) => ply.played.captured().is_some(),
        }
    }

    pub(super) fn role(&self) -> Role {
        match self {
            Self::Chess { played, .. } => played.role,
            Self::Variant(_, ply) => ply.played.role(),
        }
    }

    pub(super) fn captured(&self) -> Option<Role> {
        match self {
            Self::Chess { before, played, .. } => before.position.captured(*played),
            Self::Variant(_, ply) => ply.played.captured(),
        }
    }

    #[inline]
    pub(super) fn fen_before(&self) -> Value<'a> {
        match self {
            Self::Chess { before, .. } => Value::Fen(before),
            Self::Variant(before, _) => Value::text(before.fen()),
        }
    }

    #[inline]
    pub(super) fn fen_after(&self) -> Value<'a> {
        match self {
            Self::Chess { after, .. } => Value::Fen(after),
            Self::Variant(_, ply) => Value::text(ply.after.fen()),
        }
    }

    pub(super) fn board_after(&self) -> Board {
        match self {
            Self::Chess { after, .. } => *after.position.board(),
            Self::Variant(_, ply) => ply.after.board(),
        }
    }
}
