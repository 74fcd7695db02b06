//! From arguments and configuration to a survey of games.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::args::Global;
use super::config::Config;
use super::console::Console;
use super::rule_choice::RuleChoice;
use super::values::{EncodingName, one_of};
use crate::chess::SearchDepth;
use crate::judge::{Code, Letters};
use crate::notation::Language;
use crate::pipeline::{Origin, Progress, ReadOptions, Shard, Survey, Wanted, find_inputs};

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub(super) struct GameInput {
    /// Files, directories, or `-` [default: standard input]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = None::<&str>)]
    pub(super) paths: Vec<PathBuf>,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    lang: Option<Language>,
    /// Encoding of text that is not Unicode [default: windows-1252]
    #[arg(long, value_name = "NAME", value_parser = one_of::<EncodingName>(), hide_possible_values = true)]
    encoding: Option<EncodingName>,
    /// Read this file instead of the nearest chesstool.toml
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Configuration")]
    config: Option<PathBuf>,
    /// Read no configuration
    #[arg(long, conflicts_with = "config", help_heading = "Configuration")]
    no_config: bool,
    /// Apply the configuration's excludes to named files too
    #[arg(long, help_heading = "Configuration")]
    force_exclude: bool,
}

/// The flags of the commands that report on every game.
#[derive(Args)]
pub(super) struct Effort {
    /// Search every final position in full for a possible mate
    #[arg(long)]
    deep: bool,
    /// Do only share I of N of the work
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Effort {
    pub(super) fn apply(&self, survey: &mut Survey<'_>) {
        survey.judging.search = if self.deep {
            SearchDepth::Full
        } else {
            SearchDepth::Quick
        };
        survey.reading.shard = self.shard;
    }
}

impl GameInput {
    /// A survey with the default effort, and without the search for repairs.
    pub(super) fn survey(
        &self,
        wanted: Wanted,
        flags: RuleChoice,
        global: &Global,
        console: &mut Console,
    ) -> Result<Survey<'static>> {
        let config = match &self.config {
            Some(path) => Config::load(path)?,
            None if self.no_config => Config::default(),
            None => Config::discover()?,
        };
        let is_wanted = |path: &&PathBuf| !self.force_exclude || !config.excludes(path);
        let origins = match self.paths.as_slice() {
            [] => vec![standard_input(
                "name a PGN file or a directory, as in `chesstool validate games.pgn`",
            )?],
            paths => find_inputs(
                &paths.iter().filter(is_wanted).cloned().collect::<Vec<_>>(),
                wanted,
                |path| config.excludes(path),
            ),
        };
        let mut reading = read_options(wanted, &origins, global, console);
        reading.encoding = self.encoding.or(config.encoding).map(|name| name.0);
        let mut survey = Survey::new(origins, reading);
        survey.judging.letters = self
            .lang
            .or(config.language)
            .map_or(Letters::Detect, Letters::Only);
        survey.finds_duplicates = config.rules(&flags, None).is_on(Code::DuplicateGame);
        survey.rules_for = Box::new(move |input| config.rules(&flags, input.path.as_deref()));
        Ok(survey)
    }

    /// The language that a flag names, as against the configuration.
    pub(super) fn named_language(&self) -> Option<Language> {
        self.lang
    }
}

pub(super) fn standard_input(hint: &str) -> Result<Origin> {
    ensure!(
        !io::stdin().is_terminal(),
        "no input: {hint}, or pipe it in; `--help` tells more"
    );
    Ok(Origin::StandardInput)
}

pub(super) fn read_options(
    wanted: Wanted,
    origins: &[Origin],
    global: &Global,
    console: &mut Console,
) -> ReadOptions {
    // A bar would only be in the way of someone who types positions, or of a program that does.
    let converses = wanted == Wanted::Positions && matches!(origins, [Origin::StandardInput]);
    let bar = || {
        if converses {
            Progress::default()
        } else {
            Progress::of_bytes(origins.iter().map(Origin::size).sum())
        }
    };
    ReadOptions {
        progress: console.progress(bar),
        ..ReadOptions::new(wanted, global.threads())
    }
}
