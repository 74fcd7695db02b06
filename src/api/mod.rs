//! The library's public face. Every item here is a promise to all later releases, so each is a type
//! of its own that hides the one inside.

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
