//! Finds where another engine's perft goes wrong.

mod answer;
mod compare;
mod error;
mod process;

pub(crate) use self::compare::{Comparison, Difference, Fault, FaultKind};
pub(crate) use self::process::Engine;
