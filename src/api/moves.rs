//! The public types for moves, squares, pieces and sides.

use std::fmt;

use crate::chess::{self, MoveKind, Notation, Speller, UciCastling};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    pub(super) fn of(inner: chess::Color) -> Self {
        match inner {
            chess::Color::White => Self::White,
            chess::Color::Black => Self::Black,
        }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// A pawn, `P` in a FEN.
    Pawn,
    /// A knight, `N` in a FEN.
    Knight,
    /// A bishop, `B` in a FEN.
    Bishop,
    /// A rook, `R` in a FEN.
    Rook,
    /// A queen, `Q` in a FEN.
    Queen,
    /// A king, `K` in a FEN.
    King,
}

impl Role {
    pub(super) fn of(inner: chess::Role) -> Self {
        match inner {
            chess::Role::Pawn => Self::Pawn,
            chess::Role::Knight => Self::Knight,
            chess::Role::Bishop => Self::Bishop,
            chess::Role::Rook => Self::Rook,
            chess::Role::Queen => Self::Queen,
            chess::Role::King => Self::King,
        }
    }
}

/// A square. It displays as `e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(super) chess::Square);

impl Square {
    /// The square on a file and rank, both counted from 0, so a1 is `(0, 0)`. `None` if it is off the board.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < 8 && rank < 8).then(|| Self(chess::Square::new(file, rank)))
    }

    /// The square's file, from 0 for the a-file to 7.
    pub fn file(self) -> u8 {
        self.0.file()
    }

    /// The square's rank, from 0 for the first rank to 7.
    pub fn rank(self) -> u8 {
        self.0.rank()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A legal move. It knows the position in which it is played, and displays as English SAN.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Move {
    pub(super) before: chess::Position,
    pub(super) played: chess::Move,
    pub(super) castling: UciCastling,
}

/// A move is the same whichever way its game writes castling in UCI.
impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        (self.before, self.played) == (other.before, other.played)
    }
}

impl Move {
    /// The side that makes the move.
    pub fn color(&self) -> Color {
        Color::of(self.before.turn())
    }

    /// The piece that moves; for castling, the king.
    pub fn role(&self) -> Role {
        Role::of(self.played.role)
    }

    /// The square that the piece leaves.
    pub fn from(&self) -> Square {
        Square(self.played.from)
    }

    /// The square on which the piece lands; for castling, the king's.
    pub fn to(&self) -> Square {
        Square(self.played.destination())
    }

    /// The piece that is captured, if any.
    pub fn captured(&self) -> Option<Role> {
        match self.played.kind {
            MoveKind::Castling => None,
            MoveKind::EnPassant => Some(Role::Pawn),
            _ => Some(Role::of(self.before.board().piece_at(self.played.to)?.role)),
        }
    }

    /// The piece that a pawn becomes.
    pub fn promotion(&self) -> Option<Role> {
        self.played.promotion().map(Role::of)
    }

    /// Whether the move is castling, on either side.
    pub fn is_castling(&self) -> bool {
        self.played.kind == MoveKind::Castling
    }

    /// Whether a pawn takes en passant.
    pub fn is_en_passant(&self) -> bool {
        self.played.kind == MoveKind::EnPassant
    }

    /// The move in UCI notation, such as `g1f3`. In Chess960, castling is the king taking its rook.
    pub fn uci(&self) -> String {
        self.spell(Notation::Uci)
    }

    fn spell(&self, notation: Notation) -> String {
        let speller = Speller {
            castling: self.castling,
            ..Speller::default()
        };
        speller.spell(notation, &self.before, self.played)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.spell(Notation::San))
    }
}
