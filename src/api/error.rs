//! The public type for a request that was rejected.

use std::fmt;

use crate::lint::check_typed_move;
use crate::pgn::Span;
use crate::replay::TypedMoveError;

/// Why a FEN, a move, an edit or a query was rejected. It displays as a message for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    pub(super) fn of_move(error: &TypedMoveError) -> Self {
        Self(check_typed_move(error, Span::default()).violation.message)
    }
}
