//! The public types for a game's status, result and ending.

use crate::chess;
use crate::{lint, pgn};

/// Whether a game passed its checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The game has no error, though it may have warnings.
    Valid,
    /// The game has an error.
    Invalid,
    /// The game is of a variant that was not replayed.
    Skipped,
}

impl Status {
    pub(super) fn of(inner: lint::Status) -> Self {
        match inner {
            lint::Status::Valid => Self::Valid,
            lint::Status::Invalid => Self::Invalid,
            lint::Status::Skipped => Self::Skipped,
        }
    }
}

/// A game's result, as the game records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// White won: `1-0`.
    WhiteWins,
    /// The game was drawn: `1/2-1/2`.
    Draw,
    /// Black won: `0-1`.
    BlackWins,
    /// The game is unfinished, or its result is unknown: `*`.
    Unknown,
}

impl Outcome {
    pub(super) fn of(inner: pgn::Outcome) -> Self {
        match inner {
            pgn::Outcome::WhiteWins => Self::WhiteWins,
            pgn::Outcome::Draw => Self::Draw,
            pgn::Outcome::BlackWins => Self::BlackWins,
            pgn::Outcome::Unknown => Self::Unknown,
        }
    }
}

/// A rule that ends the game in a position, or allows a claim. If several apply, it is the first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is mated.
    Checkmate,
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// No series of legal moves can mate.
    DeadPosition,
    /// The position has occurred five times.
    FivefoldRepetition,
    /// Each side has made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// The position has occurred three times, so a draw can be claimed.
    ThreefoldRepetition,
    /// Each side has made 50 moves with no capture or pawn move, so a draw can be claimed.
    FiftyMoves,
    /// The side to move can claim a draw with a move that repeats a position for the third time.
    ThreefoldNextMove,
    /// The side to move can claim a draw with the move that completes the fifty.
    FiftyMovesNextMove,
    /// None of these.
    None,
}

impl Ending {
    pub(super) fn of(inner: chess::Ending) -> Self {
        match inner {
            chess::Ending::Checkmate => Self::Checkmate,
            chess::Ending::Stalemate => Self::Stalemate,
            chess::Ending::InsufficientMaterial => Self::InsufficientMaterial,
            chess::Ending::DeadPosition => Self::DeadPosition,
            chess::Ending::FivefoldRepetition => Self::FivefoldRepetition,
            chess::Ending::SeventyFiveMoves => Self::SeventyFiveMoves,
            chess::Ending::ThreefoldRepetition => Self::ThreefoldRepetition,
            chess::Ending::FiftyMoves => Self::FiftyMoves,
            chess::Ending::ThreefoldNextMove => Self::ThreefoldNextMove,
            chess::Ending::FiftyMovesNextMove => Self::FiftyMovesNextMove,
            // The library replays no variant.
            chess::Ending::VariantEnd | chess::Ending::None => Self::None,
        }
    }
}
