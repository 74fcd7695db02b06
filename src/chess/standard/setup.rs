//! From pieces that someone has set up to a position that can be played.

use super::{Bitboard, Board, Color, Position, Role, Square, Wing};

/// Why pieces as they were set up cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    Kings {
        color: Color,
        count: u32,
    },
    PawnOnBackRank(Square),
    KingsTouch,
    /// The side to move could take the other king, with the piece on this square.
    WaitingSideInCheck(Square),
}

impl Position {
    /// A position with no castling rights and no en passant square; the methods below add those.
    ///
    /// Always inlined, so that reading FENs gains from `Cpu::run`.
    #[inline(always)]
    pub(crate) fn set_up(board: Board, turn: Color) -> Result<Self, SetupError> {
        for color in Color::ALL {
            let kings = board.pieces(color, Role::King);
            if kings.is_empty() || kings.has_several() {
                return Err(SetupError::Kings {
                    color,
                    count: kings.count(),
                });
            }
        }
        if let Some(square) = (board.role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(SetupError::PawnOnBackRank(square));
        }

        let checkers = board.checkers(!turn);
        if (checkers & board.role(Role::King)).any() {
            return Err(SetupError::KingsTouch);
        }
        if let Some(square) = checkers.first() {
            return Err(SetupError::WaitingSideInCheck(square));
        }

        Ok(Self {
            board,
            castling: Bitboard::EMPTY,
            en_passant: None,
            turn,
        })
    }

    /// Lets a rook castle, and says whether the board allows that.
    pub(crate) fn grant_castling(&mut self, color: Color, rook: Square) -> bool {
        let king = self.board.king(color);
        let home_rank = color.rank(0);
        let are_at_home = king.rank() == home_rank && rook.rank() == home_rank;
        if !are_at_home || !self.board.pieces(color, Role::Rook).contains(rook) {
            return false;
        }

        // Only one rook on each wing may castle.
        if let Some(granted) = self.castling_right(color, Wing::of(king, rook)) {
            return granted.rook == rook;
        }

        self.castling |= rook.bit();
        true
    }

    /// Records that a pawn has just passed over a square, and says whether the board allows that.
    pub(crate) fn grant_en_passant(&mut self, passed: Square) -> bool {
        let from = passed.offset(self.turn.forward());
        let to = passed.offset(-self.turn.forward());
        let has_arrived = self.board.pieces(!self.turn, Role::Pawn).contains(to);
        let is_path_empty = ((from.bit() | passed.bit()) & self.board.occupied()).is_empty();
        if passed.rank() != self.turn.rank(5) || !has_arrived || !is_path_empty {
            return false;
        }

        if self.en_passant_takers(passed).any() {
            self.en_passant = Some(passed);
        }
        true
    }
}
