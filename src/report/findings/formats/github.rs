//! Workflow commands, which GitHub Actions shows as annotations.

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, FindingFormatEntry, Renderer};
use crate::report::safe::printable;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "github",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |_| Box::new(Github),
};

struct Github;

impl Renderer for Github {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let Diagnostic { finding, start, .. } = *diagnostic;
        let end = diagnostic.end();
        let file = escape_property(&printable(&diagnostic.repository_path()));

        let mut command = format!(
            "::{} file={file},line={},endLine={}",
            finding.severity, start.line, end.line
        );
        // GitHub takes columns only for an annotation on one line, and its end column is inclusive.
        if start.line == end.line {
            let last_column = start.column.max(end.column - 1);
            put!(command, ",col={},endColumn={last_column}", start.column);
        }
        let message = escape_data(&diagnostic.paragraph());
        format!("{command},title=chesstool ({})::{message}\n", finding.code)
    }
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
