//! `chesstool perft`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};

use crate::chess::perft::{self, Details, Table};
use crate::chess::{Cpu, Position, State};
use crate::cli::console::{Console, Exit};
use crate::cli::engine_args::{engine_command, read_seconds};
use crate::cli::global_args::OutputArgs;
use crate::cli::perft_roots::{Root, read_roots};
use crate::cli::position_args::{MoveArgs, fen_arguments, files_of_positions, start_position};
use crate::cli::values::one_of;
use crate::engine::{Comparison, Engine};
use crate::notation::{Fen, Language, Notation, Speller, UciCastling, expected_counts};
use crate::pipeline::{Origin, Progress};
use crate::report::perft::Format;
use crate::report::printable;
use crate::wording::count_of;

const EXAMPLES: &str = "\
Examples:
  chesstool perft 5
  chesstool perft 3 --divide \"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"
  chesstool perft 4 --suite perft.epd
  chesstool perft 4 --engine ./my-engine";

const DEFAULT_HASH_MEGABYTES: usize = 64;
/// A shallower tree is counted sooner than a table of the default size is cleared.
const MIN_DEPTH_TO_HASH: u8 = 6;

/// Count the leaves of the move tree
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mode").args(["divide", "details", "suite", "engine"]))]
pub(super) struct PerftCommand {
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

impl PerftCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let origins = self.origins()?;
        console.open(&self.output, &origins)?;
        let roots = read_roots(&origins, &self.moves, console)?;

        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(console.threads.get())
            .build()
            .context("cannot start the threads")?;
        let mut counting = Counting {
            args: self,
            counter: perft::Perft {
                table: self.table()?,
                cpu: Cpu::chosen(),
            },
            progress: console.show_progress(Progress::of_shares),
            console,
        };
        pool.install(|| match &roots[..] {
            _ if self.suite.is_some() => counting.check_suite(&roots),
            [] => Ok(()),
            [root] => counting.count(&root.line),
            _ => bail!("perft takes one position; `--suite` takes a file of many"),
        })
    }

    fn origins(&self) -> Result<Vec<Origin>> {
        Ok(match (&self.suite, &self.fen[..]) {
            (Some(path), _) => files_of_positions(path),
            (None, []) => vec![start_position()],
            (None, fields) => vec![fen_arguments(fields)?],
        })
    }

    fn table(&self) -> Result<Table> {
        let gains_from_table = self.depth >= MIN_DEPTH_TO_HASH && !self.details;
        let megabytes = self.hash.unwrap_or(if gains_from_table {
            DEFAULT_HASH_MEGABYTES
        } else {
            0
        });
        Table::new(megabytes)
            .map_err(|_| anyhow!("there is not enough memory for a hash table of {megabytes} MB"))
    }

    fn start_engine(&self, command: &str, speller: Speller) -> Result<Engine> {
        let command = engine_command(command, self.engine_timeout)?;
        let is_chess960 = speller.castling == UciCastling::KingTakesRook;
        Ok(Engine::start(&command, is_chess960)?)
    }
}

/// Counts, and prints each figure as soon as it is known.
struct Counting<'a> {
    args: &'a PerftCommand,
    counter: perft::Perft,
    progress: Progress,
    console: &'a mut Console,
}

impl Counting<'_> {
    fn count(&mut self, line: &[State]) -> Result<()> {
        let args = self.args;
        let position = &line[line.len() - 1].position;
        let speller = args.moves.speller(line, Language::English);
        if let Some(command) = &args.engine {
            self.compare_with_engine(command, line, speller)
        } else if args.details {
            self.print_details(position)
        } else if args.divide {
            self.divide(position, speller)
        } else {
            let nodes = self
                .counter
                .count(position, args.depth, |share| self.progress.add_share(share))?;
            Ok(self.console.print(&args.format.count(args.depth, nodes))?)
        }
    }

    fn compare_with_engine(
        &mut self,
        command: &str,
        line: &[State],
        speller: Speller,
    ) -> Result<()> {
        let PerftCommand { depth, format, .. } = *self.args;
        ensure!(depth > 0, "--engine needs a depth of at least 1");
        let engine = self.args.start_engine(command, speller)?;
        let mut comparison = Comparison {
            engine,
            perft: &self.counter,
            speller,
        };
        let text = match comparison.run(line.to_vec(), depth)? {
            Ok(nodes) => format.agreement(depth, nodes),
            Err(difference) => {
                self.console.raise(Exit::InputHasErrors);
                format.difference(&difference, self.console.palette)
            }
        };
        Ok(self.console.print(&text)?)
    }

    fn print_details(&mut self, position: &Position) -> Result<()> {
        for depth in 1..=self.args.depth {
            // The last depth takes nearly all of the time.
            let weight = if depth == self.args.depth { 1.0 } else { 0.0 };
            let details = Details::count(position, depth, &|share| {
                self.progress.add_share(weight * share);
            });
            self.console.print(&self.args.format.details(&details))?;
        }
        Ok(())
    }

    fn divide(&mut self, position: &Position, speller: Speller) -> Result<()> {
        let PerftCommand { depth, format, .. } = *self.args;
        if depth == 0 {
            return Ok(self.console.print(&format.divided_total(depth, 1))?);
        }

        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|&played| speller.spell(Notation::Uci, position, played));
        let weight = 1.0 / moves.len() as f64;
        let mut total: u128 = 0;
        for played in moves {
            let add_share = |share| self.progress.add_share(weight * share);
            let nodes = self
                .counter
                .count(&position.play(played), depth - 1, add_share)?;
            total = total.checked_add(nodes).ok_or(perft::Overflow)?;
            let uci = speller.spell(Notation::Uci, position, played);
            self.console.print(&format.divided_move(&uci, nodes))?;
        }
        Ok(self.console.print(&format.divided_total(depth, total))?)
    }

    fn check_suite(&mut self, roots: &[Root]) -> Result<()> {
        let mut checked = 0;
        let mut wrong = 0;
        for root in roots {
            for (depth, expected) in self.counts_to_check(root) {
                checked += 1;
                if !self.check_count(root, depth, expected)? {
                    wrong += 1;
                }
            }
            self.progress.add_share(1.0 / roots.len() as f64);
        }

        if checked == 0 {
            ensure!(
                self.console.exit() != Exit::Success,
                "the suite has no count of depth {} or less",
                self.args.depth
            );
        } else if self.args.format == Format::Text && !self.console.is_quiet {
            let counts = count_of(checked, "count");
            let positions = count_of(roots.len() as u64, "position");
            self.console
                .print(&format!("Checked {counts} of {positions}: {wrong} wrong\n"))?;
        }
        Ok(())
    }

    /// Each depth that is within reach, with the count that the suite expects.
    fn counts_to_check(&mut self, root: &Root) -> Vec<(u8, u128)> {
        match expected_counts(&root.text) {
            Ok(counts) => counts
                .into_iter()
                .filter(|&(depth, _)| depth <= self.args.depth)
                .collect(),
            Err(why) => {
                let message = format!("{}:{}: {why}", root.file, root.line_number);
                self.console.raise(Exit::InputHasErrors);
                self.console.note(&format!("{}\n", printable(&message)));
                Vec::new()
            }
        }
    }

    /// Says whether the count is right.
    fn check_count(&mut self, root: &Root, depth: u8, expected: u128) -> Result<bool> {
        let state = root.line[0];
        let nodes = self.counter.count(&state.position, depth, |_| {})?;
        if nodes != expected {
            self.console.raise(Exit::InputHasErrors);
        }
        let place = (root.file.as_str(), root.line_number);
        self.console.print(&self.args.format.suite_count(
            place,
            Fen(state),
            depth,
            expected,
            nodes,
        ))?;
        Ok(nodes == expected)
    }
}
