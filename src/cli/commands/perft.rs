//! `chesstool perft`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};

use crate::chess::perft::{self, Details, Table};
use crate::chess::{Cpu, State};
use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::{Console, Exit};
use crate::cli::page::{self, Page};
use crate::cli::position_input::{MoveArgs, Reached, fen_arguments, position_survey};
use crate::cli::values::one_of;
use crate::engine::{Comparison, Engine};
use crate::notation::{Fen, Language, Notation, UciCastling, expected_counts};
use crate::pipeline::{Origin, Progress, Record, Wanted, find_inputs};
use crate::report::count_of;
use crate::report::findings::Full;
use crate::report::perft::Format;

const EXAMPLES: &str = "\
Examples:
  chesstool perft 5
  chesstool perft 3 --divide \"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"
  chesstool perft 4 --suite perft.epd
  chesstool perft 4 --engine ./my-engine";

const DEFAULT_HASH_MEGABYTES: usize = 64;
/// A shallower tree is counted sooner than a table of the default size is cleared.
const LEAST_DEPTH_TO_HASH: u8 = 6;

/// Count the leaves of the move tree
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mode").args(["divide", "details", "suite", "engine"]))]
pub(in crate::cli) struct Perft {
    /// In half-moves
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    depth: u8,
    /// The position to count from [default: startpos]
    #[arg(value_name = "FEN", conflicts_with = "suite")]
    fen: Vec<String>,
    /// A count for each first move, in Stockfish's format
    #[arg(long)]
    divide: bool,
    /// Captures, castles, checks and so on, for each depth
    #[arg(long)]
    details: bool,
    /// Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "moves")]
    suite: Option<PathBuf>,
    /// Find where this UCI engine's `go perft` goes wrong
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandName)]
    engine: Option<String>,
    /// How long to wait for each of its answers [default: 60]
    #[arg(long, value_name = "SECONDS", requires = "engine", value_parser = read_seconds)]
    engine_timeout: Option<Duration>,
    /// Size of the hash table; 0 for none [default: 64 from depth 6]
    #[arg(long, value_name = "MB")]
    hash: Option<usize>,
    #[command(flatten)]
    moves: MoveArgs,
    /// text or jsonl
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<Format>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
}

fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds above 0")
}

/// A line of input that holds a position.
struct Root {
    /// The states up to the one to count from.
    line: Vec<State>,
    /// The file and the line number.
    place: (String, u64),
    text: String,
}

impl Perft {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let roots = self.read_roots(global, console)?;
        let megabytes =
            self.hash
                .unwrap_or(if self.depth >= LEAST_DEPTH_TO_HASH && !self.details {
                    DEFAULT_HASH_MEGABYTES
                } else {
                    0
                });
        let table = Table::new(megabytes).map_err(|_| {
            anyhow!("there is not enough memory for a hash table of {megabytes} MB")
        })?;
        let counter = perft::Perft {
            table,
            cpu: Cpu::chosen(),
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(global.threads().get())
            .build()
            .context("cannot start the threads")?;
        let progress = console.progress(Progress::of_shares);
        pool.install(|| match &roots[..] {
            _ if self.suite.is_some() => self.check_suite(&roots, &counter, &progress, console),
            [] => Ok(()),
            [root] => self.count(&root.line, &counter, &progress, console),
            _ => bail!("perft takes one position; `--suite` takes a file of many"),
        })?;
        progress.finish();
        Ok(())
    }

    /// The positions that can be played from. The findings on the others are printed.
    fn read_roots(&self, global: &Global, console: &mut Console) -> Result<Vec<Root>> {
        let origins = match (&self.suite, &self.fen[..]) {
            (Some(path), _) => {
                find_inputs(std::slice::from_ref(path), Wanted::Positions, |_| false)
            }
            (None, []) => vec![fen_arguments(&["startpos".into()])?],
            (None, [only]) if only == "-" => vec![Origin::StandardInput],
            (None, fields) => vec![fen_arguments(fields)?],
        };
        console.open(&self.output, &origins)?;
        let mut survey = position_survey(origins, global, console);
        survey.reading.threads = std::num::NonZero::<usize>::MIN;
        let (full, mut roots) = (Full(console.error_palette), Vec::new());
        let render = |record: &Record<'_>, page: &mut Page<Vec<Root>>| {
            let Some(Reached { line, findings }) =
                Reached::from(record, &self.moves, Language::English)
            else {
                return page.note(record, record.findings(), &full);
            };
            page.note(record, &findings, &full);
            let place = (
                record.source.input.name.clone(),
                record.source.locate(record.span.start()).line,
            );
            let text = record.source.text.decode(record.span).into_owned();
            page.own.extend((!line.is_empty()).then(|| Root {
                line: line.into_owned(),
                place,
                text,
            }));
        };
        page::run(&survey, console, render, |_, chunk| {
            roots.extend(chunk.output.own);
            Ok(())
        })?;
        ensure!(
            !roots.is_empty() || console.exit() != Exit::Success,
            "the input holds no position"
        );
        Ok(roots)
    }

    fn count(
        &self,
        line: &[State],
        counter: &perft::Perft,
        progress: &Progress,
        console: &mut Console,
    ) -> Result<()> {
        let (depth, position) = (self.depth, &line[line.len() - 1].position);
        let speller = self.moves.speller(&line[0], Language::English);
        if let Some(command) = &self.engine {
            ensure!(depth > 0, "--engine needs a depth of at least 1");
            let engine =
                self.start_engine(command, speller.castling == UciCastling::KingTakesRook)?;
            let outcome = Comparison {
                engine,
                perft: counter,
                speller,
            }
            .run(line.to_vec(), depth)?;
            console.raise(if outcome.is_ok() {
                Exit::Success
            } else {
                Exit::InputHasErrors
            });
            let palette = console.palette;
            console.print(&outcome.map_or_else(
                |found| self.format.difference(&found, palette),
                |nodes| self.format.agreement(depth, nodes),
            ))?;
        } else if self.details {
            for ply in 1..=depth {
                let details = Details::count(position, ply, &|share| {
                    progress.add_share(if ply == depth { share } else { 0.0 })
                });
                console.print(&self.format.details(&details))?;
            }
        } else if self.divide {
            let moves = position.legal_moves().into_iter().filter(|_| depth > 0);
            let mut moves: Vec<_> = moves
                .map(|played| (speller.spell(Notation::Uci, position, played), played))
                .collect();
            moves.sort_by(|one, other| one.0.cmp(&other.0));
            let mut total = u128::from(depth == 0);
            for (uci, played) in &moves {
                let nodes = counter.count(&position.play(*played), depth - 1, |share| {
                    progress.add_share(share / moves.len() as f64);
                })?;
                total = total.checked_add(nodes).ok_or(perft::Overflow)?;
                console.print(&self.format.divided_move(uci, nodes))?;
            }
            console.print(&self.format.divided_total(depth, total))?;
        } else {
            console.print(&self.format.count(
                depth,
                counter.count(position, depth, |share| progress.add_share(share))?,
            ))?;
        }
        Ok(())
    }

    fn start_engine(&self, command: &str, is_chess960: bool) -> Result<Engine> {
        // A path with spaces or backslashes needs no quotes if it stands alone.
        let words = if std::path::Path::new(command).is_file() {
            Some(vec![command.into()])
        } else {
            shlex::split(command)
        };
        let Some([program, arguments @ ..]) = words.as_deref() else {
            bail!("--engine needs a command, with its quotes closed")
        };
        Ok(Engine::start(
            program,
            arguments,
            self.engine_timeout.unwrap_or(Duration::from_secs(60)),
            is_chess960,
        )?)
    }

    fn check_suite(
        &self,
        roots: &[Root],
        counter: &perft::Perft,
        progress: &Progress,
        console: &mut Console,
    ) -> Result<()> {
        let (mut checked, mut wrong) = (0, 0);
        for Root {
            line,
            place: (file, number),
            text,
        } in roots
        {
            let counts = expected_counts(text).unwrap_or_else(|why| {
                console.raise(Exit::InputHasErrors);
                console.note(
                    &(crate::report::printable(&format!("{file}:{number}: {why}")).into_owned()
                        + "\n"),
                );
                Vec::new()
            });
            for (depth, expected) in counts.into_iter().filter(|&(depth, _)| depth <= self.depth) {
                let nodes = counter.count(&line[0].position, depth, |_| {})?;
                (checked, wrong) = (checked + 1, wrong + u64::from(nodes != expected));
                console.raise(if nodes == expected {
                    Exit::Success
                } else {
                    Exit::InputHasErrors
                });
                console.print(&self.format.suite_count(
                    (file, *number),
                    Fen(line[0]),
                    depth,
                    expected,
                    nodes,
                ))?;
            }
            progress.add_share(1.0 / roots.len() as f64);
        }
        ensure!(
            checked > 0 || console.exit() != Exit::Success,
            "the suite has no count of depth {} or less",
            self.depth
        );
        if self.format == Format::Text && !console.is_quiet && checked > 0 {
            console.print(&format!(
                "Checked {} of {}: {wrong} wrong\n",
                count_of(checked, "count"),
                count_of(roots.len() as u64, "position")
            ))?;
        }
        Ok(())
    }
}
