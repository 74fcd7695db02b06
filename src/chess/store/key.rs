//! The key of a move in a position, as a Polyglot opening book has it. The numbers of its hash are shakmaty's.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::FxBuildHasher;
use shakmaty::zobrist::{Zobrist64, ZobristValue};

use crate::chess::notation::shakmaty_types::{their_color, their_role};
use crate::chess::play::GameState;
use crate::chess::{
    Bitboard, Board, ByColor, Color, Move, MoveKind, Position, Role, Square, State, Wing, attacks,
};

/// A position by its Zobrist hash, and a move there by its code. Keys sort as the entries of a Polyglot book do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// A book holds tens of millions, so the six bytes of padding are left out.
#[repr(C, packed(2))]
pub(crate) struct MoveKey {
    pub(crate) position: u64,
    pub(crate) code: u16,
}

impl MoveKey {
    /// The code of a key that only says that its position is reached. No move goes from a1 to a1.
    pub(crate) const NO_MOVE: u16 = 0;

    /// The key of a move, or for a null move or none, that of the position alone.
    pub(crate) fn new(position: u64, played: Option<Move>) -> Self {
        let played = played.filter(|&played| played != Move::NULL);
        Self {
            position,
            code: played.map_or(Self::NO_MOVE, move_code),
        }
    }
}

/// One side's Zobrist keys, indexed by the number of a role and then by square. Those of an empty square are 0.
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

/// The hash of a position, which is the same however it was reached.
pub(crate) fn position_hash(state: &GameState) -> u64 {
    polyglot_hash(state, None)
}

/// The hash that Polyglot gives a position, which `last_move` led to.
///
/// Polyglot counts an en passant square whenever a pawn stands ready to take, even one that is pinned.
/// A position does not remember those, so the move has to tell.
pub(crate) fn polyglot_hash(state: &GameState, last_move: Option<Move>) -> u64 {
    let Some(State { position, .. }) = state.as_chess() else {
        return FxBuildHasher.hash_one(state.key());
    };
    key_of_squares(position.board(), position.board().occupied())
        ^ key_of_rights(position, last_move)
}

/// The hashes of the positions of a line of chess. Each is worked out from the one before, which is several times as
/// fast. With the `moves` between the positions they are Polyglot's, and with none those of [`position_hash`].
pub(crate) fn hashes_of_line(states: &[GameState], moves: &[Move]) -> Vec<u64> {
    let mut keys = Vec::with_capacity(states.len());
    let mut earlier = Board::default();
    let mut pieces = 0;
    let last_moves = [None]
        .into_iter()
        .chain(moves.iter().copied().map(Some))
        .chain(std::iter::repeat(None));
    for (State { position, .. }, last_move) in
        states.iter().map_while(GameState::as_chess).zip(last_moves)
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
    let white = board.side(Color::White);
    let mut key = 0;
    for square in squares {
        let color = if white.contains(square) {
            Color::White
        } else {
            Color::Black
        };
        key ^= keys[color][board.role_number_at(square)][square.index()].0;
    }
    key
}

/// The part of a key that stands for castling, en passant and the side to move.
fn key_of_rights(position: &Position, last_move: Option<Move>) -> u64 {
    let mut key = key_of_castling(position);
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

fn key_of_castling(position: &Position) -> u64 {
    let mut key = 0;
    if position.castling_rooks().is_empty() {
        return key;
    }
    for color in Color::ALL {
        for wing in Wing::ALL {
            if position.castling_right(color, wing).is_some() {
                let side = shakmaty::CastlingSide::from_king_side(wing == Wing::Kingside);
                key ^= Zobrist64::zobrist_for_castling_right(their_color(color), side).0;
            }
        }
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

/// Packs a move's target, origin and promotion, from the lowest bit up. Castling is the king taking its rook. A piece
/// that is dropped takes the place of a promotion.
#[inline]
pub(crate) fn move_code(played: Move) -> u16 {
    let dropped = (played.kind == MoveKind::Drop).then_some(played.role);
    let promotion = match played.promotion().or(dropped) {
        None => 0,
        Some(Role::Knight) => 1,
        Some(Role::Bishop) => 2,
        Some(Role::Rook) => 3,
        Some(Role::Queen) => 4,
        Some(Role::King | Role::Pawn) => 5,
    };
    (promotion << 12 | played.from.index() << 6 | played.to.index()) as u16
}
