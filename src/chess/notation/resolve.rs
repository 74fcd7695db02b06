//! Finds the legal move that a written one names.
//!
//! No moves are generated. The text names a target, so we look back from there for the piece and test that one move.
//!
//! This is the heart of replay, so it is `#[inline(always)]` to be compiled under `Cpu::run`.

use arrayvec::ArrayVec;

use super::{MoveForm, WrittenMove};
use crate::chess::{Bitboard, Move, MoveKind, PlainMove, Position, Role, Square, Wing, attacks};

/// Why a written move names no single legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unresolved {
    Illegal,
    Ambiguous,
    MissingPromotion,
}

impl WrittenMove {
    /// What [`crate::chess::State::play_plain`] needs, if the move is written with its piece and does not promote.
    /// Where that finds no move, ask [`WrittenMove::resolve`].
    #[inline(always)]
    pub(crate) fn as_plain(&self) -> Option<PlainMove> {
        let is_plain = self.form == MoveForm::Piece && self.promotion.is_none();
        let origins = self.origin.squares();
        is_plain.then(|| PlainMove::new(self.role, origins, self.to, self.has_capture_mark))
    }

    /// The pieces that fit the text and could come to `to` if nothing were in their way.
    #[inline(always)]
    fn candidates(&self, position: &Position, role: Role, to: Square) -> Bitboard {
        let us = position.turn();
        position.board().pieces(us, role) & self.origin.squares() & attacks::origins(us, role, to)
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

    /// The legal moves that fit, except castling, and without their promotions. At most 16 pieces reach a square.
    #[inline(always)]
    pub(crate) fn fitting_moves(&self, position: &Position) -> ArrayVec<Move, 16> {
        let mut moves = ArrayVec::new();
        let Some(role) = self.moving_role(position) else {
            return moves;
        };
        let targets = if self.form == MoveForm::Files {
            Bitboard::file(self.to.file())
        } else {
            self.to.bit()
        };

        for to in targets & !position.board().side(position.turn()) {
            for from in self.candidates(position, role, to) {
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
        match self.form {
            MoveForm::Squares => {
                let from = self.origin.squares().lowest();
                Some(position.board().piece_at(from)?.role)
            }
            MoveForm::Drop | MoveForm::Null => None,
            _ => Some(self.role),
        }
    }

    /// The wing, if this is castling: `O-O`, or the king's move as engines write it, `e1g1` or `e1h1`.
    #[inline(always)]
    pub(crate) fn castling_wing(&self, position: &Position) -> Option<Wing> {
        if let MoveForm::Castling(wing) = self.form {
            return Some(wing);
        }

        let board = position.board();
        let us = position.turn();
        let king = board.king(us);
        if self.origin.squares() != king.bit() || self.moving_role(position) != Some(Role::King) {
            return None;
        }
        let is_along_home_rank = king.rank() == us.rank(0) && self.to.rank() == king.rank();
        if !is_along_home_rank || self.promotion.is_some() {
            return None;
        }

        let wing = Wing::of(king, self.to);
        let is_long_step =
            self.to == wing.king_destination(king.rank()) && king.distance(self.to) > 1;
        let takes_rook = match position.castling_right(us, wing) {
            Some(castling) => castling.rook == self.to,
            None => board.pieces(us, Role::Rook).contains(self.to),
        };
        (is_long_step || takes_rook).then_some(wing)
    }
}

/// The move, if nothing is in its way and, for a pawn, it captures exactly when it changes file.
#[inline(always)]
fn unobstructed_move(position: &Position, role: Role, from: Square, to: Square) -> Option<Move> {
    let occupied = position.board().occupied();
    if (attacks::between(from, to) & occupied).any() {
        return None;
    }

    let changes_file = from.file() != to.file();
    if role != Role::Pawn || occupied.contains(to) == changes_file {
        return Some(Move::normal(role, from, to));
    }
    if position.en_passant() == Some(to) {
        return Some(Move::en_passant(from, to));
    }
    None
}
