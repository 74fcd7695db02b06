//! Moves.

use arrayvec::ArrayVec;

use super::bitboard::Bitboard;
use super::{Castling, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub(crate) role: Role,
    pub(crate) from: Square,
    /// The target. For castling it is the rook's square, which tells it from a king's step in Chess960 too.
    pub(crate) to: Square,
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Normal,
    EnPassant,
    Castling,
    Promotion(Role),
    /// In crazyhouse, a piece from the pocket. The move's two squares are the same.
    Drop,
}

/// The capacity of a move list. A real game has at most 218 legal moves, and the most crowded board known has 271.
pub(super) const MAX_MOVES: usize = 512;

pub(crate) type MoveList = ArrayVec<Move, MAX_MOVES>;

impl Move {
    /// Stands for a pass in a list of moves. It cannot be played or written as other moves are.
    pub(crate) const NULL: Self = Self {
        role: Role::King,
        from: Square::new(0, 0),
        to: Square::new(0, 0),
        kind: MoveKind::Normal,
    };

    #[inline]
    pub(crate) const fn normal(role: Role, from: Square, to: Square) -> Self {
        Self {
            role,
            from,
            to,
            kind: MoveKind::Normal,
        }
    }

    #[inline]
    pub(crate) fn en_passant(from: Square, to: Square) -> Self {
        Self {
            role: Role::Pawn,
            from,
            to,
            kind: MoveKind::EnPassant,
        }
    }

    /// The square that the piece leaves, or `None` for a drop.
    pub(crate) fn origin(self) -> Option<Square> {
        (self.kind != MoveKind::Drop).then_some(self.from)
    }

    /// The squares on which the moving piece starts and ends.
    pub(crate) fn squares(self) -> Bitboard {
        self.from.bit() | self.destination().bit()
    }

    #[inline]
    pub(crate) fn promotion(self) -> Option<Role> {
        match self.kind {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    pub(crate) fn castling_wing(self) -> Option<Wing> {
        (self.kind == MoveKind::Castling).then(|| Wing::of(self.from, self.to))
    }

    /// Where the moving piece ends up; for castling, the king.
    pub(crate) fn destination(self) -> Square {
        match self.castling_wing() {
            Some(wing) => wing.king_destination(self.from.rank()),
            None => self.to,
        }
    }
}

impl Castling {
    /// The king and the rook of a move that castles.
    #[inline]
    pub(super) fn of_move(played: Move) -> Self {
        Self {
            king: played.from,
            rook: played.to,
        }
    }

    #[inline]
    pub(crate) fn to_move(self) -> Move {
        Move {
            role: Role::King,
            from: self.king,
            to: self.rook,
            kind: MoveKind::Castling,
        }
    }
}
