//! Tests that show that no game can lead to a position.

use super::{Bitboard, Board, Color, Position, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreachable {
    Pawns {
        color: Color,
        count: u32,
    },
    PromotedPieces {
        color: Color,
        promoted: u32,
        missing_pawns: u32,
    },
    Check,
}

impl Position {
    /// Why no game can reach this position, if a test shows it. Inlined, so that `Cpu::run` gives it POPCNT.
    #[inline(always)]
    pub(crate) fn why_unreachable(&self) -> Option<Unreachable> {
        for color in Color::ALL {
            if let Some(why) = excess_material(&self.board, color) {
                return Some(why);
            }
        }
        if self.is_check() && !self.some_move_gave_check() {
            return Some(Unreachable::Check);
        }
        None
    }

    /// Takes back every move that the other side may have made, and looks for one before which there was no check.
    fn some_move_gave_check(&self) -> bool {
        if let Some(passed) = self.en_passant {
            let from = passed.offset(self.turn.forward());
            let to = passed.offset(-self.turn.forward());
            return self.can_retract(Role::Pawn, from.bit(), to, Bitboard::EMPTY);
        }

        // The piece that gives check is the likeliest to have moved.
        let checkers = self.checkers();
        let others = self.board.side(!self.turn) & !checkers;
        checkers
            .into_iter()
            .chain(others)
            .any(|to| self.could_have_moved_to(to))
    }

    fn could_have_moved_to(&self, to: Square) -> bool {
        let Some(piece) = self.board.piece_at(to) else {
            return false;
        };
        if piece.role == Role::Pawn {
            return self.pawn_could_have_moved_to(to);
        }
        if piece.role == Role::Rook && self.could_have_castled_to(to) {
            return true;
        }

        // Undoing a capture leaves the most blockers on the board, so it covers the quiet move too.
        let origins = attacks::piece(piece.role, to, self.board.occupied());
        if self.can_retract(piece.role, origins, to, to.bit()) {
            return true;
        }

        let may_be_promoted = piece.role != Role::King && to.rank() == piece.color.rank(7);
        may_be_promoted && self.pawn_could_have_moved_to(to)
    }

    /// Whether this rook alone gives check, and it and its king stand where castling puts them.
    fn could_have_castled_to(&self, rook: Square) -> bool {
        let mover = !self.turn;
        let king = self.board.king(mover);
        let home_rank = mover.rank(0);

        let are_at_home = king.rank() == home_rank && rook.rank() == home_rank;
        let are_on_castled_files = matches!((king.file(), rook.file()), (6, 5) | (2, 3));
        are_at_home && are_on_castled_files && self.checkers() == rook.bit()
    }

    fn pawn_could_have_moved_to(&self, to: Square) -> bool {
        let mover = !self.turn;
        let capture_origins = attacks::pawn(self.turn, to) & !Bitboard::BACK_RANKS;
        if self.can_retract(Role::Pawn, capture_origins, to, to.bit()) {
            return true;
        }

        // A push and an en passant capture both leave this square empty.
        let behind = to.offset(-mover.forward());
        if self.board.occupied().contains(behind) {
            return false;
        }

        let push_origins = attacks::origins(mover, Role::Pawn, to)
            & Bitboard::file(to.file())
            & !Bitboard::BACK_RANKS;
        if self.can_retract(Role::Pawn, push_origins, to, Bitboard::EMPTY) {
            return true;
        }

        let may_be_en_passant = to.rank() == mover.rank(5);
        may_be_en_passant && self.can_retract(Role::Pawn, capture_origins, to, behind.bit())
    }

    /// Whether there is no check once the piece on `to` is back on one of `origins`, and its victim on `captured`.
    fn can_retract(&self, role: Role, origins: Bitboard, to: Square, captured: Bitboard) -> bool {
        // What was captured only stands in the way, so any role will do.
        let lifted = self.board.without(to.bit());
        let restored = lifted.with(self.turn, Role::Knight, captured);

        (origins & !self.board.occupied()).into_iter().any(|from| {
            let before = restored.with(!self.turn, role, from.bit());
            before.checkers(self.turn).is_empty()
        })
    }
}

/// Finds more pawns than a side starts with, or more pieces than its missing pawns can have become.
#[inline(always)]
fn excess_material(board: &Board, color: Color) -> Option<Unreachable> {
    let count = board.pieces(color, Role::Pawn).count();
    if count > 8 {
        return Some(Unreachable::Pawns { color, count });
    }

    let bishops = board.pieces(color, Role::Bishop);
    let promoted = board.pieces(color, Role::Queen).count().saturating_sub(1)
        + board.pieces(color, Role::Rook).count().saturating_sub(2)
        + board.pieces(color, Role::Knight).count().saturating_sub(2)
        + (bishops & Bitboard::LIGHT).count().saturating_sub(1)
        + (bishops & !Bitboard::LIGHT).count().saturating_sub(1);
    let missing_pawns = 8 - count;
    if promoted > missing_pawns {
        return Some(Unreachable::PromotedPieces {
            color,
            promoted,
            missing_pawns,
        });
    }
    None
}
