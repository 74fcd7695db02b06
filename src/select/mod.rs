//! Chooses games by what their tags and verdicts say.

mod bounds;

use std::str::FromStr;

use deunicode::deunicode;

pub(crate) use self::bounds::Bounds;
use crate::chess::{Ending, Position};
use crate::judge::{Code, Reason, Status, Verdict};
use crate::pgn::{Date, Game, KnownTag, Outcome};

/// A game is chosen if it passes every clause, and passes a clause if any one of its tests holds.
#[derive(Debug)]
pub(crate) struct Selection {
    clauses: Vec<Vec<Test>>,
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
    pub(crate) fn new(mut clauses: Vec<Vec<Test>>, is_inverted: bool) -> Self {
        clauses.retain(|clause| !clause.is_empty());
        Self {
            clauses,
            is_inverted,
        }
    }

    pub(crate) fn takes_everything(&self) -> bool {
        self.clauses.is_empty() && !self.is_inverted
    }

    pub(crate) fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    /// Whether the game passes every clause, before any inverting.
    pub(crate) fn matches(&self, game: &Game<'_>, verdict: &Verdict) -> bool {
        self.clauses
            .iter()
            .all(|clause| clause.iter().any(|test| test.holds(game, verdict)))
    }

    pub(crate) fn takes(&self, game: &Game<'_>, verdict: &Verdict) -> bool {
        self.matches(game, verdict) != self.is_inverted
    }
}

impl Test {
    fn holds(&self, game: &Game<'_>, verdict: &Verdict) -> bool {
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
            Self::Plies(bounds) => bounds.contains(verdict.moves.len() as u32),
            Self::Result(result) => verdict.result == *result,
            Self::Ending(ending) => verdict.ending == *ending,
            Self::Reason(reason) => verdict.reason == *reason,
            Self::Position(position) => verdict.states().any(|state| state.position == *position),
        }
    }
}

/// Words to find in a text, in any order, whatever their letter case and accents.
#[derive(Clone, Debug)]
pub(crate) struct Phrase(Vec<String>);

impl Phrase {
    fn is_in(&self, text: &str) -> bool {
        let text = simplify(text);
        self.0.iter().all(|word| text.contains(word))
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        Self(
            simplify(words)
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect(),
        )
    }
}

/// Accents go from Latin letters. Other scripts stay, as their transliterations would match too much.
fn simplify(text: &str) -> String {
    let lower = text.to_lowercase();
    if lower.chars().all(|letter| letter < '\u{370}') {
        deunicode(&lower)
    } else {
        lower
    }
}

/// `NAME`, `NAME=VALUE` or `NAME~WORDS`.
#[derive(Clone, Debug)]
pub(crate) struct TagTest {
    pub(crate) name: String,
    value: ValueTest,
}

#[derive(Clone, Debug)]
enum ValueTest {
    Any,
    Equals(String),
    Contains(Phrase),
}

impl TagTest {
    fn holds(&self, game: &Game<'_>) -> bool {
        game.value_named(&self.name)
            .is_some_and(|value| match &self.value {
                ValueTest::Any => true,
                ValueTest::Equals(wanted) => value == *wanted,
                ValueTest::Contains(phrase) => phrase.is_in(&value),
            })
    }
}

impl FromStr for TagTest {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, rest) = text.split_at(text.find(['=', '~']).unwrap_or(text.len()));
        let value = match rest.split_at_checked(1) {
            _ if name.is_empty() => return Err("expected NAME, NAME=VALUE or NAME~WORDS"),
            Some(("=", value)) => ValueTest::Equals(value.into()),
            Some((_, words)) => ValueTest::Contains(words.into()),
            None => ValueTest::Any,
        };
        Ok(Self {
            name: name.to_lowercase(),
            value,
        })
    }
}
