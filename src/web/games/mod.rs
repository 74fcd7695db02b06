//! A page on which games can be played through.
//!
//! Each game is a `details` element, and closed they make the list of games. Its moves are in a `noscript`
//! element, which a browser that runs the script does not parse until the game is opened. So a long page opens
//! fast. Each move says which squares it changes, so the script knows no rules.

mod controls;
mod events;
mod extras;
mod game;
mod graph;
mod moves;
mod page_writer;
mod squares;

pub(crate) use self::events::{GameKey, GamesOfEvents, RankedEvents};
pub(crate) use self::game::PageEntry;
pub(crate) use self::page_writer::{PageOptions, PageWriter};
