//! The selectors of a command line as they were typed, for a report that says what it is about.

use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::selectors::Selectors;

/// The selectors that were given, each a flag with its value, such as `--player 'Tal, M'`. This adds no
/// flags, and reads those of the [`Selectors`] beside it.
pub(crate) struct SelectorWords(pub(crate) Vec<String>);

impl FromArgMatches for SelectorWords {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut words = Vec::new();
        for selector in Selectors::augment_args(Command::default()).get_arguments() {
            let id = selector.get_id().as_str();
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }

            let flag = format!("--{}", selector.get_long().unwrap_or(id));
            if !selector.get_action().takes_values() {
                words.push(flag);
                continue;
            }
            for value in matches.get_raw(id).into_iter().flatten() {
                // Leave out folders, which would leak local paths in a published report.
                let value = if matches!(id, "book" | "names") {
                    Path::new(value).file_name().unwrap_or_default()
                } else {
                    value
                };
                let value = value.to_string_lossy();
                let quoted = shlex::try_quote(&value).unwrap_or_default();
                words.push(format!("{flag} {quoted}"));
            }
        }
        Ok(Self(words))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for SelectorWords {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
