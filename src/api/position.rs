//! The public type for a position.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::moves::{Color, Move, Role, Square};
use crate::chess::{CastlingLetters, Fen, Language, State, UciCastling, read_fen, san};
use crate::replay::play_word;

/// A position of chess or Chess960 that can be played from. It parses from and displays as a FEN.
///
/// ```
/// use chesstool::Position;
///
/// let position: Position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?;
/// assert!(position.legal_moves().contains(&"Ra8#".to_owned()));
/// assert_eq!(position.play("a1a8")?.to_string(), "R6k/8/6K1/8/8/8/8/8 b - - 1 1");
/// assert!(Position::default().play("Qh5").is_err());
/// # Ok::<(), chesstool::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(super) State);

impl Position {
    /// Every legal move, in English SAN and in no particular order.
    pub fn legal_moves(&self) -> Vec<String> {
        self.0
            .position
            .legal_moves()
            .into_iter()
            .map(|played| san(&self.0.position, played))
            .collect()
    }

    /// Every legal move, in no particular order.
    pub fn moves(&self) -> Vec<Move> {
        let position = self.0.position;
        let castling = UciCastling::choose(&position, false);
        position
            .legal_moves()
            .into_iter()
            .map(|played| Move {
                before: position,
                played,
                castling,
            })
            .collect()
    }

    /// The position after a move in SAN, UCI or long algebraic notation.
    pub fn play(&self, written: &str) -> Result<Self, Error> {
        match play_word(&[self.0.into()], written, Language::English) {
            Ok(played) => Ok(Self(self.0.play(played))),
            Err(error) => Err(Error::of_move(&error)),
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        Color::of(self.0.position.turn())
    }

    /// The number of the move to be played, from 1.
    pub fn move_number(&self) -> u32 {
        self.0.move_number
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.0.position.is_check()
    }

    /// The piece on a square, if there is one.
    pub fn piece_at(&self, square: Square) -> Option<(Color, Role)> {
        let piece = self.0.position.board().piece_at(square.0)?;
        Some((Color::of(piece.color), Role::of(piece.role)))
    }
}

/// The start position.
impl Default for Position {
    fn default() -> Self {
        Self(State::START)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(fen: &str) -> Result<Self, Error> {
        read_fen(fen, CastlingLetters::Outermost)
            .map(|read| Self(read.state))
            .map_err(|problem| Error::new(problem.message))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Fen(self.0).fmt(formatter)
    }
}
