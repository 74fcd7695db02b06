//! Positions stored field by field, so that a loop over them fills vector registers.
//!
//! Functions are `#[inline(always)]` because a call would keep a loop from being vectorised, and would
//! leave the instruction set that `Cpu::run_wide` chose.

use super::lanes::{self, CastlingPath};
use crate::chess::{Bitboard, Board, Color};

/// The most positions in a batch. It is a power of two, so that a mask replaces the bounds check.
pub(super) const CAPACITY: usize = 1024;
/// Positions are taken in groups of this many, which fills the widest vectors.
const LANES: usize = 8;
/// The capacity plus room for padding. At a power of two, all columns would also compete for the same cache sets.
pub(super) const COLUMN_LEN: usize = CAPACITY + LANES;

/// Positions with the same side to move.
#[repr(align(64))]
pub(super) struct PositionBatch {
    planes: [[Bitboard; COLUMN_LEN]; 3],
    white: [Bitboard; COLUMN_LEN],
    castling: [Bitboard; COLUMN_LEN],
}

impl PositionBatch {
    pub(super) const EMPTY: Self = {
        let empty = [Bitboard::EMPTY; COLUMN_LEN];
        Self {
            planes: [empty; 3],
            white: empty,
            castling: empty,
        }
    };

    #[inline(always)]
    pub(super) fn put(&mut self, index: usize, board: Board, castling: Bitboard) {
        let index = index % CAPACITY;
        self.planes[0][index] = board.planes[0];
        self.planes[1][index] = board.planes[1];
        self.planes[2][index] = board.planes[2];
        self.white[index] = board.white;
        self.castling[index] = castling;
    }

    #[inline(always)]
    pub(super) fn board(&self, index: usize) -> Board {
        Board {
            planes: [
                self.planes[0][index],
                self.planes[1][index],
                self.planes[2][index],
            ],
            white: self.white[index],
        }
    }

    #[inline]
    pub(super) fn castling(&self, index: usize) -> Bitboard {
        self.castling[index]
    }

    /// Pads the last group with empty boards, which have no moves, and returns the padded length.
    #[inline(always)]
    pub(super) fn pad(&mut self, len: usize) -> usize {
        let start = len.min(CAPACITY);
        for plane in &mut self.planes {
            plane[start..][..LANES].fill(Bitboard::EMPTY);
        }
        self.white[start..][..LANES].fill(Bitboard::EMPTY);
        self.castling[start..][..LANES].fill(Bitboard::EMPTY);

        // Unless the compiler sees this bound, it leaves the last group of every loop to scalar code.
        start.next_multiple_of(LANES).min(COLUMN_LEN)
    }

    /// Counts the moves, other than en passant, of the first `len` positions, in which `us` is to move.
    #[inline(always)]
    pub(super) fn count_moves(&mut self, len: usize, us: Color, paths: &[CastlingPath; 2]) -> u64 {
        let mut count = 0;
        for index in 0..self.pad(len) {
            let board = self.board(index);
            count += lanes::count_moves(&board, self.castling[index], us, paths);
        }
        count
    }
}
