//! Positions and moves as a Polyglot opening book writes them. The numbers that make up a key are shakmaty's.

use std::sync::LazyLock;

use shakmaty::zobrist::{Zobrist64, ZobristValue};

use crate::chess::notation::shakmaty_types::{their_color, their_role};
use crate::chess::{Bitboard, Board, ByColor, Color, Move, Position, Role, Square, Wing, attacks};

/// One side's Zobrist keys, indexed by the number of a role and then by square.
type PieceKeys = [[Zobrist64; 64]; 8];

/// A copy of shakmaty's numbers, since a key takes one for each piece and a call costs more than a load.
static PIECE_KEYS: LazyLock<ByColor<PieceKeys>> = LazyLock::new(|| ByColor::from_fn(piece_keys));

fn piece_keys(color: Color) -> PieceKeys {
    let mut keys = [[Zobrist64(0); 64]; 8];
    for role in Role::ALL {
        let piece = their_role(role).of(their_color(color));
        keys[role as usize] =
            shakmaty::Square::ALL.map(|square| Zobrist64::zobrist_for_piece(square, piece));
    }
    keys
}

/// The key of a position, which `last_move` led to.
///
/// Polyglot counts an en passant square whenever a pawn stands ready to take, even one that is pinned.
/// A [`Position`] does not remember those, so the move has to tell.
pub(crate) fn key(position: &Position, last_move: Option<Move>) -> u64 {
    key_of_squares(position.board(), position.board().occupied())
        ^ key_of_rights(position, last_move)
}

/// The keys of the positions of a line. Each is worked out from the one before, which is several times as fast.
pub(crate) fn keys_of_line<'a>(
    positions: impl Iterator<Item = &'a Position>,
    moves: &[Move],
) -> Vec<u64> {
    let mut keys = Vec::with_capacity(moves.len() + 1);
    let mut earlier = Board::default();
    let mut pieces = 0;
    for (position, last_move) in
        positions.zip([None].into_iter().chain(moves.iter().copied().map(Some)))
    {
        let board = position.board();
        let changed = board.differences(&earlier);
        pieces ^= key_of_squares(&earlier, changed) ^ key_of_squares(board, changed);
        keys.push(
            pieces ^ key_of_rights(position, last_move.filter(|&played| played != Move::NULL)),
        );
        earlier = *board;
    }
    keys
}

/// The part of a key that stands for the pieces on these squares.
fn key_of_squares(board: &Board, squares: Bitboard) -> u64 {
    let keys = &*PIECE_KEYS;
    let pieces = (squares & board.occupied())
        .into_iter()
        .filter_map(|square| Some((square, board.piece_at(square)?)));
    pieces.fold(0, |key, (square, piece)| {
        key ^ keys[piece.color][piece.role as usize][square.index()].0
    })
}

/// The part of a key that stands for castling, en passant and the side to move.
fn key_of_rights(position: &Position, last_move: Option<Move>) -> u64 {
    let mut key = 0;
    for color in Color::ALL {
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

/// One entry of a Polyglot file.
pub(crate) struct PolyglotEntry {
    pub(crate) key: u64,
    pub(crate) move_code: u16,
    pub(crate) weight: u16,
}

impl PolyglotEntry {
    pub(crate) const BYTES: usize = 16;

    pub(crate) fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        let bits = u128::from_be_bytes(bytes);
        Self {
            key: (bits >> 64) as u64,
            move_code: (bits >> 48) as u16,
            weight: (bits >> 32) as u16,
        }
    }

    /// The last four bytes are for what an engine has learnt, and stay 0.
    pub(crate) fn to_bytes(&self) -> [u8; Self::BYTES] {
        (u128::from(self.key) << 64
            | u128::from(self.move_code) << 48
            | u128::from(self.weight) << 32)
            .to_be_bytes()
    }
}
