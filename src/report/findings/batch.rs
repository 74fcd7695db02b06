//! Renders the findings of one batch, on a worker.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use super::baseline::BaselineEntry;
use super::diagnostic::Diagnostic;
use super::format::{Printed, Renderer};
use super::formats::FindingFormat;
use super::identity::fingerprint;
use super::known::KnownFindings;
use crate::lint::Finding;
use crate::query::Record;
use crate::report::style::Style;

/// How many findings go into a report, and in which format.
pub(crate) struct ReportPlan {
    pub(super) format: FindingFormat,
    style: Style,
    pub(super) max_findings: u64,
    /// How many findings are shown in full. The rest get one line each.
    pub(super) max_in_full: u64,
    /// How many findings have been printed. Workers use it to skip those that are sure to be past a limit.
    pub(super) printed_so_far: AtomicU64,
    /// The folder that the baseline's paths are relative to, if the run has a baseline.
    baseline_folder: Option<PathBuf>,
}

impl ReportPlan {
    pub(crate) fn new(format: FindingFormat, style: Style, max_findings: Option<u64>) -> Self {
        let max_findings = max_findings.unwrap_or(u64::MAX);
        let max_in_full = format.entry().max_in_full.unwrap_or(u64::MAX);
        Self {
            format,
            style,
            max_findings,
            max_in_full: max_in_full.min(max_findings),
            printed_so_far: AtomicU64::new(0),
            baseline_folder: None,
        }
    }

    pub(crate) fn with_baseline(self, folder: PathBuf) -> Self {
        Self {
            baseline_folder: Some(folder),
            ..self
        }
    }

    /// Whether some of the findings that were printed got one line only.
    pub(crate) fn was_shortened(&self, printed: Printed) -> bool {
        printed.total() > self.max_in_full
    }

    pub(super) fn renderer(&self, format: FindingFormat) -> Box<dyn Renderer> {
        (format.entry().new_renderer)(self.style)
    }
}

/// A rendered finding. Only the printer knows its index in the run, and so which of the two forms to print.
pub(super) struct Rendered {
    pub(super) finding: Finding,
    /// The full text. This and `one_line` are empty for a finding that is sure to be past the limit.
    pub(super) in_full: String,
    pub(super) one_line: String,
    /// The finding's fingerprint, if `in_full` contains it.
    pub(super) fingerprint: Option<String>,
    /// The finding's baseline entry, if the run has a baseline.
    pub(super) entry: Option<Box<BaselineEntry>>,
}

/// The rendered findings of one batch.
pub(crate) struct BatchFindings<'a> {
    plan: &'a ReportPlan,
    in_full: Box<dyn Renderer>,
    one_line: Box<dyn Renderer>,
    pub(super) findings: Vec<Rendered>,
}

impl<'a> BatchFindings<'a> {
    pub(crate) fn new(plan: &'a ReportPlan) -> Self {
        Self {
            plan,
            in_full: plan.renderer(plan.format),
            one_line: plan.renderer(FindingFormat::Short),
            findings: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, record: &Record<'_>) {
        let plan = self.plan;
        for finding in record.findings() {
            let mut rendered = Rendered {
                finding: finding.clone(),
                in_full: String::new(),
                one_line: String::new(),
                fingerprint: None,
                entry: None,
            };
            let mut earliest_index = plan.printed_so_far.load(Ordering::Relaxed);
            match &plan.baseline_folder {
                // Any of the findings before it in the batch may turn out to be known.
                Some(folder) => {
                    let entry = BaselineEntry::new(&Diagnostic::new(record, finding), folder);
                    rendered.entry = Some(Box::new(entry));
                }
                None => earliest_index += self.findings.len() as u64,
            }
            if earliest_index < plan.max_findings {
                let diagnostic = Diagnostic::new(record, finding);
                self.render(&diagnostic, earliest_index, &mut rendered);
            }
            self.findings.push(rendered);
        }
    }

    /// Drops the findings that are known. Batches must come in the order of the input.
    pub(crate) fn leave_out(&mut self, known: &mut KnownFindings) {
        self.findings.retain_mut(|finding| {
            let entry = finding.entry.take();
            !entry.is_some_and(|entry| known.takes(*entry))
        });
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().map(|rendered| &rendered.finding)
    }

    fn render(
        &mut self,
        diagnostic: &Diagnostic<'_>,
        earliest_index: u64,
        rendered: &mut Rendered,
    ) {
        if earliest_index < self.plan.max_in_full {
            rendered.in_full = self.in_full.finding(diagnostic);
        }
        if self.plan.max_in_full < self.plan.max_findings {
            rendered.one_line = self.one_line.finding(diagnostic);
        }
        if self.in_full.shows_fingerprints() {
            rendered.fingerprint = Some(fingerprint(diagnostic));
        }
    }
}
