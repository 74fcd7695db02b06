//! `chesstool stats`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueHint};

use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::Console;
use crate::cli::game_input::{Effort, GameInput};
use crate::cli::page::{self, Page};
use crate::cli::rule_choice::RuleChoice;
use crate::cli::selectors::Selectors;
use crate::cli::values::one_of;
use crate::pipeline::{Origin, Record, Wanted};
use crate::report::findings::Short;
use crate::report::stats::Format;
use crate::stats::{self, Collector, Grouping, LoadError, OpeningNames, Request};

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool stats games.pgn
  chesstool stats --by player --top 5 games.pgn
  chesstool stats --standings --tree --format html -o report.html games.pgn";

const DEFAULT_DEPTH: u8 = 6;

/// Count results, draw reasons, players, openings and tournaments
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Stats {
    /// text, json, csv or html
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<Format>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
    /// player, event, opening, year, rating or time-control
    #[arg(long, value_name = "KEY", value_delimiter = ',', value_parser = one_of::<Grouping>(), hide_possible_values = true)]
    by: Vec<Grouping>,
    /// Show N rows of each ranked table
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Standings, tie-breaks and crosstable of each event
    #[arg(long)]
    standings: bool,
    /// The opening tree, with transpositions merged
    #[arg(long)]
    tree: bool,
    /// The opening tree to N half-moves [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// Name openings from Lichess TSV files or an eco.pgn
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    openings: Option<PathBuf>,
    /// Keep each table exact up to N rows [default: 1000000]
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1_000_000,
        hide_default_value = true
    )]
    max_keys: usize,
    /// Add up files saved with `--format json`
    #[arg(long, requires = "paths", conflicts_with_all = ["Effort", "Selectors", "RuleChoice", "openings"])]
    merge: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleChoice,
    #[command(flatten)]
    input: GameInput,
    #[command(flatten)]
    selectors: Selectors,
}

impl Stats {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let stats = if self.merge {
            self.merge_files(console)?
        } else {
            self.count_games(global, console)?
        };
        Ok(console.print(&self.format.render(&stats, self.top, console.palette))?)
    }

    fn request(&self, openings: Option<&OpeningNames>) -> Request {
        let (by, depth) = (
            self.by.iter().copied().collect(),
            self.depth.or(self.tree.then_some(DEFAULT_DEPTH)),
        );
        Request {
            by,
            depth,
            standings: self.standings,
            openings: openings.map(OpeningNames::checksum),
        }
    }

    fn count_games(&self, global: &Global, console: &mut Console) -> Result<stats::Stats> {
        let mut survey = self.input.survey(
            Wanted::Games,
            self.selectors.rules(&self.rules),
            global,
            console,
        )?;
        self.effort.apply(&mut survey);
        survey.numbers_shards = false;
        let openings = self.openings.as_deref().map(read_openings).transpose()?;
        console.open(&self.output, &survey.origins)?;

        let collector = Collector {
            request: self.request(openings.as_ref()),
            openings,
        };
        let (selection, short) = (self.selectors.selection(), Short(console.error_palette));
        let render = |record: &Record<'_>, page: &mut Page<stats::Stats>| match record.game() {
            Some(game) if selection.takes(game.game, game.verdict) => {
                collector.add(&mut page.own, game.game, game.verdict);
            }
            Some(_) => {}
            None => {
                page.own.add_findings(record.findings());
                page.note(record, record.findings(), &short);
            }
        };
        let mut total = stats::Stats::new(collector.request.clone());
        page::run(&survey, console, render, |_, chunk| {
            total.absorb(chunk.output.own, self.max_keys);
            Ok(())
        })?;
        Ok(total)
    }

    fn merge_files(&self, console: &mut Console) -> Result<stats::Stats> {
        let paths = &self.input.paths;
        let mut total: Option<stats::Stats> = None;
        for path in paths {
            let part = stats::Stats::from_json(&read(path)?)
                .map_err(|error| cannot_merge(path, &error))?;
            let total = total.get_or_insert_with(|| stats::Stats::new(part.request.clone()));
            let (first, this) = (paths[0].display(), path.display());
            ensure!(
                total.request == part.request,
                "cannot merge {first} and {this}: they differ in --by, --depth, --standings or --openings"
            );
            total.absorb(part, self.max_keys);
        }
        let total = total.unwrap_or_default();
        let (asked, saved) = (self.request(None), &total.request);
        let has_depth = self.depth.is_none_or(|depth| saved.depth == Some(depth))
            && (!self.tree || saved.depth.is_some());
        if !asked.by.is_subset(&saved.by) || !has_depth || asked.standings && !saved.standings {
            bail!(
                "the files do not hold that table: give --by, --tree, --depth and --standings when saving them"
            );
        }
        console.open(
            &self.output,
            &paths.iter().cloned().map(Origin::File).collect::<Vec<_>>(),
        )?;
        Ok(total)
    }
}

fn cannot_merge(path: &Path, error: &LoadError) -> anyhow::Error {
    let why = match error {
        LoadError::Malformed(cause) => {
            format!("it is not the output of `stats --format json`: {cause}")
        }
        LoadError::UnsupportedVersion { found, supported } => format!(
            "it has format version {found}, and this release reads {supported}; upgrade chesstool"
        ),
    };
    anyhow!("cannot merge {}: {why}", path.display())
}

/// A whole file, or standard input for `-`. A shell may have saved it as UTF-16.
fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path.as_os_str() == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        std::fs::File::open(path).map(|file| Box::new(file) as _)
    };
    let decoded = |source| {
        encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source)
            .read_to_end(&mut bytes)
    };
    source
        .and_then(decoded)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Reads a file of names, or those in a directory: its TSV files if it has any, else its PGN files.
fn read_openings(path: &Path) -> Result<OpeningNames> {
    let mut files = vec![path.to_owned()];
    if path.is_dir() {
        let entries = path
            .read_dir()
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        files = entries.with_context(|| format!("cannot read {}", path.display()))?;
        let is_a = |file: &PathBuf, ending: &str| {
            file.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(ending))
        };
        let ending = if files.iter().any(|file| is_a(file, "tsv")) {
            "tsv"
        } else {
            "pgn"
        };
        files.retain(|file| is_a(file, ending));
        files.sort();
    }
    let mut names = OpeningNames::default();
    for file in files {
        names
            .read(&read(&file)?)
            .map_err(|(line, why)| anyhow!("{}:{line}: {why}", file.display()))?;
    }
    ensure!(
        !names.is_empty(),
        "{} names no openings; expected Lichess TSV files or an eco.pgn",
        path.display()
    );
    Ok(names)
}
