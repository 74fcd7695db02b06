//! Which earlier moves could have anything to do with the one that failed.
//!
//! Most cannot: if no knight reaches f4, another move by a rook will not help. Trying only the others makes the
//! search several times quicker.

use crate::chess::{Bitboard, ByColor, Move, Position, attacks};
use crate::judge::illegal::{History, explain};
use crate::notation::{Unresolved, WrittenMove};

pub(super) struct Suspects {
    /// A bit for each role whose pieces matter.
    roles: ByColor<u8>,
    squares: Bitboard,
}

impl Suspects {
    pub(super) const EVERYTHING: Self = Self {
        roles: ByColor {
            white: !0,
            black: !0,
        },
        squares: Bitboard::ALL,
    };

    pub(super) fn of(position: &Position, written: WrittenMove) -> Self {
        let is_simple = written.resolve(position) == Err(Unresolved::Illegal)
            && written.castling_wing(position).is_none()
            && position.count_moves() > 0;
        let Some(role) = written.moving_role(position).filter(|_| is_simple) else {
            return Self::EVERYTHING;
        };
        let (board, us) = (position.board(), position.turn());
        let movers = board.pieces(us, role)
            & written.origin.squares()
            & attacks::origins(us, role, written.to);
        let named =
            explain(position, written, History::Unknown).marked & Bitboard::all_if(movers.any());

        let mut squares = named | movers | written.to.bit();
        for from in movers {
            squares |= attacks::between(from, written.to);
        }
        for attacker in named & board.side(!us) {
            squares |=
                attacks::between(attacker, board.king(us)) | attacks::between(attacker, written.to);
        }
        let mut roles = ByColor::default();
        roles[us] = 1 << role as u8;
        for piece in squares
            .into_iter()
            .filter_map(|square| board.piece_at(square))
        {
            roles[piece.color] |= 1 << piece.role as u8;
        }
        Self { roles, squares }
    }

    /// Whether playing this move, or not playing it, could make a difference.
    pub(super) fn include(&self, position: &Position, played: Move) -> bool {
        let (mover, taken) = (position.turn(), position.board().piece_at(played.to));
        self.roles[mover] >> played.role as u8 & 1 == 1
            || played.kind != crate::chess::MoveKind::Normal
            || ((played.from.bit() | played.to.bit()) & self.squares).any()
            || taken.is_some_and(|piece| self.roles[piece.color] >> piece.role as u8 & 1 == 1)
    }
}
