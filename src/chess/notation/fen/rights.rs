//! The third and fourth fields of a FEN: castling rights and the en passant square.
//!
//! A right that the board contradicts is dropped, and noted among the repairs.

use super::fields::{FenField, FenProblem};
use crate::chess::{Castling, Color, Position, Role, Square, Wing};

/// What `KQkq` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingLetters {
    /// A king on the e-file and rooks in the corners.
    Corners,
    /// The outermost rook on each side of the king, as in X-FEN.
    Outermost,
}

impl CastlingLetters {
    /// The square of the rook that `K` or `Q` names.
    fn rook(self, position: &Position, color: Color, wing: Wing) -> Option<Square> {
        let board = position.board();
        let king = board.king(color);
        match self {
            Self::Corners if king.file() == Castling::KING_FILE => Some(wing.corner(color.rank(0))),
            Self::Corners => None,
            Self::Outermost => wing.outermost(king, board.pieces(color, Role::Rook)),
        }
    }
}

pub(super) fn read_castling(
    position: &mut Position,
    field: FenField<'_>,
    letters: CastlingLetters,
    repairs: &mut Vec<FenProblem>,
) -> Result<(), FenProblem> {
    let mut dropped = String::new();
    for letter in field.text.chars() {
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let rook = match letter.to_ascii_lowercase() {
            '-' => continue,
            'k' => letters.rook(position, color, Wing::Kingside),
            'q' => letters.rook(position, color, Wing::Queenside),
            file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', color.rank(0))),
            _ => {
                let message = format!(
                    "the castling rights are `{}`, but must be `-`, or KQkq or files",
                    field.quote()
                );
                return Err(field.problem(message));
            }
        };

        let is_granted = rook.is_some_and(|rook| position.grant_castling(color, rook));
        if !is_granted && !dropped.contains(letter) {
            dropped.push(letter);
        }
    }

    if !dropped.is_empty() {
        let message =
            format!("castling `{dropped}` was dropped: the king or the rook is not in place");
        repairs.push(field.problem(message));
    }
    Ok(())
}

pub(super) fn read_en_passant(
    position: &mut Position,
    field: FenField<'_>,
    repairs: &mut Vec<FenProblem>,
) -> Result<(), FenProblem> {
    let name = field.text.to_ascii_lowercase();
    let Some(square) = Square::from_name(name.as_bytes()) else {
        let message = format!(
            "the en passant field is `{}`, but must be `-` or a square",
            field.quote()
        );
        return Err(field.problem(message));
    };

    if !position.grant_en_passant(square) {
        let mover = !position.turn();
        let message =
            format!("en passant on {square} was dropped: no pawn of {mover}'s has just passed it");
        repairs.push(field.problem(message));
    }
    Ok(())
}

pub(super) fn letters_out_of_order(field: FenField<'_>) -> Option<FenProblem> {
    // The standard's order is that of ASCII. Files, as in Shredder-FEN, have none.
    let is_in_order = field.text.as_bytes().is_sorted()
        || !field.text.bytes().all(|letter| b"KQkq".contains(&letter));
    (!is_in_order).then(|| field.problem("the castling rights are not in the order KQkq"))
}
