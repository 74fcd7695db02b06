//! Evaluates positions with an engine, for many threads at once.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::error::EngineError;
use super::process::{Engine, EngineCommand};
use crate::chess::{Advantage, State};

/// A pool of engine processes. It starts another whenever all are busy, so there is at most one for each thread.
pub(crate) struct Analyst {
    command: EngineCommand,
    /// The number of nodes in each search. Unlike a time limit, it gives the same answer in every run.
    nodes: u64,
    idle: Mutex<Vec<Engine>>,
    failure: OnceLock<EngineError>,
}

impl Analyst {
    /// Starts one process at once, so that a wrong command fails even if nothing needs judging.
    pub(crate) fn start(command: EngineCommand, nodes: u64) -> Result<Self, EngineError> {
        let first = Engine::start(&command)?;
        Ok(Self {
            command,
            nodes,
            idle: Mutex::new(vec![first]),
            failure: OnceLock::new(),
        })
    }

    /// Scores a position for the side to move. `None` once an engine has failed; [`Analyst::failure`] says how.
    pub(crate) fn evaluate(&self, state: State) -> Option<Advantage> {
        if self.failure().is_some() {
            return None;
        }
        match self.ask_an_engine(state) {
            Ok(score) => Some(score),
            Err(error) => {
                self.failure.get_or_init(|| error);
                None
            }
        }
    }

    pub(crate) fn failure(&self) -> Option<&EngineError> {
        self.failure.get()
    }

    fn ask_an_engine(&self, state: State) -> Result<Advantage, EngineError> {
        let idle = self.idle().pop();
        let mut engine = match idle {
            Some(engine) => engine,
            None => Engine::start(&self.command)?,
        };
        let score = engine.evaluate(state, self.nodes)?;
        self.idle().push(engine);
        Ok(score)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Engine>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
