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
        match checkers.first() {
            Some(square) => Err(SetupError::WaitingSideInCheck(square)),
            None => Ok(Self {
                board,
                castling: Bitboard::EMPTY,
                en_passant: None,
                turn,
            }),
        }
    }

    /// Lets a rook castle, and says whether the board allows that.
    pub(crate) fn grant_castling(&mut self, color: Color, rook: Square) -> bool {
        let (king, home) = (self.board.king(color), color.rank(0));
        let allowed = king.rank() == home
            && rook.rank() == home
            && self.board.pieces(color, Role::Rook).contains(rook)
            && self
                .castling_right(color, Wing::of(king, rook))
                .is_none_or(|granted| granted.rook == rook);
        self.castling |= rook.bit() & Bitboard::all_if(allowed);
        allowed
    }

    /// Records that a pawn has just passed over a square, and says whether the board allows that.
    pub(crate) fn grant_en_passant(&mut self, passed: Square) -> bool {
        let forward = self.turn.forward();
        let allowed = passed.rank() == self.turn.rank(5)
            && self
                .board
                .pieces(!self.turn, Role::Pawn)
                .contains(passed.offset(-forward))
            && ((passed.bit() | passed.offset(forward).bit()) & self.board.occupied()).is_empty();
        if allowed && self.en_passant_takers(passed).any() {
            self.en_passant = Some(passed);
        }
        allowed
    }
}
