//! The two sides.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Color {
    White,
    Black,
}

impl Color {
    pub(crate) const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The first value for White, the second for Black.
    #[inline]
    pub(crate) fn pick<T>(self, white: T, black: T) -> T {
        if self == Self::White { white } else { black }
    }

    /// Converts a rank counted from this side's own end of the board to one counted from White's.
    #[inline]
    pub(crate) const fn rank(self, index: u8) -> u8 {
        match self {
            Self::White => index,
            Self::Black => 7 - index,
        }
    }

    /// What a pawn's step adds to the index of its square.
    #[inline]
    pub(crate) fn forward(self) -> i8 {
        self.pick(8, -8)
    }

    pub(crate) fn lowercase_name(self) -> &'static str {
        self.pick("white", "black")
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.pick(Self::Black, Self::White)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.pick("White", "Black"))
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct ByColor<T> {
    pub(crate) white: T,
    pub(crate) black: T,
}

impl<T> ByColor<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self {
            white: value(Color::White),
            black: value(Color::Black),
        }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        color.pick(&self.white, &self.black)
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        color.pick(&mut self.white, &mut self.black)
    }
}
