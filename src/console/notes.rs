//! What a worker has to say about one batch, beside the output.

use super::{Console, Exit};
use crate::lint::Finding;
use crate::record::Record;
use crate::report::findings::{Diagnostic, FindingFormat};
use crate::report::{Palette, Style, printable};

/// Findings and messages that wait until their batch is delivered.
pub(crate) struct Notes {
    /// For standard error.
    text: String,
    has_errors: bool,
    palette: Palette,
}

impl Notes {
    pub(crate) fn new(palette: Palette) -> Self {
        Self {
            text: String::new(),
            has_errors: false,
            palette,
        }
    }

    /// Lets these findings decide the exit code.
    pub(crate) fn count(&mut self, findings: &[Finding]) {
        self.has_errors |= findings.iter().any(Finding::is_error);
    }

    /// For a fault of the input that is no finding.
    pub(crate) fn count_error(&mut self) {
        self.has_errors = true;
    }

    /// Counts these findings, and shows them.
    #[inline]
    pub(crate) fn report(
        &mut self,
        record: &Record<'_>,
        findings: &[Finding],
        format: FindingFormat,
    ) {
        if findings.is_empty() {
            return;
        }
        self.count(findings);
        let style = Style {
            palette: self.palette,
            ..Style::default()
        };
        let mut renderer = (format.entry().new_renderer)(style);
        for finding in findings {
            self.text += &renderer.finding(&Diagnostic::new(record, finding));
        }
    }

    /// Shows the findings of a record, one to a line.
    #[inline]
    pub(crate) fn report_briefly(&mut self, record: &Record<'_>) {
        self.report(record, record.findings(), FindingFormat::Short);
    }

    /// Adds a line, and makes it safe to print.
    pub(crate) fn add_line(&mut self, line: &str) {
        self.text.push_str(&printable(line));
        self.text.push('\n');
    }

    pub(crate) fn print(&self, console: &mut Console) {
        if self.has_errors {
            console.raise(Exit::InputHasErrors);
        }
        console.note(&self.text);
    }
}
