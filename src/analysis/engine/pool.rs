//! Lends engines to many threads at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::command::EngineCommand;
use super::error::EngineError;
use super::search::SearchRequest;
use super::uci::Engine;
use crate::base::lock;
use crate::chess::GameState;

/// The nodes of the search that shows whether an engine works at all.
const TRIAL_NODES: u64 = 1000;

/// A pool of engine processes. It starts another whenever all are busy, so there is at most one for each thread.
pub(crate) struct EnginePool {
    command: EngineCommand,
    idle: Mutex<Vec<Engine>>,
    is_stopped: Arc<AtomicBool>,
}

impl EnginePool {
    /// Starts one process at once, so that a wrong command fails even if nothing needs a search.
    pub(crate) fn start(command: EngineCommand) -> Result<Self, EngineError> {
        let engines = Self {
            command,
            idle: Mutex::default(),
            is_stopped: Arc::default(),
        };
        engines.with_engine(|_| Ok(()))?;
        Ok(engines)
    }

    /// Does some work with an engine. If the engine fails, the work is done once more with a new one.
    pub(crate) fn with_engine<T>(
        &self,
        work: impl Fn(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let idle = lock(&self.idle).pop();
        let engine = match idle {
            Some(engine) => engine,
            None => self.start_engine()?,
        };
        self.attempt(engine, &work)
            .or_else(|_| self.attempt(self.start_engine()?, &work))
            .map_err(|error| self.blame(error))
    }

    /// Finds out whether a failure is due to what was searched: it is, if the engine can search the starting position.
    fn blame(&self, error: EngineError) -> EngineError {
        let search_start = |engine: &mut Engine| {
            engine.new_game(&GameState::START)?;
            engine.search(SearchRequest::new(GameState::START, &[], TRIAL_NODES))
        };
        let may_be_input = matches!(
            error,
            EngineError::Quit { .. } | EngineError::Silent { .. } | EngineError::Nonsense { .. }
        );
        let works = || self.attempt(self.start_engine()?, search_start);
        if may_be_input && works().is_ok() {
            return EngineError::OnThisInput(Box::new(error));
        }
        error
    }

    /// Makes all work fail before its next search.
    pub(crate) fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    fn attempt<T>(
        &self,
        mut engine: Engine,
        work: impl Fn(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let done = work(&mut engine)?;
        lock(&self.idle).push(engine);
        Ok(done)
    }

    fn start_engine(&self) -> Result<Engine, EngineError> {
        if self.is_stopped.load(Ordering::Relaxed) {
            return Err(EngineError::Stopped);
        }
        let mut engine = Engine::start(&self.command)?;
        engine.is_stopped = Arc::clone(&self.is_stopped);
        Ok(engine)
    }
}
