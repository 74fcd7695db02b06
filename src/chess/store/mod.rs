//! Positions and their moves.

pub(crate) mod key;
