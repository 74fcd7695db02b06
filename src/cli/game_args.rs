//! From the arguments of a command that reads games to its inputs and its settings.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::console::Console;
use super::opening_files::OpeningFiles;
use super::values::one_of;
use crate::chess::SearchDepth;
use crate::config::{Config, EncodingName, Overrides, Settings};
use crate::games::Wanted;
use crate::lint::{Judge, RuleChoice};
use crate::notation::Language;
use crate::pipeline::{GitIgnored, Input, Origin, ReadOptions, Shard, Walk};
use crate::replay::Letters;

pub(super) const INPUT_HEADING: &str = "Input";
pub(super) const CONFIGURATION_HEADING: &str = "Configuration";

#[derive(Args)]
#[command(next_help_heading = INPUT_HEADING)]
pub(super) struct GameArgs {
    /// Files, directories, or `-` [default: standard input]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = None::<&str>)]
    pub(super) paths: Vec<PathBuf>,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    pub(super) lang: Option<Language>,
    /// Encoding of text that is not Unicode [default: windows-1252]
    #[arg(long, value_name = "NAME", value_parser = one_of::<EncodingName>(), hide_possible_values = true)]
    encoding: Option<EncodingName>,
    /// Skip the games of variants, such as crazyhouse
    #[arg(long, overrides_with = "variants")]
    no_variants: bool,

    /// Replay them, whatever the configuration says
    #[arg(long, hide = true)]
    variants: bool,
    /// Do only share I of N of the work
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Read this file instead of the nearest chesstool.toml
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = CONFIGURATION_HEADING)]
    config: Option<PathBuf>,
    /// Read no configuration
    #[arg(long, conflicts_with = "config", help_heading = CONFIGURATION_HEADING)]
    no_config: bool,
    /// Apply the configuration's excludes to named files too
    #[arg(long, help_heading = CONFIGURATION_HEADING)]
    force_exclude: bool,
}

/// The flags of the commands that report on every game.
#[derive(Args, Clone, Copy, Default)]
pub(super) struct ScopeArgs {
    /// Search every final position in full for a possible mate
    #[arg(long)]
    deep: bool,
}

/// What a command asks for, beyond [`GameArgs`].
pub(super) struct Needs {
    pub(super) wanted: Wanted,
    pub(super) rules: RuleChoice,
    pub(super) judge: Judge,
    /// What standard input is called.
    pub(super) stdin_name: Option<PathBuf>,
    pub(super) scope: ScopeArgs,
    pub(super) finds_repairs: bool,
    /// What `--lang` means for reading.
    pub(super) letters_for_flag: fn(Language) -> Letters,
    pub(super) git_ignored: GitIgnored,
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
            letters_for_flag: Letters::Only,
            // Large dumps are often ignored, and still meant to be read.
            git_ignored: GitIgnored::Read,
        }
    }
}

/// What is to be read, and how.
pub(super) struct Job {
    pub(super) origins: Vec<Origin>,
    pub(super) settings: Settings,
    /// Where the configuration says that the names of openings are.
    pub(super) openings: Option<PathBuf>,
    config_path: Option<PathBuf>,
}

impl Job {
    /// Whether this is the only input. A member of a zip is not, since more may follow it.
    pub(super) fn has_only(&self, input: &Input) -> bool {
        matches!(&self.origins[..], [only] if only.name() == input.name)
    }

    /// All that the run reads, and so must not write to.
    pub(super) fn protected(&self) -> Vec<Origin> {
        let mut origins = self.origins.clone();
        origins.extend(self.config_path.clone().map(Origin::File));
        // A list that cannot be found is an error only for a run that needs it.
        if let Some(Ok(files)) = self.openings.as_deref().map(OpeningFiles::find) {
            origins.extend(files.origins());
        }
        origins
    }
}

impl GameArgs {
    pub(super) fn resolve(&self, needs: Needs, console: &mut Console) -> Result<Job> {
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
            letters: self.lang.map(needs.letters_for_flag),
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
        let job = Job {
            origins,
            openings: config.openings.clone(),
            config_path: config.path.clone(),
            settings: Settings::resolve(config, overrides),
        };
        job.settings.check()?;
        Ok(job)
    }

    fn find_origins(&self, config: &Config, needs: &Needs) -> Result<Vec<Origin>> {
        if self.paths.is_empty() {
            let hint = "name a PGN file or a directory, as in `chesstool validate games.pgn`";
            return Ok(vec![standard_input(hint)?]);
        }

        let mut paths = self.paths.clone();
        if self.force_exclude {
            paths.retain(|path| !config.excludes(path));
        }
        let config = config.clone();
        let walk = Walk {
            is_wanted_name: &|name| needs.wanted.takes_file(name),
            is_excluded: Arc::new(move |path| config.excludes(path)),
            git_ignored: needs.git_ignored,
        };
        Ok(walk.find(&paths))
    }
}

pub(super) fn standard_input(hint: &str) -> Result<Origin> {
    ensure!(
        !io::stdin().is_terminal(),
        "no input: {hint}, or pipe it in; `--help` tells more"
    );
    Ok(Origin::StandardInput)
}
