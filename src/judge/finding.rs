//! Something that is wrong with the input.

use super::{Code, Repair};
use crate::chess::{Bitboard, State};
use crate::names::named_enum;
use crate::pgn::Span;

/// How much of a word from the input a message quotes.
const LONGEST_QUOTE: usize = 40;

named_enum! {
    pub(crate) enum Severity {
        Error = "error",
        Warning = "warning",
    }
}

named_enum! {
    /// Why a move is illegal.
    pub(crate) enum Cause {
        NoSuchPiece = "no-such-piece",
        Unreachable = "unreachable",
        Blocked = "blocked",
        OwnPiece = "own-piece",
        Pinned = "pinned",
        InCheck = "in-check",
        IntoCheck = "into-check",
        PawnBlocked = "pawn-blocked",
        NothingToCapture = "nothing-to-capture",
        EnPassantExpired = "en-passant-expired",
        BadPromotion = "bad-promotion",
        CastlingRights = "castling-rights",
        CastlingBlocked = "castling-blocked",
        CastlingThroughCheck = "castling-through-check",
        CastlingOutOfCheck = "castling-out-of-check",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    /// The text at fault.
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) help: Vec<String>,
    pub(crate) cause: Option<Cause>,
    /// The half-move at fault, counted from 1 along its line of play.
    pub(crate) ply: Option<usize>,
    /// The position before the move at fault, or the final one for a fault in the result.
    pub(crate) state: Option<State>,
    /// The squares that matter in that position.
    pub(crate) marked: Bitboard,
    /// Best first.
    pub(crate) repairs: Vec<Repair>,
}

impl Finding {
    pub(crate) fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity: code.rule().severity,
            span,
            message: message.into(),
            help: Vec::new(),
            cause: None,
            ply: None,
            state: None,
            marked: Bitboard::EMPTY,
            repairs: Vec::new(),
        }
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    pub(super) fn with_board(self, state: State, marked: Bitboard) -> Self {
        Self {
            state: Some(state),
            marked,
            ..self
        }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Text from the input, cut to a length that suits a message.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `a`, `a or b`, `a, b or c`, with `or` or another word.
pub(super) fn list(items: &[String], word: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {word} {last}", most.join(", ")),
    }
}
