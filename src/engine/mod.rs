//! Talks to a UCI engine: to find where its perft goes wrong, and to have it judge positions.

mod analyst;
mod answer;
mod compare;
mod error;
mod info;
mod process;

pub(crate) use self::analyst::Analyst;
pub(crate) use self::compare::{Comparison, Difference, MoveFault, MoveFaultKind};
pub(crate) use self::error::EngineError;
pub(crate) use self::process::{Engine, EngineCommand};
