//! From the arguments of a command that reads games to its inputs and its settings.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::values::one_of;
use crate::chess::SearchDepth;
use crate::chess::notation::Language;
use crate::cli::console::Console;
use crate::lint::{Judge, RuleChoice};
use crate::pipeline::{GitIgnored, Origin, ReadOptions, Shard, Walk};
use crate::query::Job;
use crate::query::config::{Config, EncodingName, Overrides, Settings};
use crate::query::pass::{PassOptions, Wanted};
use crate::replay::Letters;

pub(crate) const INPUT_HEADING: &str = "Input";
pub(crate) const CONFIGURATION_HEADING: &str = "Configuration";

#[derive(Args)]
#[command(next_help_heading = INPUT_HEADING)]
pub(crate) struct GameArgs {
    /// Files, directories, or `-` [default: standard input]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = None::<&str>)]
    pub(crate) paths: Vec<PathBuf>,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    pub(crate) lang: Option<Language>,
    /// Encoding of text that is not Unicode [default: windows-1252]
    #[arg(long, value_name = "NAME", value_parser = one_of::<EncodingName>(), hide_possible_values = true)]
    encoding: Option<EncodingName>,
    /// Skip the games of variants, such as crazyhouse
    #[arg(long, overrides_with = "variants")]
    no_variants: bool,

    /// Replay the games of variants, whatever the configuration says
    #[arg(long, hide = true)]
    variants: bool,
    /// Process only part I of N of the input, such as 2/8
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Use this configuration instead of the nearest chesstool.toml
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = CONFIGURATION_HEADING)]
    config: Option<PathBuf>,
    /// Ignore any chesstool.toml
    #[arg(long, conflicts_with = "config", help_heading = CONFIGURATION_HEADING)]
    no_config: bool,
    /// Skip files that the configuration excludes, even if they are named
    #[arg(long, help_heading = CONFIGURATION_HEADING)]
    force_exclude: bool,
}

/// The flags of the commands that report on every game.
#[derive(Args, Clone, Copy, Default)]
pub(crate) struct ScopeArgs {
    /// Find more dead positions, by a full search of each game's end
    #[arg(long)]
    deep: bool,
}

/// The settings that a command adds to those of [`GameArgs`].
pub(crate) struct Needs {
    pub(crate) wanted: Wanted,
    pub(crate) rules: RuleChoice,
    pub(crate) judge: Judge,
    /// The path under which standard input is reported.
    pub(crate) stdin_name: Option<PathBuf>,
    pub(crate) scope: ScopeArgs,
    pub(crate) finds_repairs: bool,
    /// Given by the commands in which `--lang` chooses only the letters that are written.
    pub(crate) letters: Option<LetterArgs>,
    pub(crate) git_ignored: GitIgnored,
    /// The flag or column that needs `--book`, if there is one.
    pub(crate) book_user: Option<&'static str>,
}

impl Default for Needs {
    fn default() -> Self {
        Self {
            wanted: Wanted::Games,
            rules: RuleChoice::default(),
            judge: Judge::default(),
            stdin_name: None,
            scope: ScopeArgs::default(),
            finds_repairs: false,
            letters: None,
            book_user: None,
            // Large dumps are often ignored by git, and still meant to be read.
            git_ignored: GitIgnored::Read,
        }
    }
}

impl GameArgs {
    pub(crate) fn resolve(&self, needs: Needs, console: &mut Console) -> Result<Job> {
        let config = match &self.config {
            Some(path) => Config::load(path)?,
            None if self.no_config => Config::default(),
            None => Config::discover()?,
        };
        let mut origins = self.find_origins(&config, &needs)?;
        if self.force_exclude
            && needs
                .stdin_name
                .as_ref()
                .is_some_and(|name| config.excludes(name))
        {
            origins.retain(|origin| !matches!(origin, Origin::StandardInput));
        }

        let overrides = Overrides {
            letters: self.letters(needs.letters, &config),
            encoding: self.encoding,
            rules: needs.rules,
            judge: needs.judge,
            search_depth: if needs.scope.deep {
                SearchDepth::Full
            } else {
                SearchDepth::Quick
            },
            finds_repairs: needs.finds_repairs,
            replays_variants: (self.variants || self.no_variants).then_some(self.variants),
            reading: ReadOptions {
                threads: console.threads,
                stdin_name: needs.stdin_name,
                shard: self.shard,
                progress: console.progress_through(&origins),
                ..ReadOptions::default()
            },
        };
        let openings = config.openings.clone();
        let names = config.names.clone();
        let side_files = Vec::from_iter(config.path.clone());
        let settings = Settings::resolve(config, overrides);
        settings.check()?;
        Ok(Job {
            origins,
            chess_only: settings.chess_only(),
            settings,
            options: PassOptions {
                wanted: needs.wanted,
                ..PassOptions::default()
            },
            side_files,
            openings,
            names,
            ..Job::default()
        })
    }

    /// The piece letters that the flags say the input has. `None` leaves it to the configuration.
    fn letters(&self, args: Option<LetterArgs>, config: &Config) -> Option<Letters> {
        let Some(LetterArgs { input_lang }) = args else {
            return self.lang.map(Letters::Only);
        };
        input_lang
            .or(config.language)
            .map(Letters::Only)
            .or(self.lang.map(Letters::DetectBeside))
    }

    fn find_origins(&self, config: &Config, needs: &Needs) -> Result<Vec<Origin>> {
        if self.paths.is_empty() {
            let hint = "name a PGN file or a directory, as in `chesstool validate games.pgn`";
            return Ok(vec![standard_input(hint)?]);
        }

        let mut origins = Vec::new();
        for path in &self.paths {
            if self.force_exclude && config.excludes(path) {
                continue;
            }
            let config = if self.force_exclude {
                config.clone()
            } else {
                config.for_named_folder(path)
            };
            let walk = Walk {
                is_wanted_name: &|name| needs.wanted.takes_file(name),
                is_excluded: Arc::new(move |path| config.excludes(path)),
                git_ignored: needs.git_ignored,
            };
            origins.extend(walk.find(path));
        }
        Ok(origins)
    }
}

pub(super) fn standard_input(hint: &str) -> Result<Origin> {
    ensure!(
        !io::stdin().is_terminal(),
        "no input: {hint}, or pipe it in; `--help` tells more"
    );
    Ok(Origin::StandardInput)
}

/// The flag of the commands that write moves again.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = INPUT_HEADING)]
pub(crate) struct LetterArgs {
    /// Language of the piece letters that are read; --lang is what is written
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    input_lang: Option<Language>,
}
