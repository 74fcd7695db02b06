//! Finds where another engine's perft goes wrong.

mod compare;
mod process;

pub(crate) use self::compare::{Comparison, Difference, Fault};
pub(crate) use self::process::Engine;
