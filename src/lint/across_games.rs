//! How a rule compares a game with those before it.
//!
//! Workers summarise the games of their batches side by side. Only the comparing goes one batch at a
//! time, in the order of the input.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::violation::Violation;
use crate::chess::Color;
use crate::pgn::Game;
use crate::replay::Replay;

/// The memory of a rule across games.
pub(super) trait AcrossGames: Default + Send + 'static {
    /// The little that has to be known of a game. It should make the comparing quick.
    type Summary;

    /// `repertoire` is the side whose moves are a repertoire.
    fn new(_repertoire: Option<Color>) -> Self {
        Self::default()
    }

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Self::Summary>;

    /// Holds a game against the earlier ones, and remembers it.
    fn compare(&mut self, summary: Self::Summary, placed: &PlacedGame<'_>) -> Vec<Violation>;
}

/// Where a game stands.
#[derive(Clone, PartialEq, Eq)]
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
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> Comparison<'a>;
}

pub(super) type StartRule = fn(Option<Color>) -> Box<dyn RunningRule>;

/// The [`StartRule`] of a rule.
pub(super) fn start<R: AcrossGames>(repertoire: Option<Color>) -> Box<dyn RunningRule> {
    Box::new(Mutex::new(R::new(repertoire)))
}

impl<R: AcrossGames> RunningRule for Mutex<R> {
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> Comparison<'a> {
        let mut summaries = Vec::with_capacity(games.len());
        for (index, placed) in games.iter().enumerate() {
            if let Some(summary) = R::summarise(placed.game, placed.replay) {
                summaries.push((index, summary));
            }
        }

        Box::new(move || {
            let mut memory = self.lock().unwrap_or_else(PoisonError::into_inner);
            let mut violations = Vec::new();
            for (index, summary) in summaries {
                for violation in memory.compare(summary, &games[index]) {
                    violations.push((index, violation));
                }
            }
            violations
        })
    }
}

/// A check that needs no memory, apart from that of the subjects which have been reported.
pub(super) type GameCheckOnce = fn(&Game<'_>, &Replay) -> Option<Violation>;

impl RunningRule for GameCheckOnce {
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> Comparison<'a> {
        let mut violations = Vec::new();
        for (index, placed) in games.iter().enumerate() {
            if let Some(violation) = self(placed.game, placed.replay) {
                violations.push((index, violation));
            }
        }
        Box::new(|| violations)
    }
}
