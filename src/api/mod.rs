//! The library's public API. Every item here must keep working in all later releases, so each is a type
//! of its own that hides the internal one.

mod annotated_move;
mod error;
mod finding;
mod game;
mod games;
mod moves;
mod outcome;
mod position;
mod query;
mod report;
mod tree;

pub use self::annotated_move::{AnnotatedMove, Judgement, MoveId, Score};
pub use self::error::Error;
pub use self::finding::Finding;
pub use self::game::Game;
pub use self::games::{Games, ReadError};
pub use self::moves::{Color, Move, Role, Square};
pub use self::outcome::{Ending, Outcome, Status};
pub use self::position::Position;
pub use self::query::{Query, Results};
pub use self::report::{Report, validate};
pub use self::tree::{GameTree, Strip};
