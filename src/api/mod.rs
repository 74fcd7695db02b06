//! The library's public API. Every item here must keep working in all later releases, so each is a type
//! of its own that hides the internal one.

mod finding;
mod game;
mod games;
mod moves;
mod outcome;
mod position;
mod report;

pub use self::finding::Finding;
pub use self::game::Game;
pub use self::games::{Games, ReadError};
pub use self::moves::{Color, Move, Role, Square};
pub use self::outcome::{Ending, Outcome, Status};
pub use self::position::{Error, Position};
pub use self::report::{Report, validate};
