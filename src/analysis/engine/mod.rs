//! Talks to a UCI engine: to find where its perft goes wrong, and to have it search positions.

mod answer;
mod command;
mod compare;
mod error;
mod info;
mod last_words;
mod pool;
mod process;
mod search;
mod uci;

#[cfg(any(test, fuzzing))]
pub(crate) use self::answer::PerftAnswer;
pub(crate) use self::command::{EngineCommand, EngineOption};
pub(crate) use self::compare::{Comparison, Difference, MoveFault, MoveFaultKind};
pub(crate) use self::error::EngineError;
pub(crate) use self::pool::EnginePool;
#[cfg(any(test, fuzzing))]
pub(crate) use self::search::Reports;
pub(crate) use self::search::SearchRequest;
pub(crate) use self::uci::Engine;
