//! The keys under which games are posted.
//!
//! A game is posted under each *pawn structure* that it passes, of which it has a quarter as many as positions. Where
//! many games of a segment share a structure, they are posted under each board instead. A board that many share is
//! *common*: it has exact lists, by the move that was played there. So no position has many false candidates.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::chess::{Bitboard, Board, Color, GameState, Role};

/// Hashes two words, by folding their product. The constants are the first digits of π and e.
#[inline]
fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x243F_6A88_85A3_08D3) * u128::from(other ^ 0xB7E1_5162_8AED_2A6B);
    (product >> 64) as u64 ^ product as u64
}

#[inline(always)]
pub(super) fn pawn_structure(board: &Board) -> [Bitboard; 2] {
    let pawns = board.role(Role::Pawn);
    [pawns, pawns & board.side(Color::White)]
}

#[inline]
pub(super) fn structure_key([all, white]: [Bitboard; 2]) -> u32 {
    (mix(mix(all.0, white.0), 0) >> 32) as u32
}

/// A hash that is long enough to stand for its board. Its low half is the board's key.
#[inline]
pub(super) fn board_hash(board: &Board) -> u64 {
    xxh3_64(board.to_words().map(u64::to_le_bytes).as_flattened())
}

pub(super) fn name_key(name: &str) -> u32 {
    xxh3_64(name.as_bytes()) as u32
}

/// What tells apart the positions that share a board: the side to move, castling and en passant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Rights(u16);

impl Rights {
    #[inline(always)]
    pub(super) fn of(state: &GameState) -> Self {
        let mut bits = state
            .en_passant()
            .map_or(0, |square| u16::from(square.file()) + 1);
        bits = bits << 1 | u16::from(state.turn() == Color::White);
        Self(bits << 4 | state.castling_bits())
    }
}

/// A common position as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct CommonPosition<'a> {
    pub(super) board_hash: u64,
    pub(super) rights: Rights,
    #[serde(borrow)]
    pub(super) moves: Vec<CommonMove<'a>>,
}

/// The games that played one move in a common position.
#[derive(Serialize, Deserialize)]
pub(super) struct CommonMove<'a> {
    pub(super) code: u16,
    /// Whether they played it at their first visit, or else at a later one.
    pub(super) is_first_visit: bool,
    /// Two bytes for each row.
    pub(super) rows: &'a [u8],
}
