//! Signs that no game can lead to a position.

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
    #[inline(always)]
    pub(crate) fn why_unreachable(&self) -> Option<Unreachable> {
        surplus(&self.board, Color::White)
            .or(surplus(&self.board, Color::Black))
            .or_else(|| {
                (self.is_check() && !self.some_move_gave_check()).then_some(Unreachable::Check)
            })
    }

    /// Takes back every move that the other side may have made, and looks for one before which there was no check.
    fn some_move_gave_check(&self) -> bool {
        if let Some(passed) = self.en_passant {
            let (to, from) = (
                passed.offset(-self.turn.forward()),
                passed.offset(self.turn.forward()),
            );
            return self.was_quiet_before(Role::Pawn, from.bit(), to, Bitboard::EMPTY);
        }
        let checkers = self.checkers();
        let others = self.board.side(!self.turn) & !checkers;
        checkers
            .into_iter()
            .chain(others)
            .any(|to| self.could_have_come_to(to))
    }

    fn could_have_come_to(&self, to: Square) -> bool {
        let (mover, occupied) = (!self.turn, self.board.occupied());
        let Some(piece) = self.board.piece_at(to) else {
            return false;
        };
        // A capture leaves most in the way of the check, so it stands for the quiet move too.
        if piece.role != Role::Pawn {
            let has_castled = piece.role == Role::Rook
                && to.rank() == mover.rank(0)
                && self.checkers() == to.bit()
                && [(5, 6), (3, 2)].contains(&(to.file(), self.board.king(mover).file()))
                && self.board.king(mover).rank() == to.rank();
            if has_castled
                || self.was_quiet_before(
                    piece.role,
                    attacks::piece(piece.role, to, occupied),
                    to,
                    to.bit(),
                )
            {
                return true;
            }
            if piece.role == Role::King || to.rank() != mover.rank(7) {
                return false;
            }
        }
        let diagonals = attacks::pawn(self.turn, to) & !Bitboard::BACK_RANKS;
        let straight = attacks::origins(mover, Role::Pawn, to)
            & Bitboard::file(to.file())
            & !Bitboard::BACK_RANKS;
        let behind = to.offset(-mover.forward());
        let is_clear_behind = !occupied.contains(behind);
        self.was_quiet_before(Role::Pawn, diagonals, to, to.bit())
            || is_clear_behind && self.was_quiet_before(Role::Pawn, straight, to, Bitboard::EMPTY)
            || is_clear_behind
                && to.rank() == mover.rank(5)
                && self.was_quiet_before(Role::Pawn, diagonals, to, behind.bit())
    }

    /// Whether there was no check with the piece of `to` back on one of `origins`, and what it took back on `taken`.
    fn was_quiet_before(&self, role: Role, origins: Bitboard, to: Square, taken: Bitboard) -> bool {
        let board = self
            .board
            .without(to.bit())
            .with(self.turn, Role::Knight, taken);
        let mut origins = (origins & !self.board.occupied()).into_iter();
        origins.any(|from| {
            board
                .with(!self.turn, role, from.bit())
                .checkers(self.turn)
                .is_empty()
        })
    }
}

#[inline(always)]
fn surplus(board: &Board, color: Color) -> Option<Unreachable> {
    let beyond = |role, squares: Bitboard, usual| {
        (board.pieces(color, role) & squares)
            .count()
            .saturating_sub(usual)
    };
    let count = board.pieces(color, Role::Pawn).count();
    let promoted = beyond(Role::Queen, Bitboard::ALL, 1)
        + beyond(Role::Rook, Bitboard::ALL, 2)
        + beyond(Role::Knight, Bitboard::ALL, 2)
        + beyond(Role::Bishop, Bitboard::LIGHT, 1)
        + beyond(Role::Bishop, !Bitboard::LIGHT, 1);
    match 8u32.checked_sub(count) {
        None => Some(Unreachable::Pawns { color, count }),
        Some(missing_pawns) if promoted > missing_pawns => Some(Unreachable::PromotedPieces {
            color,
            promoted,
            missing_pawns,
        }),
        Some(_) => None,
    }
}
