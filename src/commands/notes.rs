//! The findings and messages that a worker collects for one batch, apart from the output.

use crate::edit::{Correction, RewriteError};
use crate::lint::Finding;
use crate::query::{Diagnostics, GameRecord, Message, Record};
use crate::report::findings::{Diagnostic, FindingFormat};
use crate::report::{Palette, Style, printable};

/// Findings and messages that wait until their batch is delivered.
pub(crate) struct Notes {
    /// The lines to report.
    text: String,
    has_errors: bool,
    palette: Palette,
}

impl Notes {
    pub(super) fn new(diagnostics: &Diagnostics) -> Self {
        let has_color = diagnostics.reporter.has_color();
        Self {
            text: String::new(),
            has_errors: false,
            palette: Palette { has_color },
        }
    }

    /// Passes the notes on, once their batch is delivered.
    pub(super) fn deliver(&self, diagnostics: &Diagnostics) {
        if self.has_errors {
            diagnostics.found_errors();
        }
        if !self.text.is_empty() {
            diagnostics.reporter.report(Message::Findings(&self.text));
        }
    }

    /// Counts these findings towards the status of the run, without showing them.
    pub(crate) fn count(&mut self, findings: &[Finding]) {
        self.has_errors |= findings.iter().any(Finding::is_error);
    }

    /// Counts an error in the input that is not a finding towards the status of the run.
    pub(crate) fn count_error(&mut self) {
        self.has_errors = true;
    }

    /// Shows these findings, and counts them towards the status of the run.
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

    /// Shows the findings of a game that its correction has left, one to a line.
    pub(crate) fn report_remaining(&mut self, record: &Record<'_>, correction: &Correction<'_>) {
        let remaining = correction.remaining_findings(record.findings());
        self.report(record, &remaining, FindingFormat::Short);
    }

    /// Adds a line, with its control characters escaped.
    pub(crate) fn add_line(&mut self, line: &str) {
        self.text.push_str(&printable(line));
        self.text.push('\n');
    }

    /// Shows why a game could not be rewritten, and what was done instead, such as `left out`.
    pub(crate) fn report_rewrite_error(
        &mut self,
        record: &Record<'_>,
        game: GameRecord<'_>,
        fate: &str,
        error: RewriteError,
    ) {
        self.report_briefly(record);
        self.count_error();
        let (file, line, number) = (&record.source.input.name, game.line(), game.number);
        self.add_line(&format!("{file}:{line}: {fate} game {number}: {error}"));
    }
}
