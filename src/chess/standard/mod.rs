//! The rules of chess and Chess960. Nothing here knows about text or files.

pub(crate) mod attacks;
mod bitboard;
mod board;
mod castling;
mod color;
mod cpu;
mod exchange;
mod mating;
mod may_be_dead;
mod movegen;
mod moves;
pub(crate) mod perft;
mod plain_move;
mod position;
mod reachability;
mod role;
mod score;
mod setup;
#[cfg_attr(not(feature = "solver"), path = "no_solver.rs")]
mod solver;
mod square;
mod state;
mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use self::bitboard::Bitboard;
pub(crate) use self::board::Board;
pub(crate) use self::castling::{Castling, Wing};
pub(crate) use self::color::{ByColor, Color};
pub(crate) use self::cpu::{Cpu, Masks};
pub(crate) use self::mating::{MateSearch, is_insufficient_material};
pub(crate) use self::may_be_dead::SearchDepth;
pub(crate) use self::moves::{Move, MoveKind, MoveList};
pub(crate) use self::plain_move::PlainMove;
pub(crate) use self::position::Position;
pub(crate) use self::reachability::Unreachable;
pub(crate) use self::role::{Piece, Role};
pub(crate) use self::score::Score;
pub(crate) use self::setup::SetupError;
pub(crate) use self::square::Square;
pub(crate) use self::state::State;
pub(crate) use self::tactics::{Tactics, has_advanced_pawn, has_compensation};
