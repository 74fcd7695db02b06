//! Which games are one game, and which names are one player.

mod duplicates;
mod players;

pub(crate) use self::duplicates::*;
pub(crate) use self::players::*;
