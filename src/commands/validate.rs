//! `validate`: reports every finding, and sums them up.

use anyhow::{Context, Result};
use indicatif::HumanCount;

use super::Notes;
use super::doubtful_encoding::OnDoubtfulEncoding;
use super::driver::Visitor;
use super::output::Destination;
use crate::base::wording::count_of;
use crate::cli::console::{Console, Exit};
use crate::lint::Status;
use crate::pipeline::{SideFile, cannot_write};
use crate::query::Job;
use crate::query::record::{Body, Record};
use crate::report::findings::{
    Audience, Baseline, BatchFindings, FindingFormat, KnownFindings, Printed, Printer, ReportPlan,
};
use crate::report::{Style, printable, summary};
use crate::stats::{Merge, Summary};

/// The settings with which `validate` reports its findings.
pub(crate) struct Validation {
    pub(crate) format: FindingFormat,
    pub(crate) style: Style,
    pub(crate) max_findings: Option<u64>,
    /// Whether the findings are also counted by their codes.
    pub(crate) counts_by_code: bool,
    /// The findings of a baseline that is read or written.
    pub(crate) known: Option<KnownFindings>,
    pub(crate) new_baseline: Option<Destination>,
}

/// What a worker makes of one batch.
pub(super) struct CheckedBatch<'a> {
    summary: Summary,
    findings: BatchFindings<'a>,
}

impl Visitor for ReportPlan {
    type Output<'a> = CheckedBatch<'a>;

    const DESCRIBES_BAD_INPUT: bool = true;

    fn new_output(&self) -> CheckedBatch<'_> {
        CheckedBatch {
            summary: Summary::default(),
            findings: BatchFindings::new(self),
        }
    }

    fn visit_record(&self, record: &Record<'_>, batch: &mut CheckedBatch<'_>, _: &mut Notes) {
        match record.body {
            Body::Game(game) => batch.summary.add_game(game.checked()),
            Body::Position { findings, .. } => batch.summary.add_position(Status::of(findings)),
            _ => {}
        }
        batch.findings.add(record);
    }
}

impl Validation {
    pub(crate) fn run(mut self, mut job: Job, console: &mut Console) -> Result<()> {
        job.on_doubtful_encoding = OnDoubtfulEncoding::ShowFindings;
        let folder = std::env::current_dir().unwrap_or_default();
        let mut plan = ReportPlan::new(self.format, self.style, self.max_findings);
        if self.known.is_some() {
            plan = plan.with_baseline(folder.clone());
        }
        let mut printer = Printer::begin(&plan, &mut |text| console.print(text))?;
        let mut total = Summary::default();
        let mut files = 0;
        job.run(&plan, console, |batch, console| {
            let CheckedBatch {
                mut summary,
                mut findings,
            } = batch.output;
            let ends_file = batch.is_last && batch.failure.is_none();
            files += u64::from(ends_file);
            if let Some(known) = &mut self.known {
                findings.leave_out(known);
                if ends_file {
                    known.end_input(&batch.input.name, &folder);
                }
            }
            for finding in findings.findings() {
                summary.add_findings(std::slice::from_ref(finding));
            }
            if summary.errors.total() > 0 {
                console.raise(Exit::InputHasErrors);
            }
            total.merge(summary);
            printer.add(&findings, &mut |text| console.print(text))
        })?;
        let printed = printer.finish(&mut |text| console.print(text))?;
        let closing = self.closing(&total, files, printed, plan.was_shortened(printed), console);
        self.conclude(closing, console)
    }

    fn is_for_people(&self) -> bool {
        self.format.entry().audience == Audience::People
    }

    /// The text that ends the report: the counts by code and the summary.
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
        if explains_shortening || self.counts_by_code {
            closing += &summary::counts_by_code(total, palette);
        }
        if !console.is_quiet && files > 0 {
            closing += &summary::summary(total, files, printed, palette);
        }
        closing
    }

    /// Writes any new baseline, and prints the closing lines where they cannot get into a report for programs.
    fn conclude(self, mut closing: String, console: &mut Console) -> Result<()> {
        let is_for_people = self.is_for_people();
        if let Some(known) = self.known {
            let line = conclude_baseline(known, self.new_baseline, console)?;
            if !console.is_quiet && console.exit() != Exit::Failure {
                closing += &line;
            }
        }
        if is_for_people {
            console.print(&closing)?;
        } else {
            console.note(&closing);
        }
        Ok(())
    }
}

/// Writes the new baseline, if there is one, and returns a line for the summary.
fn conclude_baseline(
    known: KnownFindings,
    output: Option<Destination>,
    console: &mut Console,
) -> Result<String> {
    match known {
        KnownFindings::Reading { excused, gone, .. } => {
            let mut line = format!("Left out {} of the baseline", count_of(excused, "finding"));
            if gone > 0 {
                line += &format!(
                    "; it has {} more, which this run did not find",
                    HumanCount(gone)
                );
            }
            Ok(line + "\n")
        }
        KnownFindings::Writing(entries) => {
            let mut file = output.context("there is no file for the baseline")?;
            let line = format!(
                "Stored {} in {}\n",
                count_of(entries.len() as u64, "finding"),
                printable(file.name())
            );
            let text = Baseline::write(entries);
            SideFile::Baseline
                .check_size(text.len())
                .map_err(|error| cannot_write(file.name(), &error))?;
            file.write(text.as_bytes())?;
            console.commit_at_end(file);
            Ok(line)
        }
    }
}
