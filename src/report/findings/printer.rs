//! Puts a report together. Workers put findings in words, and the printer takes them in order.

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use tempfile::SpooledTempFile;

use super::diagnostic::Diagnostic;
use super::format::{Printed, Renderer};
use super::formats::FindingFormat;
use crate::report::palette::Palette;
use crate::report::record::Record;

/// A report that is held back goes to a temporary file once it is this large.
const MAX_HELD_IN_MEMORY: usize = 4 << 20;

const SHORTENING_NOTE: &str =
    "From here on, one line a finding; `--format full` shows them all as above.\n\n";

type Print<'a> = &'a mut dyn FnMut(&str) -> io::Result<()>;

/// How many findings go into a report, and in which form.
pub(crate) struct ReportPlan {
    format: FindingFormat,
    palette: Palette,
    max_findings: u64,
    /// The others get one line each.
    max_in_full: u64,
    /// It lets workers skip the findings that are sure to be past a limit.
    printed_so_far: AtomicU64,
}

impl ReportPlan {
    pub(crate) fn new(format: FindingFormat, palette: Palette, max_findings: Option<u64>) -> Self {
        let max_findings = max_findings.unwrap_or(u64::MAX);
        let max_in_full = format
            .entry()
            .max_in_full
            .unwrap_or(u64::MAX)
            .min(max_findings);
        Self {
            format,
            palette,
            max_findings,
            max_in_full,
            printed_so_far: AtomicU64::new(0),
        }
    }

    /// Whether some of the findings that were printed got one line only.
    pub(crate) fn was_shortened(&self, printed: Printed) -> bool {
        printed.total() > self.max_in_full
    }

    fn renderer(&self, format: FindingFormat) -> Box<dyn Renderer> {
        (format.entry().new_renderer)(self.palette)
    }
}

/// A finding in words. Only the printer knows its place in the run, and so which form it needs.
struct Rendered {
    is_error: bool,
    in_full: String,
    one_line: String,
}

/// The findings of one batch, in words.
pub(crate) struct BatchFindings<'a> {
    plan: &'a ReportPlan,
    in_full: Box<dyn Renderer>,
    one_line: Box<dyn Renderer>,
    findings: Vec<Rendered>,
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
            let earliest_place =
                plan.printed_so_far.load(Ordering::Relaxed) + self.findings.len() as u64;
            if earliest_place >= plan.max_findings {
                return;
            }

            let diagnostic = Diagnostic::new(record, finding);
            let mut rendered = Rendered {
                is_error: finding.is_error(),
                in_full: String::new(),
                one_line: String::new(),
            };
            if earliest_place < plan.max_in_full {
                rendered.in_full = self.in_full.finding(&diagnostic);
            }
            if plan.max_in_full < plan.max_findings {
                rendered.one_line = self.one_line.finding(&diagnostic);
            }
            self.findings.push(rendered);
        }
    }
}

pub(crate) struct Printer<'a> {
    plan: &'a ReportPlan,
    renderer: Box<dyn Renderer>,
    printed: Printed,
    /// The findings of a report that opens with their number.
    held_back: Option<SpooledTempFile>,
}

impl<'a> Printer<'a> {
    pub(crate) fn begin(plan: &'a ReportPlan, print: Print<'_>) -> io::Result<Self> {
        let mut printer = Self {
            plan,
            renderer: plan.renderer(plan.format),
            printed: Printed::default(),
            held_back: None,
        };
        if printer.renderer.opens_with_counts() {
            printer.held_back = Some(SpooledTempFile::new(MAX_HELD_IN_MEMORY));
        } else {
            print(&printer.renderer.opening(Printed::default()))?;
        }
        Ok(printer)
    }

    pub(crate) fn add(&mut self, batch: &BatchFindings<'_>, print: Print<'_>) -> io::Result<()> {
        let mut text = String::new();
        for finding in &batch.findings {
            if self.printed.total() < self.plan.max_findings {
                self.push_finding(&mut text, finding);
            }
        }
        self.plan
            .printed_so_far
            .store(self.printed.total(), Ordering::Relaxed);

        match &mut self.held_back {
            Some(file) => file.write_all(text.as_bytes()),
            None => print(&text),
        }
    }

    fn push_finding(&mut self, text: &mut String, finding: &Rendered) {
        let place = self.printed.total();
        if place < self.plan.max_in_full {
            if place > 0 {
                text.push_str(self.renderer.separator());
            }
            text.push_str(&finding.in_full);
        } else {
            if place == self.plan.max_in_full {
                text.push_str(SHORTENING_NOTE);
            }
            text.push_str(&finding.one_line);
        }

        if finding.is_error {
            self.printed.errors += 1;
        } else {
            self.printed.warnings += 1;
        }
    }

    pub(crate) fn finish(mut self, print: Print<'_>) -> io::Result<Printed> {
        if let Some(mut file) = self.held_back {
            print(&self.renderer.opening(self.printed))?;
            file.rewind()?;
            for line in BufReader::new(file).lines() {
                print(&(line? + "\n"))?;
            }
        }
        print(self.renderer.closing())?;
        Ok(self.printed)
    }
}
