//! From arguments and configuration to a survey of games or of positions.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};

use super::args::{Global, OutputArgs};
use super::config::Config;
use super::console::Console;
use super::rule_choice::RuleChoice;
use super::values::{EncodingName, one_of};
use crate::chess::{Search, State};
use crate::judge::{Code, Finding, Letters, Options, Rules, play_words};
use crate::notation::{Language, Speller, UciCastling};
use crate::pgn::Span;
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
        survey.judging.search = if self.deep { Search::Full } else { Search::Quick };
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
            [] => vec![standard_input("name a PGN file or a directory, as in `chesstool validate games.pgn`")?],
            paths => find_inputs(&paths.iter().filter(is_wanted).cloned().collect::<Vec<_>>(), wanted, |path| {
                config.excludes(path)
            }),
        };
        let mut reading = read_options(wanted, &origins, global, console);
        reading.encoding = self.encoding.or(config.encoding).map(|name| name.0);
        let letters = self.lang.or(config.language).map_or(Letters::Detect, Letters::Only);
        Ok(Survey {
            origins,
            reading,
            judging: Options { letters, suggests_repairs: false, ..Options::default() },
            finds_duplicates: config.rules(&flags, None).is_on(Code::DuplicateGame),
            rules_for: Box::new(move |input| config.rules(&flags, input.path.as_deref())),
            numbers_shards: true,
        })
    }

    /// The language that a flag names, as against the configuration.
    pub(super) fn named_language(&self) -> Option<Language> {
        self.lang
    }
}

fn standard_input(hint: &str) -> Result<Origin> {
    ensure!(!io::stdin().is_terminal(), "no input: {hint}, or pipe it in; `--help` tells more");
    Ok(Origin::StandardInput)
}

fn read_options(wanted: Wanted, origins: &[Origin], global: &Global, console: &mut Console) -> ReadOptions {
    // A bar would only be in the way of someone who types positions, or of a program that does.
    let converses = wanted == Wanted::Positions && matches!(origins, [Origin::StandardInput]);
    let bar =
        || if converses { Progress::default() } else { Progress::of_bytes(origins.iter().map(Origin::size).sum()) };
    ReadOptions { progress: console.progress(bar), ..ReadOptions::new(wanted, global.threads()) }
}

/// A survey of lines that each hold a FEN.
pub(super) fn position_survey(origins: Vec<Origin>, global: &Global, console: &mut Console) -> Survey<'static> {
    Survey {
        reading: read_options(Wanted::Positions, &origins, global, console),
        origins,
        judging: Options::default(),
        rules_for: Box::new(|_| Rules::default()),
        finds_duplicates: false,
        numbers_shards: false,
    }
}

/// Arguments as lines of input. The fields of a FEN that was not put in quotes are joined again.
pub(super) fn fen_arguments(arguments: &[String]) -> Result<Origin> {
    let mut lines = String::new();
    for (index, argument) in arguments.iter().enumerate() {
        if !argument.contains(' ') && argument.contains('.') && Path::new(argument).is_file() {
            bail!(
                "{argument} is a file, not a FEN; name a file of positions with `--input`, or for perft with `--suite`"
            );
        }
        ensure!(!argument.trim().is_empty(), "an argument is empty where a FEN is expected");
        let is_field = argument.len() <= 4 && !argument.contains(['/', ' ']);
        lines.extend([
            if index == 0 {
                ""
            } else if is_field {
                " "
            } else {
                "\n"
            },
            argument,
        ]);
    }
    Ok(Origin::Memory("<arguments>".into(), lines.into_bytes().into()))
}

/// How to get from a FEN to the position that is meant, and how to write its moves.
#[derive(Args)]
pub(super) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
}

impl MoveArgs {
    /// The states from a FEN's to the one after the moves. A finding gets the FEN's span.
    pub(super) fn line(&self, start: State, language: Language, span: Span) -> Result<Vec<State>, Box<Finding>> {
        play_words(start, self.moves.as_deref().unwrap_or_default(), language, span)
    }

    pub(super) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    pub(super) fn speller(&self, start: &State, language: Language) -> Speller {
        Speller { language, castling: UciCastling::choose(&start.position, self.chess960) }
    }
}

#[derive(Args)]
pub(super) struct PositionInput {
    /// Positions, or `startpos` [default: one a line from standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
    /// Read the positions from a file, one a line
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "fens")]
    input: Option<PathBuf>,
    #[command(flatten)]
    pub(super) moves: MoveArgs,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    lang: Option<Language>,
    #[command(flatten)]
    output: OutputArgs,
}

impl PositionInput {
    pub(super) fn survey(&self, global: &Global, console: &mut Console) -> Result<Survey<'static>> {
        let origins = match (&self.input, self.fens.as_slice()) {
            (Some(path), _) => find_inputs(std::slice::from_ref(path), Wanted::Positions, |_| false),
            (None, [only]) if only == "-" => vec![Origin::StandardInput],
            (None, []) if self.moves.has_moves() && io::stdin().is_terminal() => {
                vec![fen_arguments(&["startpos".into()])?]
            }
            (None, []) => vec![standard_input("give a FEN or `startpos`")?],
            (None, fens) => vec![fen_arguments(fens)?],
        };
        console.open(&self.output, &origins)?;
        Ok(position_survey(origins, global, console))
    }

    pub(super) fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }
}
