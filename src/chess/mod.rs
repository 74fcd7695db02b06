//! Positions and moves: their rules and their notation. Nothing here knows about games or files.
//!
//! `standard` has the rules of chess, and `variant` those of the variants. `play` gives both one interface.

pub(crate) mod notation;
pub(crate) mod play;
mod standard;
pub(crate) mod store;
pub(crate) mod variant;

pub(crate) use self::standard::*;
