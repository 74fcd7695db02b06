//! `chesstool validate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::args::{
    BaselineArgs, CsvArgs, GameArgs, JudgeArgs, Needs, OutputArgs, RuleArgs, ScopeArgs,
    chosen_format, one_of,
};
use crate::cli::console::Console;
use crate::commands::Validation;
use crate::query::pass::{PassOptions, Wanted};
use crate::report::findings::FindingFormat;

const EXAMPLES: &str = "\
Examples:
  chesstool validate games.pgn
  chesstool validate --format github --deny warnings .
  chesstool validate --audit --write-baseline known.jsonl games.pgn
  chesstool validate --statistics --max-findings 0 archive.pgn.zst";

/// Report everything that is wrong in PGN, FEN and EPD files
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ValidateCommand {
    /// text, full, short, github, gitlab, sarif, junit, csv or jsonl
    #[arg(long, value_name = "NAME", value_parser = one_of::<FindingFormat>(), hide_possible_values = true)]
    format: Option<FindingFormat>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    csv: CsvArgs,
    /// Count the findings by code
    #[arg(long)]
    statistics: bool,
    /// Print at most N findings; all are still counted
    #[arg(long, value_name = "N")]
    max_findings: Option<u64>,
    /// Do not search for a repair of a game with a bad move
    #[arg(long)]
    no_repair: bool,
    /// Treat standard input as this file, for reports and settings
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    stdin_filename: Option<PathBuf>,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    input: GameArgs,
}

impl ValidateCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let format = chosen_format(self.format, self.output.file())?.unwrap_or(FindingFormat::Text);
        let mut job = self.input.resolve(self.needs()?, console)?;
        job.options = PassOptions::for_validation(Wanted::Either);
        job.side_files.extend(self.baseline.baseline.clone());
        let inputs = job.inputs();
        console.open(self.output.file(), &inputs)?;
        console.outlast_reader();
        let validation = Validation {
            format,
            style: self.csv.style(console.palette),
            max_findings: self.max_findings,
            counts_by_code: self.statistics,
            new_baseline: self.baseline.open_output(&inputs, console)?,
            known: self.baseline.known_findings(&job)?,
        };
        validation.run(job, console)
    }

    fn needs(&self) -> Result<Needs> {
        Ok(Needs {
            wanted: Wanted::Either,
            rules: self.rules.choice(),
            judge: self.judge.judge()?,
            stdin_name: self.stdin_filename.clone(),
            scope: self.scope,
            finds_repairs: !self.no_repair && self.max_findings != Some(0),
            ..Needs::default()
        })
    }
}
