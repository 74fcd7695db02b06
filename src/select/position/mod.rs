//! Finds the position in a game that has a pattern, some material or a next move.

mod candidates;
mod material;
mod move_glob;
mod pattern;
mod pawn_screen;
mod position_test;
mod query;
mod scanner;
mod search;
mod wanted;

pub(crate) use self::position_test::PositionTest;
pub(crate) use self::search::Search;
pub(crate) use self::wanted::WantedPosition;
#[cfg(test)]
pub(super) use self::{material::Material, move_glob::MoveGlob, pattern::Pattern};
