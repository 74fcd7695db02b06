//! Assembles a report. Workers render the findings, and the printer writes them in input order.

use std::io::{BufRead, BufReader, Seek, Write};
use std::sync::atomic::Ordering;

use rustc_hash::FxHashMap;
use tempfile::SpooledTempFile;

use super::batch::{BatchFindings, Rendered, ReportPlan};
use super::format::{Printed, Renderer};
use crate::base::{Error, Result};

/// A report that is held back goes to a temporary file once it is this large.
const MAX_HELD_IN_MEMORY: usize = 4 << 20;

const SHORTENING_NOTE: &str =
    "From here on, one line a finding; `--format full` shows them all as above.\n\n";

type PrintText<'a> = &'a mut dyn FnMut(&str) -> Result<()>;

pub(crate) struct Printer<'a> {
    plan: &'a ReportPlan,
    renderer: Box<dyn Renderer>,
    printed: Printed,
    /// The rendered findings so far, if the report opens with their counts.
    held_back: Option<SpooledTempFile>,
    /// How often each fingerprint has been printed.
    fingerprints: FxHashMap<String, u64>,
}

impl<'a> Printer<'a> {
    pub(crate) fn begin(plan: &'a ReportPlan, print: PrintText<'_>) -> Result<Self> {
        let mut printer = Self {
            plan,
            renderer: plan.renderer(plan.format),
            printed: Printed::default(),
            held_back: None,
            fingerprints: FxHashMap::default(),
        };
        if printer.renderer.opens_with_counts() {
            printer.held_back = Some(SpooledTempFile::new(MAX_HELD_IN_MEMORY));
        } else {
            print(&printer.renderer.opening(Printed::default()))?;
        }
        Ok(printer)
    }

    pub(crate) fn add(&mut self, batch: &BatchFindings<'_>, print: PrintText<'_>) -> Result<()> {
        let mut text = String::new();
        for rendered in &batch.findings {
            if self.printed.total() < self.plan.max_findings {
                self.push_finding(&mut text, rendered);
            }
        }
        self.plan
            .printed_so_far
            .store(self.printed.total(), Ordering::Relaxed);

        match &mut self.held_back {
            Some(file) => file
                .write_all(text.as_bytes())
                .map_err(Error::TemporaryFile),
            None => print(&text),
        }
    }

    fn push_finding(&mut self, text: &mut String, rendered: &Rendered) {
        let place = self.printed.total();
        if place < self.plan.max_in_full {
            if place > 0 {
                text.push_str(self.renderer.separator());
            }
            self.push_in_full(text, rendered);
        } else {
            if place == self.plan.max_in_full {
                text.push_str(SHORTENING_NOTE);
            }
            text.push_str(&rendered.one_line);
        }

        if rendered.finding.is_error() {
            self.printed.errors += 1;
        } else {
            self.printed.warnings += 1;
        }
    }

    /// Adds a finding in full. CI services drop findings that repeat a fingerprint, so repeats get a number.
    fn push_in_full(&mut self, text: &mut String, rendered: &Rendered) {
        if let Some(fingerprint) = &rendered.fingerprint {
            let count = self.fingerprints.entry(fingerprint.clone()).or_default();
            *count += 1;
            if *count > 1 {
                let numbered = format!("{fingerprint}-{count}");
                return text.push_str(&rendered.in_full.replace(fingerprint, &numbered));
            }
        }
        text.push_str(&rendered.in_full);
    }

    pub(crate) fn finish(mut self, print: PrintText<'_>) -> Result<Printed> {
        if let Some(mut file) = self.held_back {
            print(&self.renderer.opening(self.printed))?;
            file.rewind().map_err(Error::TemporaryFile)?;
            for line in BufReader::new(file).lines() {
                print(&(line.map_err(Error::TemporaryFile)? + "\n"))?;
            }
        }
        print(self.renderer.closing())?;
        Ok(self.printed)
    }
}
