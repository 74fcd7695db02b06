//! `chesstool perft`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};

use crate::chess::Cpu;
use crate::chess::perft::{Details, Overflow, Perft, Table};
use crate::cli::console::Console;
use crate::cli::engine_args::{engine_command, read_seconds};
use crate::cli::global_args::OutputArgs;
use crate::cli::move_args::MoveArgs;
use crate::cli::perft_counter::Counter;
use crate::cli::perft_roots::{Root, read_roots};
use crate::cli::perft_suite::{SuiteCheck, built_in_suite};
use crate::cli::position_args::{fen_arguments, files_of_positions, start_position};
use crate::cli::values::one_of;
use crate::engine::Engine;
use crate::notation::{Language, Notation, Speller};
use crate::pipeline::{Origin, Progress, has_waiting_input};
use crate::play::GameState;
use crate::report::perft::Format;

const EXAMPLES: &str = "\
Examples:
  chesstool perft 5
  chesstool perft 3 --divide \"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"
  chesstool perft 4 --suite perft.epd
  chesstool perft --engine ./my-engine
  chesstool perft 4 --suite perft.epd --engine ./my-engine";

const DEFAULT_HASH_MEGABYTES: usize = 64;
/// A shallower tree is counted sooner than a table of the default size is cleared.
const MIN_DEPTH_TO_HASH: u8 = 6;
/// Even a slow engine counts this in seconds.
const DEFAULT_ENGINE_DEPTH: u8 = 4;

/// Count the leaves of the move tree
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mode").args(["divide", "details", "suite"]))]
pub(super) struct PerftCommand {
    /// In half-moves. With only --engine, a built-in suite is checked
    #[arg(value_parser = clap::value_parser!(u8).range(..=100), required_unless_present = "engine")]
    depth: Option<u8>,
    /// The position to count from, or `-` to read it [default: startpos]
    #[arg(value_name = "FEN", conflicts_with = "suite")]
    fen: Vec<String>,
    /// A count for each first move, in Stockfish's format
    #[arg(long)]
    divide: bool,
    /// Captures, castles, checks and so on, for each depth
    #[arg(long, conflicts_with = "variant")]
    details: bool,
    /// Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "moves")]
    suite: Option<PathBuf>,
    /// Find where this UCI engine's `go perft` goes wrong
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandName)]
    #[arg(conflicts_with_all = ["divide", "details", "variant"])]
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
        let mut counter = Counter {
            perft: Perft {
                table: self.table()?,
                cpu: Cpu::chosen(),
            },
            format: self.format,
            progress: console.show_progress(Progress::of_shares),
            console,
        };
        pool.install(|| match &roots[..] {
            [] => Ok(()),
            _ if self.suite.is_some() || self.takes_built_in_suite() => {
                self.check_suite(&roots, &mut counter)
            }
            [root] => self.count(root, &mut counter),
            _ => bail!("perft takes one position; `--suite` takes a file of many"),
        })?;

        // To read it would hang a script that merely leaves it open.
        if self.suite.is_none() && self.fen.is_empty() && !console.is_quiet && has_waiting_input() {
            console.note("note: standard input was not read; for a FEN from there, add `-`, as in `chesstool perft 2 -`\n");
        }
        Ok(())
    }

    fn depth(&self) -> u8 {
        self.depth.unwrap_or(DEFAULT_ENGINE_DEPTH)
    }

    fn takes_built_in_suite(&self) -> bool {
        self.depth.is_none() && self.suite.is_none() && !self.moves.has_moves()
    }

    fn origins(&self) -> Result<Vec<Origin>> {
        Ok(match (&self.suite, &self.fen[..]) {
            (Some(path), _) => files_of_positions(path),
            (None, []) if self.takes_built_in_suite() => vec![built_in_suite()],
            (None, []) => vec![start_position()],
            (None, fields) => vec![fen_arguments(fields)?],
        })
    }

    fn table(&self) -> Result<Table> {
        let gains_from_table = self.depth() >= MIN_DEPTH_TO_HASH && !self.details;
        let megabytes = self.hash.unwrap_or(if gains_from_table {
            DEFAULT_HASH_MEGABYTES
        } else {
            0
        });
        Table::new(megabytes)
            .map_err(|_| anyhow!("there is not enough memory for a hash table of {megabytes} MB"))
    }

    fn start_engine(&self) -> Result<Option<Engine>> {
        let Some(line) = &self.engine else {
            return Ok(None);
        };
        ensure!(self.depth() > 0, "--engine needs a depth of at least 1");
        let command = engine_command(line, self.engine_timeout)?;
        Ok(Some(Engine::start(&command)?))
    }

    fn check_suite(&self, roots: &[Root], counter: &mut Counter<'_>) -> Result<()> {
        let check = SuiteCheck {
            max_depth: if self.takes_built_in_suite() {
                u8::MAX
            } else {
                self.depth()
            },
            engine: self.start_engine()?,
            moves: &self.moves,
            counter,
        };
        check.run(roots)
    }

    fn count(&self, root: &Root, counter: &mut Counter<'_>) -> Result<()> {
        let depth = self.depth();
        let speller = self.moves.speller(&root.line, Language::English);
        if let Some(mut engine) = self.start_engine()? {
            if let Some(nodes) = counter.compare(&mut engine, &root.line, depth, speller)? {
                counter
                    .console
                    .print(&self.format.agreement(depth, nodes))?;
            }
            Ok(())
        } else if self.details {
            self.print_details(root, counter)
        } else if self.divide {
            self.print_divided(&root.state, speller, counter)
        } else {
            let nodes = counter.count(&root.state, depth, 1.0)?;
            Ok(counter.console.print(&self.format.count(depth, nodes))?)
        }
    }

    fn print_details(&self, root: &Root, counter: &mut Counter<'_>) -> Result<()> {
        let Some(state) = root.state.as_chess() else {
            unreachable!("--details conflicts with --variant")
        };
        let progress = &counter.progress;
        for depth in 1..=self.depth() {
            // The last depth takes nearly all of the time.
            let weight = if depth == self.depth() { 1.0 } else { 0.0 };
            let details = Details::count(&state.position, depth, &|share| {
                progress.add_share(weight * share);
            });
            counter.console.print(&self.format.details(&details))?;
        }
        Ok(())
    }

    fn print_divided(
        &self,
        state: &GameState,
        speller: Speller,
        counter: &mut Counter<'_>,
    ) -> Result<()> {
        let depth = self.depth();
        if depth == 0 {
            return Ok(counter
                .console
                .print(&self.format.divided_total(depth, 1))?);
        }

        let mut children = BTreeMap::new();
        for played in state.legal_moves() {
            children.insert(
                state.spell(played, Notation::Uci, speller).to_string(),
                state.play(played),
            );
        }
        let weight = 1.0 / children.len() as f64;
        let mut total: u128 = 0;
        for (uci, child) in children {
            let nodes = counter.count(&child, depth - 1, weight)?;
            total = total.checked_add(nodes).ok_or(Overflow)?;
            counter
                .console
                .print(&self.format.divided_move(&uci, nodes))?;
        }
        Ok(counter
            .console
            .print(&self.format.divided_total(depth, total))?)
    }
}
