//! `chesstool validate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::args::{
    CsvArgs, GameArgs, JudgeArgs, OutputArgs, RULES_HEADING, RuleArgs, ScopeArgs, chosen_format,
    one_of,
};
use crate::cli::console::Console;
use crate::commands::{Validated, Validation};
use crate::query::{Query, Wanted};
use crate::report::findings::{Audience, FindingFormat};
use crate::report::{Palette, summary};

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

#[derive(Args)]
#[command(next_help_heading = RULES_HEADING)]
struct BaselineArgs {
    /// Report only the findings that are not in this baseline file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    baseline: Option<PathBuf>,
    /// Save all findings as a baseline file, and report none
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["baseline", "shard"])]
    write_baseline: Option<PathBuf>,
}

impl ValidateCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let format = chosen_format(self.format, self.output.file())?.unwrap_or(FindingFormat::Text);
        let mut job = console.job(&self.query()?)?;
        job.side_files.extend(self.baseline.baseline.clone());
        console.open(self.output.file(), &job.inputs())?;
        let validation = Validation {
            format,
            style: self.csv.style(console.palette),
            max_findings: self.max_findings,
            baseline: self.baseline.baseline.clone(),
            new_baseline: self.baseline.write_baseline.clone(),
        };
        let validated = validation.run(job, &mut console.out)?;

        // The closing lines must not get into a report for programs.
        if format.entry().audience == Audience::People {
            let closing = self.closing(&validated, console.palette, console);
            console.out.print(&closing)?;
        } else {
            let closing = self.closing(&validated, console.errors.palette, console);
            console.errors.print(&closing);
        }
        Ok(())
    }

    fn query(&self) -> Result<Query> {
        let mut query = Query {
            wanted: Wanted::Either,
            rules: self.rules.choice(),
            stdin_name: self.stdin_filename.clone(),
            deep: self.scope.deep,
            finds_repairs: !self.no_repair && self.max_findings != Some(0),
            keeps_names: true,
            ..self.input.query()?
        };
        self.judge.apply(&mut query);
        Ok(query)
    }

    /// The text that ends the report: the counts by code, the summary, and what became of the baseline.
    fn closing(&self, validated: &Validated, palette: Palette, console: &Console) -> String {
        let (total, files) = (&validated.total, validated.files);
        let is_quiet = console.errors.is_quiet;
        let explains_shortening = validated.was_shortened && !is_quiet;
        let mut closing = String::new();
        if explains_shortening {
            closing.push('\n');
        }
        if explains_shortening || self.statistics {
            closing += &summary::counts_by_code(total, palette);
        }
        if !is_quiet && files > 0 {
            closing += &summary::summary(total, files, validated.printed, palette);
        }
        if !is_quiet && !console.out.diagnostics.has_failed() {
            closing.extend(validated.baseline_line.as_deref());
        }
        closing
    }
}
