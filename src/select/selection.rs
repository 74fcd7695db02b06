//! The tests that a game can be put to, and how they combine.

use super::bounds::Bounds;
use super::phrase::Phrase;
use super::sample::Sample;
use super::tag_test::TagTest;
use crate::chess::{Ending, Position};
use crate::lint::{CheckedGame, Code, Status};
use crate::pgn::{Date, KnownTag, Outcome};
use crate::replay::Reason;

/// A game is chosen if it passes every clause, and passes a clause if any one of its tests holds.
#[derive(Debug)]
pub(crate) struct Selection {
    clauses: Vec<Vec<Test>>,
    /// One more clause, which needs no replay.
    sample: Option<Sample>,
    is_inverted: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    Status(Status),
    Finding(Code),
    Contains(KnownTag, Phrase),
    Tag(TagTest),
    Date(Bounds<Date>),
    /// Both players' ratings.
    Rating(Bounds<u32>),
    Plies(Bounds<u32>),
    Result(Outcome),
    Ending(Ending),
    Reason(Reason),
    /// The mainline reaches it, whatever the counters say.
    Position(Position),
}

impl Selection {
    /// A clause with no tests asks for nothing.
    pub(crate) fn new(
        mut clauses: Vec<Vec<Test>>,
        sample: Option<Sample>,
        is_inverted: bool,
    ) -> Self {
        clauses.retain(|clause| !clause.is_empty());
        Self {
            clauses,
            sample,
            is_inverted,
        }
    }

    pub(crate) fn takes_everything(&self) -> bool {
        self.clauses.is_empty() && self.sample.is_none() && !self.is_inverted
    }

    pub(crate) fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    pub(crate) fn is_sampled(&self) -> bool {
        self.sample.is_some()
    }

    /// The sample, if no game outside it can be taken.
    pub(crate) fn bounding_sample(&self) -> Option<Sample> {
        self.sample.filter(|_| !self.is_inverted)
    }

    /// Whether the game with this number in its file passes every clause, before any inverting.
    pub(crate) fn matches(&self, checked: CheckedGame<'_>, number: u64) -> bool {
        let passes = |clause: &Vec<Test>| clause.iter().any(|test| test.holds(checked));
        self.sample
            .is_none_or(|sample| sample.holds(checked.game, number))
            && self.clauses.iter().all(passes)
    }

    pub(crate) fn takes(&self, checked: CheckedGame<'_>, number: u64) -> bool {
        self.matches(checked, number) != self.is_inverted
    }
}

impl Test {
    fn holds(&self, checked: CheckedGame<'_>) -> bool {
        let CheckedGame {
            game,
            replay,
            verdict,
        } = checked;
        match self {
            Self::Status(status) => verdict.status == *status,
            Self::Finding(code) => verdict.findings.iter().any(|finding| finding.code == *code),
            Self::Contains(name, phrase) => {
                game.value(*name).is_some_and(|value| phrase.is_in(&value))
            }
            Self::Tag(test) => test.holds(game),
            Self::Date(bounds) => game.date().is_some_and(|date| bounds.contains(date)),
            Self::Rating(bounds) => {
                let is_within = |side| {
                    game.number(side)
                        .is_some_and(|rating| bounds.contains(rating))
                };
                is_within(KnownTag::WhiteElo) && is_within(KnownTag::BlackElo)
            }
            Self::Plies(bounds) => bounds.contains(replay.moves().len() as u32),
            Self::Result(result) => replay.result == *result,
            Self::Ending(ending) => replay.ending == *ending,
            Self::Reason(reason) => replay.reason == *reason,
            Self::Position(position) => replay
                .states()
                .iter()
                .any(|state| state.position == *position),
        }
    }
}
