//! `chesstool perft`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::{ArgGroup, Args, ValueHint};

use crate::analysis::{Engine, EngineCommand};
use crate::base::count_of;
use crate::chess::perft::{Perft, PerftTable};
use crate::chess::{Cpu, Language};
use crate::cli::args::{
    MoveArgs, OutputArgs, chosen_format, fen_arguments, one_of, read_seconds, start_position,
};
use crate::cli::console::{Console, has_waiting_input};
use crate::commands::{Counter, PerftMode, SuiteSummary, built_in_suite, read_roots};
use crate::pipeline::Work;
use crate::query::{QueryInput, Reporter};
use crate::report::perft::PerftFormat;

const EXAMPLES: &str = "\
Examples:
  chesstool perft 5
  chesstool perft 3 --divide \"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"
  chesstool perft 4 --suite perft.epd
  chesstool perft --engine ./my-engine
  chesstool perft 4 --suite perft.epd --engine ./my-engine";

const DEFAULT_HASH_MEGABYTES: usize = 64;
/// The least depth that gets a hash table by default. A shallower count takes less time than clearing one.
const MIN_DEPTH_TO_HASH: u8 = 6;
/// The depth for `--engine` if none is given. Even a slow engine counts it in seconds.
const DEFAULT_ENGINE_DEPTH: u8 = 4;

/// Count the legal move sequences of a given length, to test an engine
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mode").args(["divide", "details", "suite"]))]
pub(super) struct PerftCommand {
    /// Depth in half-moves. Without it, --engine runs a built-in suite
    #[arg(value_parser = clap::value_parser!(u8).range(..=100), required_unless_present = "engine")]
    depth: Option<u8>,
    /// The position to count from, or `-` to read it [default: startpos]
    #[arg(value_name = "FEN", conflicts_with = "suite")]
    fen: Vec<String>,
    /// Print a count for each first move, in Stockfish's format
    #[arg(long)]
    divide: bool,
    /// Count captures, castles, checks and so on, for each depth
    #[arg(long, conflicts_with = "variant")]
    details: bool,
    /// Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "moves")]
    suite: Option<PathBuf>,
    /// Find where this UCI engine's `go perft` goes wrong
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandName)]
    #[arg(conflicts_with_all = ["divide", "details", "variant"])]
    engine: Option<String>,
    /// How long to wait for each engine reply [default: 60]
    #[arg(long, value_name = "SECONDS", requires = "engine", value_parser = read_seconds)]
    engine_timeout: Option<Duration>,
    /// Size of the hash table; 0 for none [default: 64 from depth 6]
    #[arg(long, value_name = "MB")]
    hash: Option<usize>,
    #[command(flatten)]
    moves: MoveArgs,
    /// Output format: text or jsonl
    #[arg(long, value_name = "NAME", value_parser = one_of::<PerftFormat>(), hide_possible_values = true)]
    format: Option<PerftFormat>,
    #[command(flatten)]
    output: OutputArgs,
}

impl PerftCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let format = chosen_format(self.format, self.output.file())?.unwrap_or(PerftFormat::Text);
        let job = console.job(&self.moves.query(self.input()?))?;
        console.open(self.output.file(), &job.origins)?;
        if matches!(self.mode(), PerftMode::Suite) {
            console.out.outlast_reader();
        }
        let follower = self.moves.follower(Language::English);
        let threads = job.threads();
        let roots = read_roots(job, &follower)?;
        if self.hash.is_some_and(|size| size > 0) && self.moves.variant.is_some() {
            console.advise("note: --hash is only for chess, so this count uses no table");
        }

        let counter = Counter {
            perft: Perft {
                table: self.table()?,
                cpu: Cpu::chosen(),
            },
            depth: if self.takes_built_in_suite() {
                u8::MAX
            } else {
                self.depth()
            },
            format,
            follower,
            progress: console.errors.start_progress(&|| Work::Fractions),
            threads,
            palette: console.palette,
            out: &mut console.out,
            engine: self.start_engine()?,
        };
        let summary = counter.run(&roots, self.mode())?;
        if let Some(summary) =
            summary.filter(|_| format == PerftFormat::Text && !console.errors.is_quiet)
        {
            console.out.print(&self.describe(&summary))?;
        }

        // Reading standard input would hang a script that merely leaves it open.
        if self.suite.is_none() && self.fen.is_empty() && has_waiting_input() {
            console.advise("note: standard input was not read; for a FEN from there, add `-`, as in `chesstool perft 2 -`");
        }
        Ok(())
    }

    fn mode(&self) -> PerftMode {
        if self.suite.is_some() || self.takes_built_in_suite() {
            PerftMode::Suite
        } else if self.details {
            PerftMode::Details
        } else if self.divide {
            PerftMode::Divide
        } else {
            PerftMode::Total
        }
    }

    fn depth(&self) -> u8 {
        self.depth.unwrap_or(DEFAULT_ENGINE_DEPTH)
    }

    fn takes_built_in_suite(&self) -> bool {
        self.depth.is_none() && self.suite.is_none() && !self.moves.has_moves()
    }

    fn input(&self) -> Result<QueryInput> {
        Ok(match (&self.suite, &self.fen[..]) {
            (Some(path), _) => QueryInput::Path(path.clone()),
            (None, []) if self.takes_built_in_suite() => built_in_suite(),
            (None, []) => start_position(),
            (None, fields) => fen_arguments(fields)?,
        })
    }

    fn describe(&self, summary: &SuiteSummary) -> String {
        let counts = count_of(summary.checked, "count");
        let positions = count_of(summary.positions, "position");
        match (&self.engine, summary.wrong) {
            (None, wrong) => format!("Checked {counts} of {positions}: {wrong} wrong\n"),
            (Some(_), 0) => format!("The engine agrees: {counts} of {positions}.\n"),
            (Some(_), wrong) => {
                format!("The engine agrees: {counts} of {positions}. The file has {wrong} wrong.\n")
            }
        }
    }

    fn table(&self) -> Result<PerftTable> {
        let gains_from_table = self.depth() >= MIN_DEPTH_TO_HASH && !self.details;
        let megabytes = self.hash.unwrap_or(if gains_from_table {
            DEFAULT_HASH_MEGABYTES
        } else {
            0
        });
        PerftTable::new(megabytes)
            .map_err(|_| anyhow!("there is not enough memory for a hash table of {megabytes} MB"))
    }

    fn start_engine(&self) -> Result<Option<Engine>> {
        let Some(line) = &self.engine else {
            return Ok(None);
        };
        ensure!(self.depth() > 0, "--engine needs a depth of at least 1");
        let command = EngineCommand::parse(line, self.engine_timeout)?;
        Ok(Some(Engine::start(&command)?))
    }
}
