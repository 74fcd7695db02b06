//! Positions and moves: their rules and their notation. Nothing here knows about games or files.
//!
//! `standard` has the rules of chess, and `variant` those of the variants. `play` gives both one interface.

pub(crate) mod notation;
mod play;
mod standard;
mod store;
mod variant;

pub(crate) use self::notation::*;
pub(crate) use self::play::*;
pub(crate) use self::standard::*;
pub(crate) use self::store::*;
pub(crate) use self::variant::*;
