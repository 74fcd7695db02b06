//! Which games are one game, and which names are one player.

pub(crate) mod duplicates;
pub(crate) mod players;
