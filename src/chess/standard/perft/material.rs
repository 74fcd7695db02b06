//! Lets a block of a rook or pawn ending run code that looks at no diagonal, knight or castling.

use super::lanes::CastlingPath;
use crate::chess::{Bitboard, Board, Color, Position, Role};

/// What may stand on the board throughout a block. A caller passes a constant, and gets code for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Material {
    Any,
    /// Only kings, rooks and pawns, with no right to castle.
    RooksAndPawns,
}

impl Material {
    /// The material that covers a position and all those up to two plies later.
    pub(super) fn below(position: &Position) -> Self {
        let board = &position.board;
        let other_pieces = board.diagonal_sliders() | board.role(Role::Knight);
        let may_promote =
            |color: Color| board.pieces(color, Role::Pawn) & Bitboard::rank(color.rank(6));
        let promoting = may_promote(Color::White) | may_promote(Color::Black);

        if (other_pieces | promoting | position.castling).is_empty() {
            Self::RooksAndPawns
        } else {
            Self::Any
        }
    }

    /// The same board, rebuilt so that the compiler sees which roles are absent.
    #[inline(always)]
    pub(super) fn board(self, board: Board) -> Board {
        if self == Self::Any {
            return board;
        }
        let [low, _, high] = board.planes;
        let rooks = high & !low;
        Board {
            planes: [low, rooks, high],
            ..board
        }
    }

    /// Like [`Material::board`] for a whole position, with [`Position::specialised`] for the side to move.
    #[inline(always)]
    pub(super) fn position(self, position: &Position, turn: Color) -> Position {
        Position {
            board: self.board(position.board),
            ..position.specialised(turn)
        }
    }

    /// The same castling paths, or constant empty ones if this material rules out castling.
    #[inline(always)]
    pub(super) fn castling_paths(self, paths: [CastlingPath; 2]) -> [CastlingPath; 2] {
        match self {
            Self::Any => paths,
            Self::RooksAndPawns => [CastlingPath::NONE; 2],
        }
    }
}
