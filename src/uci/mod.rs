//! Finds where another engine's perft goes wrong.

mod compare;
mod engine;

pub(crate) use self::compare::{Comparison, Difference, Fault};
pub(crate) use self::engine::Engine;
