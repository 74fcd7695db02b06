//! How the values of flags are read.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::num::NonZero;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use crate::base::named::{Named, unknown};
use crate::lint::Codes;
use crate::query::config::EncodingName;
use crate::select::Phrase;

/// The most choices that an error message lists.
const MAX_WORDS_LISTED: usize = 12;

pub(super) fn count_of_games(text: &str) -> Result<NonZero<u64>, &'static str> {
    text.parse()
        .map_err(|_| "expected a number of games above 0, such as 1000")
}

/// A value that is one of a list of words, which help and completions can show.
pub(crate) trait Choice: Clone + Send + Sync + 'static {
    fn words() -> Vec<&'static str>;

    fn from_word(word: &str) -> Result<Self, String>;
}

impl<T: Named> Choice for T {
    fn words() -> Vec<&'static str> {
        T::NAMES.into()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        T::from_name(word).ok_or_else(|| match Self::words() {
            words if words.len() <= MAX_WORDS_LISTED => {
                format!("expected one of {}", words.join(", "))
            }
            words => unknown("name", word, words),
        })
    }
}

#[derive(Clone)]
pub(crate) struct OneOf<T>(PhantomData<T>);

pub(crate) fn one_of<T: Choice>() -> OneOf<T> {
    OneOf(PhantomData)
}

impl<T: Choice> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        StringValueParser::new()
            .try_map(|word| T::from_word(&word))
            .parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::words().into_iter().map(PossibleValue::new)))
    }
}

impl Choice for Codes {
    fn words() -> Vec<&'static str> {
        Self::words()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        Self::try_from(word.to_owned())
    }
}

impl Choice for EncodingName {
    fn words() -> Vec<&'static str> {
        Self::COMMON.into()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        Self::try_from(word.to_owned())
    }
}

/// Reads words to search for. An unset variable of a script gives none, which every game would match.
pub(super) fn some_words<T: for<'a> From<&'a str>>(text: &str) -> Result<T, &'static str> {
    if Phrase::from(text).is_empty() {
        return Err("expected a name, such as Morphy");
    }
    Ok(text.into())
}
