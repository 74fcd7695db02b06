//! Which earlier moves could have anything to do with the one that failed.
//!
//! Most cannot: if no knight reaches f4, another move by a rook will not help. Trying only the others
//! makes the search several times quicker.

use super::broken_game::BrokenGame;
use crate::chess::{
    Bitboard, ByColor, Color, GameState, Move, MoveKind, Position, Role, State, Unresolved,
    WrittenMove, attacks,
};
use crate::replay::history::History;
use crate::replay::illegal::Illegality;

pub(super) struct Suspects {
    /// A bit for each role whose pieces matter.
    roles: ByColor<u8>,
    squares: Bitboard,
}

impl Suspects {
    const EVERYTHING: Self = Self {
        roles: ByColor {
            white: !0,
            black: !0,
        },
        squares: Bitboard::ALL,
    };

    pub(super) fn of(game: &BrokenGame<'_>) -> Self {
        let word = &game.words[game.failed()];
        if let Some(State { position, .. }) = game.states[game.failed()].as_chess()
            && let Some(written) = word.written
            && word.as_bishop_move.is_none()
            && written.resolve(position) == Err(Unresolved::Illegal)
            && written.castling_wing(position).is_none()
            && position.has_moves()
            && let Some(role) = written.moving_role(position)
        {
            return Self::of_illegal_move(position, written, role);
        }
        Self::EVERYTHING
    }

    fn of_illegal_move(position: &Position, written: WrittenMove, role: Role) -> Self {
        let board = position.board();
        let us = position.turn();
        let to = written.to;
        let movers =
            board.pieces(us, role) & written.origin.squares() & attacks::origins(us, role, to);

        let mut squares = movers | to.bit();
        for from in movers {
            squares |= attacks::between(from, to);
        }
        if movers.any() {
            let marked = Illegality::of(position, written, History::Unknown).marked;
            squares |= marked;
            for attacker in marked & board.side(!us) {
                squares |=
                    attacks::between(attacker, board.king(us)) | attacks::between(attacker, to);
            }
        }

        let mut roles = ByColor::default();
        roles[us] = role_bit(role);
        let piece_at = |square| board.piece_at(square);
        for piece in squares.into_iter().filter_map(piece_at) {
            roles[piece.color] |= role_bit(piece.role);
        }
        Self { roles, squares }
    }

    /// Whether playing this move, or not playing it, could make a difference.
    pub(super) fn include(&self, state: &GameState, played: Move) -> bool {
        let taken = state.board().piece_at(played.to);
        self.has_role(state.turn(), played.role)
            || played.kind != MoveKind::Normal
            || self.squares.contains(played.from)
            || self.squares.contains(played.to)
            || taken.is_some_and(|piece| self.has_role(piece.color, piece.role))
    }

    fn has_role(&self, color: Color, role: Role) -> bool {
        self.roles[color] & role_bit(role) != 0
    }
}

fn role_bit(role: Role) -> u8 {
    1 << role as u8
}
