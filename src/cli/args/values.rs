//! How the values of flags are read.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use crate::base::Named;
use crate::lint::Codes;
use crate::query::config::EncodingName;

/// A parser with words that help and completions can offer.
#[derive(Clone)]
pub(crate) struct WithWords<P> {
    pub(super) parser: P,
    pub(super) words: Vec<PossibleValue>,
}

impl<P: TypedValueParser> TypedValueParser for WithWords<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.words.is_empty()).then(|| Box::new(self.words.iter().cloned()) as _)
    }
}

pub(super) fn with_words<T, F>(
    words: &[&'static str],
    parse: F,
) -> impl TypedValueParser<Value = T> + use<T, F>
where
    T: Clone + Send + Sync + 'static,
    F: Fn(String) -> Result<T, String> + Clone + Send + Sync + 'static,
{
    WithWords {
        parser: StringValueParser::new().try_map(parse),
        words: words.iter().map(PossibleValue::new).collect(),
    }
}

pub(crate) fn one_of<T: Named>() -> impl TypedValueParser<Value = T> {
    with_words(T::NAMES, |name| T::parse(&name))
}

pub(crate) fn codes() -> impl TypedValueParser<Value = Codes> {
    with_words(&Codes::words(), Codes::try_from)
}

pub(super) fn encoding() -> impl TypedValueParser<Value = EncodingName> {
    with_words(&EncodingName::COMMON, EncodingName::try_from)
}
