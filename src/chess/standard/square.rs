//! The 64 squares.

use std::fmt;

/// A square, numbered along the ranks from a1 = 0 to h8 = 63. Files and ranks count from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square(u8);

impl Square {
    #[inline]
    pub(crate) const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 8 && rank < 8);
        Self(rank * 8 + file)
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8 & 63)
    }

    /// Reads a name such as `e4`.
    pub(crate) fn from_name(name: &[u8]) -> Option<Self> {
        match *name {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// The square's number, masked to show the compiler that a table of 64 needs no bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize & 63
    }

    #[inline]
    pub(crate) const fn file(self) -> u8 {
        self.0 & 7
    }

    #[inline]
    pub(crate) const fn rank(self) -> u8 {
        self.0 >> 3
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// The square whose index is this one's plus `step`. It wraps round, so the caller must mind the edges.
    #[inline]
    pub(crate) const fn offset(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step) & 63)
    }

    /// The number of king moves between two squares.
    pub(crate) fn distance(self, other: Self) -> u8 {
        let files = self.file().abs_diff(other.file());
        let ranks = self.rank().abs_diff(other.rank());
        files.max(ranks)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
