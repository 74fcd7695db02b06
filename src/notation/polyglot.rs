//! Positions and moves as a Polyglot opening book writes them. The numbers that make up a key are shakmaty's.

use std::sync::LazyLock;

use shakmaty::zobrist::{Zobrist64, ZobristValue};

use super::shakmaty_types::{their_color, their_role};
use crate::chess::{ByColor, Color, Move, Position, Role, Square, Wing, attacks};

/// One side's Zobrist keys, indexed by a role's place in [`Role::ALL`] and then by square.
type PieceKeys = [[Zobrist64; 64]; 6];

/// A copy of shakmaty's numbers, since a key takes one for each piece and a call costs more than a load.
static PIECE_KEYS: LazyLock<ByColor<PieceKeys>> = LazyLock::new(|| ByColor::from_fn(piece_keys));

fn piece_keys(color: Color) -> PieceKeys {
    Role::ALL.map(|role| {
        let piece = their_role(role).of(their_color(color));
        shakmaty::Square::ALL.map(|square| Zobrist64::zobrist_for_piece(square, piece))
    })
}

/// The key of a position, which `last_move` led to.
///
/// Polyglot counts an en passant square whenever a pawn stands ready to take, even one that is pinned.
/// A [`Position`] does not remember those, so the move has to tell.
pub(crate) fn key(position: &Position, last_move: Option<Move>) -> u64 {
    let mut key = 0;
    for color in Color::ALL {
        for (role, keys) in Role::ALL.into_iter().zip(&PIECE_KEYS[color]) {
            for square in position.board().pieces(color, role) {
                key ^= keys[square.index()].0;
            }
        }
        for wing in Wing::ALL {
            if position.castling_right(color, wing).is_some() {
                let side = shakmaty::CastlingSide::from_king_side(wing == Wing::Kingside);
                key ^= Zobrist64::zobrist_for_castling_right(their_color(color), side).0;
            }
        }
    }

    let passed = last_move.and_then(|played| passed_square(position, played));
    if let Some(square) = passed.or(position.en_passant()) {
        let file = shakmaty::File::new(square.file().into());
        key ^= Zobrist64::zobrist_for_en_passant_file(file).0;
    }
    if position.turn() == Color::White {
        key ^= Zobrist64::zobrist_for_white_turn().0;
    }
    key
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

/// Packs a move's target, origin and promotion, from the lowest bit up. Castling is the king taking its rook.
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
