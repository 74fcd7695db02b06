//! Tests of any tag.

use std::str::FromStr;

use super::phrase::Phrase;
use crate::pgn::Game;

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
    pub(super) fn holds(&self, game: &Game<'_>) -> bool {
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
