//! Positions and moves as a Polyglot opening book writes them. The numbers that make up a key are shakmaty's.

use shakmaty::zobrist::{Zobrist64, ZobristValue};

use crate::chess::{Color, Move, Position, Role, Square, Wing, attacks};

/// The key of a position, which `last_move` led to.
///
/// Polyglot counts an en passant square whenever a pawn stands ready to take, even one that is pinned.
/// A [`Position`] does not remember those, so the move has to tell.
pub(crate) fn key(position: &Position, last_move: Option<Move>) -> u64 {
    let mut key = Zobrist64::default();
    for color in Color::ALL {
        let their_color = color.pick(shakmaty::Color::White, shakmaty::Color::Black);
        for role in Role::ALL {
            let piece = their_role(role).of(their_color);
            for square in position.board().pieces(color, role) {
                key ^= Zobrist64::zobrist_for_piece(their_square(square), piece);
            }
        }
        for wing in Wing::ALL {
            if position.castling_right(color, wing).is_some() {
                let side = shakmaty::CastlingSide::from_king_side(wing == Wing::Kingside);
                key ^= Zobrist64::zobrist_for_castling_right(their_color, side);
            }
        }
    }

    let passed = last_move.and_then(|played| passed_square(position, played));
    if let Some(square) = passed.or(position.en_passant()) {
        key ^= Zobrist64::zobrist_for_en_passant_file(their_square(square).file());
    }
    if position.turn() == Color::White {
        key ^= Zobrist64::zobrist_for_white_turn();
    }
    key.0
}

/// The square that a double step passed over, if a pawn of the side to move attacks it.
fn passed_square(after: &Position, played: Move) -> Option<Square> {
    if played.role != Role::Pawn || played.from.distance(played.to) != 2 {
        return None;
    }
    let mover = !after.turn();
    let passed = played.from.offset(mover.forward());
    let takers = attacks::pawn(mover, passed) & after.board().pieces(after.turn(), Role::Pawn);
    takers.any().then_some(passed)
}

/// The target, the origin and the promotion, from the lowest bit up. Castling is the king taking its rook.
pub(crate) fn move_code(played: Move) -> u16 {
    let promotion = match played.promotion() {
        Some(Role::Knight) => 1,
        Some(Role::Bishop) => 2,
        Some(Role::Rook) => 3,
        Some(Role::Queen) => 4,
        _ => 0,
    };
    (promotion << 12 | played.from.index() << 6 | played.to.index()) as u16
}

fn their_square(square: Square) -> shakmaty::Square {
    shakmaty::Square::new(square.index() as u32)
}

fn their_role(role: Role) -> shakmaty::Role {
    match role {
        Role::Pawn => shakmaty::Role::Pawn,
        Role::Knight => shakmaty::Role::Knight,
        Role::Bishop => shakmaty::Role::Bishop,
        Role::Rook => shakmaty::Role::Rook,
        Role::Queen => shakmaty::Role::Queen,
        Role::King => shakmaty::Role::King,
    }
}
