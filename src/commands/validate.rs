//! `validate`: reports every finding, and sums them up.

use std::path::{Path, PathBuf};

use super::Notes;
use super::driver::Visitor;
use super::output::{Destination, Output};
use crate::base::{Error, HumanCount, Merge, Result, count_of, ensure};
use crate::lint::Status;
use crate::pipeline::{Origin, SideFile};
use crate::query::{Body, Job, OnDoubtfulEncoding, Record};
use crate::report::findings::{
    Baseline, BaselineEntry, BatchFindings, FindingFormat, KnownFindings, Printed, Printer,
    ReportPlan,
};
use crate::report::{Style, printable};
use crate::stats::Summary;

/// The settings with which `validate` reports its findings.
pub(crate) struct Validation {
    pub(crate) format: FindingFormat,
    pub(crate) style: Style,
    pub(crate) max_findings: Option<u64>,
    /// A file of the findings that are to be left out.
    pub(crate) baseline: Option<PathBuf>,
    /// The file in which all findings are stored, instead of being reported.
    pub(crate) new_baseline: Option<PathBuf>,
}

/// What `validate` has found.
pub(crate) struct Validated {
    pub(crate) total: Summary,
    /// How many inputs were read to their end.
    pub(crate) files: u64,
    pub(crate) printed: Printed,
    /// Whether findings were left out to keep the report short.
    pub(crate) was_shortened: bool,
    /// What became of the baseline, in words.
    pub(crate) baseline_line: Option<String>,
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
    pub(crate) fn run(&self, mut job: Job, out: &mut Output) -> Result<Validated> {
        out.outlast_reader();
        let open = |path| out.open_other("--write-baseline", path, &job.inputs());
        let new_baseline = self.new_baseline.as_deref().map(open).transpose()?;
        let mut known = self.known_findings(&job)?;
        job.options.compares_neighbours = true;
        job.on_doubtful_encoding = OnDoubtfulEncoding::ShowFindings;
        let folder = std::env::current_dir().unwrap_or_default();
        let mut plan = ReportPlan::new(self.format, self.style, self.max_findings);
        if known.is_some() {
            plan = plan.with_baseline(folder.clone());
        }
        let mut printer = Printer::begin(&plan, &mut |text| out.print(text))?;
        let mut total = Summary::default();
        let mut files = 0;
        job.run(&plan, |batch| {
            let (mut summary, mut findings) = (batch.output.summary, batch.output.findings);
            let ends_file = batch.is_last && batch.failure.is_none();
            files += u64::from(ends_file);
            if let Some(known) = &mut known {
                findings.leave_out(known);
                if ends_file {
                    known.end_input(&batch.input.name, &folder);
                }
            }
            for finding in findings.findings() {
                summary.add_findings(std::slice::from_ref(finding));
            }
            if summary.errors.total() > 0 {
                job.diagnostics.found_errors();
            }
            total.merge(summary);
            printer.add(&findings, &mut |text| out.print(text))
        })?;
        let printed = printer.finish(&mut |text| out.print(text))?;
        let conclude = |known| conclude_baseline(known, new_baseline, out);
        Ok(Validated {
            total,
            files,
            printed,
            was_shortened: plan.was_shortened(printed),
            baseline_line: known.map(conclude).transpose()?,
        })
    }

    /// The findings that stay out of the report of a job.
    fn known_findings(&self, job: &Job) -> Result<Option<KnownFindings>> {
        if let Some(path) = &self.new_baseline {
            return Ok(Some(KnownFindings::Writing(kept_entries(path, job)?)));
        }
        let Some(path) = &self.baseline else {
            return Ok(None);
        };
        let text = SideFile::Baseline.read(path)?;
        let baseline =
            Baseline::parse(&String::from_utf8_lossy(&text)).map_err(Error::in_file(path))?;
        Ok(Some(KnownFindings::reading(baseline)))
    }
}

/// The entries that stay when the baseline at `path` is written again.
fn kept_entries(path: &Path, job: &Job) -> Result<Vec<BaselineEntry>> {
    if !path.is_file() {
        return Ok(Vec::new());
    }
    // `--write-baseline games.pgn more.pgn` would otherwise overwrite the first file of games.
    let old = SideFile::Baseline.read(path)?;
    ensure!(
        old.trim_ascii().is_empty() || Baseline::looks_like_baseline(&old),
        BadFile,
        "{} is no baseline, so it is not replaced; delete it, or name another file",
        path.display()
    );

    let mut read: Vec<String> = job.origins.iter().map(Origin::name).collect();
    let stdin_name = job.settings.reading.stdin_name.as_ref();
    read.extend(stdin_name.map(|name| name.to_string_lossy().into_owned()));
    Ok(Baseline::entries_of_other_files(
        &String::from_utf8_lossy(&old),
        &read,
        &std::env::current_dir().unwrap_or_default(),
    ))
}

/// Writes the new baseline, if there is one, and returns a line for the summary.
fn conclude_baseline(
    known: KnownFindings,
    output: Option<Destination>,
    out: &mut Output,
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
            let mut file = output.expect("findings are gathered only for a file");
            let line = format!(
                "Stored {} in {}\n",
                count_of(entries.len() as u64, "finding"),
                printable(file.name())
            );
            let text = Baseline::write(entries);
            SideFile::Baseline
                .check_size(text.len())
                .map_err(Error::writing(file.name()))?;
            file.write(text.as_bytes())?;
            out.commit_at_end(file);
            Ok(line)
        }
    }
}
