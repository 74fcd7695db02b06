//! The squares that castling involves, in standard chess and Chess960 alike.

use std::fmt;

use super::{Bitboard, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wing {
    Kingside,
    Queenside,
}

impl Wing {
    pub(crate) const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    #[inline]
    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook > king {
            Self::Kingside
        } else {
            Self::Queenside
        }
    }

    #[inline]
    pub(crate) fn pick<T>(self, kingside: T, queenside: T) -> T {
        if self == Self::Kingside {
            kingside
        } else {
            queenside
        }
    }

    /// The squares of the king's rank on this side of it.
    #[inline]
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let below = Bitboard(king.bit().0 - 1);
        let above = !below ^ king.bit();
        Bitboard::rank(king.rank()) & self.pick(above, below)
    }

    /// The rook among `rooks` that is furthest from the king on this wing.
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & self.beside(king);
        self.pick(rooks.last(), rooks.first())
    }

    /// Where this wing's rook starts in standard chess.
    pub(crate) fn corner(self, rank: u8) -> Square {
        Square::new(self.pick(7, 0), rank)
    }

    #[inline]
    pub(crate) fn king_destination(self, rank: u8) -> Square {
        Square::new(self.pick(6, 2), rank)
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.pick("kingside", "queenside"))
    }
}

/// A king and the rook with which it may castle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Castling {
    pub(crate) king: Square,
    pub(crate) rook: Square,
}

impl Castling {
    /// The king's file in standard chess.
    pub(crate) const KING_FILE: u8 = 4;

    #[inline]
    pub(crate) fn king_destination(self) -> Square {
        Wing::of(self.king, self.rook).king_destination(self.king.rank())
    }

    #[inline]
    pub(super) fn rook_destination(self) -> Square {
        let file = Wing::of(self.king, self.rook).pick(5, 3);
        Square::new(file, self.king.rank())
    }

    /// The squares that the king leaves, crosses and reaches. None may be attacked.
    #[inline]
    pub(crate) fn king_path(self) -> Bitboard {
        span(self.king, self.king_destination())
    }

    #[inline]
    pub(crate) fn must_be_empty(self) -> Bitboard {
        let rook_path = span(self.rook, self.rook_destination());
        let king_and_rook = self.king.bit() | self.rook.bit();
        (self.king_path() | rook_path) & !king_and_rook
    }

    pub(crate) fn is_standard(self) -> bool {
        self.king.file() == Self::KING_FILE && matches!(self.rook.file(), 0 | 7)
    }
}

/// Two squares of a line and all between them.
#[inline]
fn span(from: Square, to: Square) -> Bitboard {
    attacks::between(from, to) | from.bit() | to.bit()
}
