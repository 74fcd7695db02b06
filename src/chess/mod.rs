//! The rules of chess and Chess960. Nothing here knows about text or files.

pub(crate) mod attacks;
mod bitboard;
mod board;
mod castling;
mod color;
mod cpu;
mod ending;
mod mating;
mod movegen;
mod moves;
pub(crate) mod perft;
mod position;
mod reachability;
pub(crate) mod repetition;
mod role;
mod setup;
#[cfg(feature = "solver")]
mod solver;
mod square;
mod state;
#[cfg(test)]
mod tests;

/// Without the solver nothing is proved beyond what the material shows.
#[cfg(not(feature = "solver"))]
mod solver {
    pub(super) fn can_mate(
        _: &super::Position,
        _: super::Color,
        _: super::SearchDepth,
    ) -> Option<bool> {
        None
    }
}

pub(crate) use self::bitboard::Bitboard;
pub(crate) use self::board::Board;
pub(crate) use self::castling::{Castling, Wing};
pub(crate) use self::color::{ByColor, Color};
pub(crate) use self::cpu::Cpu;
pub(crate) use self::ending::{Ending, first_automatic_draw};
pub(crate) use self::mating::{MateSearch, SearchDepth};
pub(crate) use self::moves::{Move, MoveKind, MoveList};
pub(crate) use self::position::Position;
pub(crate) use self::reachability::Unreachable;
pub(crate) use self::role::{Piece, Role};
pub(crate) use self::setup::SetupError;
pub(crate) use self::square::Square;
pub(crate) use self::state::State;
