//! How a rule compares a game with those before it.
//!
//! Workers summarise the games of their batches in parallel. Only the comparison runs one batch at a time, in the order
//! of the input.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::violation::Violation;
use crate::base::lock;
use crate::chess::Color;
use crate::identity::EarlierGame;
use crate::pgn::Game;
use crate::replay::Replay;

/// A rule that compares games, with what it remembers of the earlier ones.
pub(super) trait AcrossGames: Default + Send + 'static {
    /// What the rule needs to know of a game. It should make the comparison quick.
    type Summary;

    /// Creates the rule's empty state. `repertoire` is the side whose moves are a repertoire.
    fn new(_repertoire: Option<Color>) -> Self {
        Self::default()
    }

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Self::Summary>;

    /// Lets the summaries of a batch, each with the index of its game, learn from those that follow them.
    fn look_ahead(_summaries: &mut [(usize, Self::Summary)]) {}

    /// Compares a game with the earlier ones, and remembers it.
    fn compare(&mut self, summary: Self::Summary, placed: &PlacedGame<'_>) -> Vec<Violation>;
}

/// The file and the line at which a game starts.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct FileLine {
    pub(crate) file: Arc<str>,
    pub(crate) line: u64,
}

impl fmt::Display for FileLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

pub(crate) struct PlacedGame<'a> {
    pub(crate) game: &'a Game<'a>,
    pub(crate) replay: &'a Replay,
    pub(crate) place: FileLine,
}

/// Compares a batch that has been summarised. Each violation comes with the index of its game.
pub(super) type PendingComparison<'a> = Box<dyn FnOnce() -> Vec<(usize, Violation)> + 'a>;

/// An [`AcrossGames`] during a run, as a trait object.
pub(super) trait RunningRule: Send + Sync {
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> PendingComparison<'a>;
}

/// Starts a rule. The colour is the side whose moves are a repertoire.
pub(super) type StartRule = fn(Option<Color>) -> Box<dyn RunningRule>;

/// The [`StartRule`] of a rule.
pub(super) fn start<R: AcrossGames>(repertoire: Option<Color>) -> Box<dyn RunningRule> {
    Box::new(Mutex::new(R::new(repertoire)))
}

impl<R: AcrossGames> RunningRule for Mutex<R> {
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> PendingComparison<'a> {
        let mut summaries = Vec::with_capacity(games.len());
        for (index, placed) in games.iter().enumerate() {
            if let Some(summary) = R::summarise(placed.game, placed.replay) {
                summaries.push((index, summary));
            }
        }

        R::look_ahead(&mut summaries);

        Box::new(move || {
            let mut memory = lock(self);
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

/// A check that needs nothing but one game.
pub(super) type GameCheck = fn(&Game<'_>, &Replay) -> Option<Violation>;

/// Its violations are reported once for each subject. It has no other state.
impl RunningRule for GameCheck {
    fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> PendingComparison<'a> {
        let mut violations = Vec::new();
        for (index, placed) in games.iter().enumerate() {
            if let Some(violation) = self(placed.game, placed.replay) {
                violations.push((index, violation));
            }
        }
        Box::new(|| violations)
    }
}

/// A check of a game that is a duplicate of an earlier one, or conflicts with it.
pub(super) type DuplicateCheck = fn(&Game<'_>, &EarlierGame<FileLine>) -> Option<Violation>;
