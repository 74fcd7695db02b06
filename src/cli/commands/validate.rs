//! `chesstool validate`.

use anyhow::Result;
use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::cli::game_args::{GameArgs, Needs, ScopeArgs};
use crate::cli::global_args::OutputArgs;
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
    /// Count the findings by code
    #[arg(long)]
    statistics: bool,
    /// Print at most N findings; all are still counted
    #[arg(long, value_name = "N")]
    max_findings: Option<u64>,
    /// Do not search for the mistake that broke a game
    #[arg(long)]
    no_repair: bool,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    rules: RuleArgs,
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
        batch.summary.add_findings(record.findings());
        batch.findings.add(record);
    }
}

impl ValidateCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let needs = Needs {
            wanted: Wanted::Either,
            rules: self.rules.choice(),
            scope: self.scope,
            finds_repairs: !self.no_repair && self.max_findings != Some(0),
            ..Needs::default()
        };
        let job = self.input.resolve(needs, console)?;
        console.open(&self.output, &job.protected())?;

        let plan = ReportPlan::new(self.format, console.palette, self.max_findings);
        let mut printer = Printer::begin(&plan, &mut |text| console.print(text))?;
        let mut total = Summary::default();
        let mut files = 0;
        let pass = Pass::new(&job.origins, &job.settings, Wanted::Either).with_neighbour_rules();
        pass.run(
            || CheckedBatch::new(&plan),
            CheckedBatch::add,
            |batch| {
                if batch.is_last && batch.failure.is_none() {
                    files += 1;
                }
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
        self.close(&total, files, printed, plan.was_shortened(printed), console)
    }

    /// Prints the counts and the summary, where they do not get into a report for programs.
    fn close(
        &self,
        total: &Summary,
        files: u64,
        printed: Printed,
        was_shortened: bool,
        console: &mut Console,
    ) -> Result<()> {
        let is_for_people = self.format.entry().audience == Audience::People;
        let palette = if is_for_people {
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

        if is_for_people {
            console.print(&closing)?;
        } else {
            console.note(&closing);
        }
        Ok(())
    }
}
