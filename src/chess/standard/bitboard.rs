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

    #[inline]
    pub(crate) const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    #[inline]
    pub(crate) const fn rank(rank: u8) -> Self {
        Self(0xFF << (rank * 8))
    }

    /// Every square if the condition holds, else none: a mask that takes the place of a branch.
    #[inline]
    pub(crate) const fn all_if(condition: bool) -> Self {
        Self((condition as u64).wrapping_neg())
    }

    #[inline]
    pub(crate) const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.without_lowest().any()
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    #[inline]
    pub(crate) const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The set mirrored vertically, so that the first rank becomes the eighth.
    pub(crate) const fn flipped(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// The lowest square; a1 for the empty set.
    #[inline]
    pub(crate) const fn lowest(self) -> Square {
        Square::from_index(self.0.trailing_zeros())
    }

    /// The highest square; h8 for the empty set.
    #[inline]
    const fn highest(self) -> Square {
        Square::from_index(self.0.leading_zeros() ^ 63)
    }

    #[inline]
    pub(super) const fn without_lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Square> {
        self.any().then(|| self.lowest())
    }

    pub(crate) fn last(self) -> Option<Square> {
        self.any().then(|| self.highest())
    }

    /// Moves every square by `files` and `ranks`. Squares that leave the board are dropped.
    #[inline]
    pub(crate) const fn step(self, files: i8, ranks: i8) -> Self {
        Self(self.shift(files + 8 * ranks).0 & Self::landing(files).0)
    }

    /// Adds `step` to the index of every square, which may wrap round the sides of the board.
    #[inline]
    pub(crate) const fn shift(self, step: i8) -> Self {
        if step >= 0 {
            Self(self.0 << step)
        } else {
            Self(self.0 >> -step)
        }
    }

    /// The squares on which a move of `files` files sideways can land without wrapping round the board.
    #[inline]
    pub(super) const fn landing(files: i8) -> Self {
        let row: u8 = if files >= 0 {
            0xFF << files
        } else {
            0xFF >> -files
        };
        Self(row as u64 * Self::file(0).0)
    }
}

impl Square {
    /// The set of this square alone.
    #[inline]
    pub(crate) const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $assign_name:ident, $assign_method:ident) => {
        impl $name for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign_name for Bitboard {
            #[inline]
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

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        for square in squares {
            set |= square.bit();
        }
        set
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares { remaining: self.0 }
    }
}

/// The squares of a set, from a1 upwards.
pub(crate) struct Squares {
    remaining: u64,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Bitboard(self.remaining).first()?;
        // Clears the lowest bit.
        self.remaining &= self.remaining - 1;
        Some(square)
    }
}
