//! The boards of the bulletin: what stands on each square, and no more.

use crate::chess::{Board, Square};

const EMPTY: char = '.';

/// A FEN's letter for each square, from a1 along each rank to h8.
pub(super) struct Squares([char; 64]);

impl Squares {
    pub(super) fn of(board: &Board) -> Self {
        Self(std::array::from_fn(|index| {
            let piece = board.piece_at(Square::from_index(index as u32));
            piece.map_or(EMPTY, |piece| piece.letter())
        }))
    }

    pub(super) fn letters(&self) -> String {
        String::from_iter(self.0)
    }

    /// Lists each square that differs on the later board, with its new letter: `e2.e4P`.
    pub(super) fn changes_to(&self, later: &Self) -> String {
        let mut changes = String::new();
        for (index, (&old, &new)) in (0..).zip(self.0.iter().zip(&later.0)) {
            if old != new {
                let square = Square::from_index(index);
                changes.extend([square.file_letter(), square.rank_digit(), new]);
            }
        }
        changes
    }
}
