//! Finds the legal move that a written one names.
//!
//! No moves are generated. The text names a target, so we look back from there for the piece and test that one move.

use arrayvec::ArrayVec;

use super::{CheckMark, Shape, WrittenMove};
use crate::chess::{Bitboard, Move, MoveKind, Position, Role, Square, Wing, attacks};

/// Why a written move names no single legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unresolved {
    Illegal,
    Ambiguous,
    MissingPromotion,
}

impl WrittenMove {
    /// Finds the commonest kind of move with hardly a branch: one piece could make it, it does not promote, castle
    /// or capture en passant, and a capture mark on it is true. It may yet leave the king in check, which the caller
    /// sees once it is played. For any other move, ask [`WrittenMove::resolve`].
    #[inline(always)]
    pub(crate) fn plain_move(&self, position: &Position) -> Option<Move> {
        let (board, us, to) = (position.board(), position.turn(), self.to);
        let mut pieces = board.pieces(us, self.role)
            & self.origin.squares()
            & attacks::origins(us, self.role, to);
        if pieces.has_several() {
            for from in pieces {
                pieces ^= from.bit()
                    & Bitboard::all_if((attacks::between(to, from) & board.occupied()).any());
            }
        }
        let from = pieces.lowest();
        // A pawn captures exactly when it changes file, and on a back rank it promotes.
        let barred_to_pawn =
            Bitboard::BACK_RANKS | (board.side(!us) ^ !Bitboard::file(from.file()));
        let barred = board.side(us)
            | barred_to_pawn & Bitboard::all_if(self.role == Role::Pawn)
            | !board.side(!us) & Bitboard::all_if(self.has_capture_mark);
        let obstacles =
            attacks::between(to, from) & board.occupied() | barred & to.bit() | pieces ^ from.bit();
        let is_plain =
            obstacles.is_empty() && self.shape == Shape::Piece && self.promotion.is_none();
        is_plain.then(|| Move::normal(self.role, from, to))
    }

    /// The one legal move that fits. Marks for capture and check play no part.
    #[inline(always)]
    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, Unresolved> {
        if let Some(wing) = self.castling_wing(position) {
            return position.castling_move(wing).ok_or(Unresolved::Illegal);
        }
        let played = match self.fitting_moves(position).as_slice() {
            [] => return Err(Unresolved::Illegal),
            &[played] => played,
            _ => return Err(Unresolved::Ambiguous),
        };
        let must_promote = played.role == Role::Pawn && Bitboard::BACK_RANKS.contains(played.to);
        match self.promotion {
            None if must_promote => Err(Unresolved::MissingPromotion),
            None => Ok(played),
            Some(role) if must_promote && Role::PROMOTIONS.contains(&role) => Ok(Move {
                kind: MoveKind::Promotion(role),
                ..played
            }),
            Some(_) => Err(Unresolved::Illegal),
        }
    }

    /// The legal moves that fit, castling apart and with promotions left unnamed. At most 16 pieces reach a square.
    #[inline(always)]
    pub(crate) fn fitting_moves(&self, position: &Position) -> ArrayVec<Move, 16> {
        let mut moves = ArrayVec::new();
        let Some(role) = self.moving_role(position) else {
            return moves;
        };
        let (board, us) = (position.board(), position.turn());
        let targets = if self.shape == Shape::Files {
            Bitboard::file(self.to.file())
        } else {
            self.to.bit()
        };
        for to in targets & !board.side(us) {
            for from in
                board.pieces(us, role) & self.origin.squares() & attacks::origins(us, role, to)
            {
                if let Some(played) = unobstructed_move(position, role, from, to)
                    && position.keeps_king_safe(played)
                {
                    moves.push(played);
                }
            }
        }
        moves
    }

    /// The piece that the text names, or that stands on the square which it names.
    #[inline(always)]
    pub(crate) fn moving_role(&self, position: &Position) -> Option<Role> {
        match self.shape {
            Shape::Squares => position
                .board()
                .piece_at(self.origin.squares().lowest())
                .map(|piece| piece.role),
            Shape::Null => None,
            _ => Some(self.role),
        }
    }

    /// The wing, if this is castling: `O-O`, or the king's move as engines write it, `e1g1` or `e1h1`.
    #[inline(always)]
    pub(crate) fn castling_wing(&self, position: &Position) -> Option<Wing> {
        if let Shape::Castling(wing) = self.shape {
            return Some(wing);
        }
        let (board, us) = (position.board(), position.turn());
        let king = board.king(us);
        if self.origin.squares() != king.bit() || self.moving_role(position) != Some(Role::King) {
            return None;
        }
        let wing = Wing::of(king, self.to);
        let is_long_step =
            self.to == wing.king_destination(king.rank()) && king.distance(self.to) > 1;
        let is_at_home =
            king.rank() == us.rank(0) && self.to.rank() == king.rank() && self.promotion.is_none();
        let takes_rook = match position.castling_right(us, wing) {
            Some(castling) => castling.rook == self.to,
            None => board.pieces(us, Role::Rook).contains(self.to),
        };
        (is_at_home && (is_long_step || takes_rook)).then_some(wing)
    }

    /// Whether the check mark, if there is one, is true of the position after the move.
    #[inline(always)]
    pub(crate) fn check_mark_holds(&self, after: &Position) -> bool {
        match self.check_mark {
            None => true,
            Some(CheckMark::Check) => after.is_check(),
            Some(CheckMark::Mate) => after.is_checkmate(),
        }
    }
}

/// The move, if nothing is in its way and, for a pawn, it captures exactly when it changes file.
#[inline(always)]
fn unobstructed_move(position: &Position, role: Role, from: Square, to: Square) -> Option<Move> {
    let occupied = position.board().occupied();
    if (attacks::between(from, to) & occupied).any() {
        return None;
    }
    if role != Role::Pawn || occupied.contains(to) == (from.file() != to.file()) {
        return Some(Move::normal(role, from, to));
    }
    (position.en_passant() == Some(to)).then_some(Move {
        role,
        from,
        to,
        kind: MoveKind::EnPassant,
    })
}
