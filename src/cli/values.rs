//! How the values of flags and configuration keys are read.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use encoding_rs::Encoding;
use serde::Deserialize;

use crate::judge::Code;
use crate::names::{Named, unknown};

/// For completion. Any label of the WHATWG Encoding Standard is accepted.
const COMMON_ENCODINGS: [&str; 12] = [
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "iso-8859-2",
    "koi8-r",
    "ibm866",
    "shift_jis",
    "gbk",
    "utf-16le",
];

/// A value that is one of a list of words, which help and completions can show.
pub(super) trait Choice: Clone + Send + Sync + 'static {
    fn words() -> Vec<&'static str>;

    fn from_word(word: &str) -> Result<Self, String>;
}

impl<T: Named> Choice for T {
    fn words() -> Vec<&'static str> {
        T::NAMES.into()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        T::from_name(word).ok_or_else(|| match Self::words() {
            words if words.len() <= 12 => format!("expected one of {}", words.join(", ")),
            words => unknown("name", word, words),
        })
    }
}

#[derive(Clone)]
pub(super) struct OneOf<T>(PhantomData<T>);

pub(super) fn one_of<T: Choice>() -> OneOf<T> {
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

/// One finding code, or a word for many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(super) enum Codes {
    One(Code),
    Warnings,
    All,
}

impl Choice for Codes {
    fn words() -> Vec<&'static str> {
        [Code::words(), vec!["warnings", "all"]].concat()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        match word {
            "warnings" => Ok(Self::Warnings),
            "all" => Ok(Self::All),
            _ => Code::from_name(word)
                .map(Self::One)
                .ok_or_else(|| unknown("code", word, Self::words())),
        }
    }
}

impl TryFrom<String> for Codes {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        Self::from_word(&word)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct EncodingName(pub(super) &'static Encoding);

impl Choice for EncodingName {
    fn words() -> Vec<&'static str> {
        COMMON_ENCODINGS.into()
    }

    fn from_word(word: &str) -> Result<Self, String> {
        // Python's spellings, such as `latin-1` and `koi8_r`, differ from the labels only in punctuation.
        let labels = [
            word.to_owned(),
            word.replace('_', "-"),
            word.replace(['-', '_'], ""),
        ];
        let encoding = labels
            .iter()
            .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
        encoding
            .map(Self)
            .ok_or_else(|| unknown("encoding", word, COMMON_ENCODINGS))
    }
}

impl TryFrom<String> for EncodingName {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        Self::from_word(&word)
    }
}
