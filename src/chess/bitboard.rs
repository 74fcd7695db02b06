//! Sets of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::Square;

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub(crate) u64);

impl Bitboard {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(!0);
    pub(crate) const LIGHT: Self = Self(0x55AA_55AA_55AA_55AA);
    pub(crate) const BACK_RANKS: Self = Self(0xFF00_0000_0000_00FF);

    #[inline(always)]
    pub(crate) const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    #[inline(always)]
    pub(crate) const fn rank(rank: u8) -> Self {
        Self(0xFF << (rank * 8))
    }

    /// Every square if the condition holds, else none: a mask that takes the place of a branch.
    #[inline(always)]
    pub(crate) const fn all_if(condition: bool) -> Self {
        Self((condition as u64).wrapping_neg())
    }

    #[inline(always)]
    pub(crate) const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    #[inline(always)]
    pub(crate) const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The lowest square; a1 for the empty set.
    #[inline(always)]
    pub(crate) const fn lowest(self) -> Square {
        Square::from_index(self.0.trailing_zeros())
    }

    /// The highest square; h8 for the empty set.
    #[inline(always)]
    pub(crate) const fn highest(self) -> Square {
        Square::from_index(self.0.leading_zeros() ^ 63)
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<Square> {
        self.any().then(|| self.lowest())
    }

    pub(crate) fn last(self) -> Option<Square> {
        self.any().then(|| self.highest())
    }

    /// Moves every square by so many files and ranks. What leaves the board is dropped.
    #[inline(always)]
    pub(crate) const fn step(self, files: i8, ranks: i8) -> Self {
        Self(self.shift(files + 8 * ranks).0 & Self::landing(files).0)
    }

    /// Adds `step` to the number of every square, with no care for the sides of the board.
    #[inline(always)]
    pub(crate) const fn shift(self, step: i8) -> Self {
        Self(if step >= 0 {
            self.0 << step
        } else {
            self.0 >> -step
        })
    }

    /// Where a move across so many files can land without having wrapped round the board.
    #[inline(always)]
    pub(crate) const fn landing(files: i8) -> Self {
        let row: u8 = if files >= 0 {
            0xFF << files
        } else {
            0xFF >> -files
        };
        Self(row as u64 * Self::file(0).0)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $assign_name:ident, $assign_method:ident) => {
        impl $name for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign_name for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares
            .into_iter()
            .fold(Self::EMPTY, |set, square| set | square.bit())
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The squares of a set, from a1 upwards.
pub(crate) struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
