//! `chesstool validate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::baseline_args::{self, BaselineArgs};
use crate::cli::console::{Console, Exit};
use crate::cli::engine_args::{JudgeArgs, check_judge};
use crate::cli::game_args::{GameArgs, Needs, ScopeArgs};
use crate::cli::global_args::{CsvArgs, OutputArgs};
use crate::cli::rule_args::RuleArgs;
use crate::cli::values::one_of;
use crate::games::{Pass, Wanted};
use crate::lint::Status;
use crate::report::findings::{
    Audience, BatchFindings, FindingFormat, Printed, Printer, ReportPlan,
};
use crate::report::{Body, Record, summary};
use crate::stats::{Merge, Summary};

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
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<FindingFormat>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: FindingFormat,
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
    /// Do not search for the mistake that broke a game
    #[arg(long)]
    no_repair: bool,
    /// Report standard input as this file, and apply its settings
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

/// What a worker makes of one batch.
struct CheckedBatch<'a> {
    summary: Summary,
    findings: BatchFindings<'a>,
}

impl<'a> CheckedBatch<'a> {
    fn new(plan: &'a ReportPlan) -> Self {
        Self {
            summary: Summary::default(),
            findings: BatchFindings::new(plan),
        }
    }

    fn add(record: &Record<'_>, batch: &mut Self) {
        match record.body {
            Body::Game(game) => batch.summary.add_game(game.checked()),
            Body::Position { findings, .. } => batch.summary.add_position(Status::of(findings)),
            _ => {}
        }
        batch.findings.add(record);
    }

    /// Only once those of a baseline have been left out.
    fn count_findings(&mut self) {
        for finding in self.findings.findings() {
            self.summary.add_findings(std::slice::from_ref(finding));
        }
    }
}

impl ValidateCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let mut known = self.baseline.known_findings()?;
        let job = self.input.resolve(self.needs()?, console)?;
        let mut protected = job.protected();
        protected.extend(self.baseline.input());
        console.open(&self.output, &protected)?;
        console.note_if_misnamed(&self.output, self.format);
        let new_baseline = self.baseline.open_output(&protected, console)?;

        let folder = std::env::current_dir().unwrap_or_default();
        let mut plan = ReportPlan::new(
            self.format,
            self.csv.style(console.palette),
            self.max_findings,
        );
        if known.is_some() {
            plan = plan.with_baseline(folder.clone());
        }
        let mut printer = Printer::begin(&plan, &mut |text| console.print(text))?;
        let mut total = Summary::default();
        let mut files = 0;
        let pass = Pass::new(&job.origins, &job.settings, Wanted::Either).with_neighbour_rules();
        pass.run(
            || CheckedBatch::new(&plan),
            CheckedBatch::add,
            |mut batch| {
                check_judge(&job.settings.judge)?;
                let ends_file = batch.is_last && batch.failure.is_none();
                files += u64::from(ends_file);
                if let Some(known) = &mut known {
                    batch.output.findings.leave_out(known);
                    if ends_file {
                        known.end_input(&batch.input.name, &folder);
                    }
                }

                batch.output.count_findings();
                if batch.output.summary.errors.total() > 0 {
                    console.raise(Exit::InputHasErrors);
                }
                printer.add(&batch.output.findings, &mut |text| console.print(text))?;
                console.report_failure(&batch);
                total.merge(batch.output.summary);
                Ok(())
            },
        )?;

        let printed = printer.finish(&mut |text| console.print(text))?;
        let mut closing =
            self.closing(&total, files, printed, plan.was_shortened(printed), console);
        if let Some(known) = known {
            let line = baseline_args::conclude(known, new_baseline, console)?;
            if !console.is_quiet && console.exit() != Exit::Failure {
                closing += &line;
            }
        }
        // It must not get into a report for programs.
        if self.is_for_people() {
            console.print(&closing)?;
        } else {
            console.note(&closing);
        }
        Ok(())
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

    fn is_for_people(&self) -> bool {
        self.format.entry().audience == Audience::People
    }

    /// The counts and the summary.
    fn closing(
        &self,
        total: &Summary,
        files: u64,
        printed: Printed,
        was_shortened: bool,
        console: &Console,
    ) -> String {
        let palette = if self.is_for_people() {
            console.palette
        } else {
            console.error_palette
        };
        let explains_shortening = was_shortened && !console.is_quiet;

        let mut closing = String::new();
        if explains_shortening {
            closing.push('\n');
        }
        if explains_shortening || self.statistics {
            closing += &summary::counts_by_code(total, palette);
        }
        if !console.is_quiet && files > 0 {
            closing += &summary::summary(total, files, printed, palette);
        }

        closing
    }
}
