//! How a rule compares a game with those before it.
//!
//! Workers summarise the games of their batches side by side. Only the comparing goes one batch at a
//! time, in the order of the input.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

/// The memory of a rule across games.
pub(super) trait AcrossGames: Default + Send + 'static {
    /// The little that has to be known of a game. It should make the comparing quick.
    type Summary;

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Self::Summary>;

    /// Holds a game against the earlier ones, and remembers it.
    fn compare(&mut self, summary: Self::Summary, place: Place) -> Option<Violation>;
}

/// Where a game stands.
#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) file: Arc<str>,
    pub(crate) line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

pub(crate) struct PlacedGame<'a> {
    pub(crate) game: &'a Game<'a>,
    pub(crate) replay: &'a Replay,
    pub(crate) place: Place,
}

/// Compares a batch that has been summarised. Each violation comes with the index of its game.
pub(super) type Comparison<'a> = Box<dyn FnOnce() -> Vec<(usize, Violation)> + 'a>;

/// An [`AcrossGames`] during a run, with its own types hidden.
pub(super) trait RunningRule: Send + Sync {
    fn summarise(&self, games: &[PlacedGame<'_>]) -> Comparison<'_>;
}

pub(super) type StartRule = fn() -> Box<dyn RunningRule>;

/// The [`StartRule`] of a rule.
pub(super) fn start<R: AcrossGames>() -> Box<dyn RunningRule> {
    Box::new(Mutex::new(R::default()))
}

impl<R: AcrossGames> RunningRule for Mutex<R> {
    fn summarise(&self, games: &[PlacedGame<'_>]) -> Comparison<'_> {
        let mut summaries = Vec::new();
        for (index, placed) in games.iter().enumerate() {
            if let Some(summary) = R::summarise(placed.game, placed.replay) {
                summaries.push((index, summary, placed.place.clone()));
            }
        }

        Box::new(move || {
            let mut memory = self.lock().unwrap_or_else(PoisonError::into_inner);
            let mut violations = Vec::new();
            for (index, summary, place) in summaries {
                if let Some(violation) = memory.compare(summary, place) {
                    violations.push((index, violation));
                }
            }
            violations
        })
    }
}
