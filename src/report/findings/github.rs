//! Workflow commands, which GitHub Actions shows as annotations.

use super::{Diagnostic, Format};
use crate::report::printable;

pub(super) struct Github;

impl Format for Github {
    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let (Diagnostic { finding, start, .. }, end) = (*diagnostic, diagnostic.end());
        let file = escape_property(&printable(&diagnostic.repository_path()));
        put!(
            out,
            "::{} file={file},line={},endLine={}",
            finding.severity,
            start.line,
            end.line
        );
        // GitHub takes columns only for an annotation on one line, and counts the last of them in.
        if start.line == end.line {
            put!(
                out,
                ",col={},endColumn={}",
                start.column,
                start.column.max(end.column - 1)
            );
        }
        put!(
            out,
            ",title=chesstool ({})::{}\n",
            finding.code,
            escape_data(&diagnostic.paragraph())
        );
    }
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
