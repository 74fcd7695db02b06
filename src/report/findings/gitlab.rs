//! GitLab's code quality report.

use serde_json::json;

use super::{Diagnostic, Format, Printed};
use crate::report::json;

pub(super) struct Gitlab;

impl Format for Gitlab {
    fn opening(&self, _: Printed) -> String {
        "[".into()
    }

    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let (Diagnostic { finding, start, .. }, path) = (*diagnostic, diagnostic.repository_path());
        // GitLab tells old findings from new by the fingerprint, so it avoids what an edit to another game would change.
        let mut checksum = flate2::Crc::new();
        checksum.update(format!("{path} {}", finding.message).as_bytes());
        let record = diagnostic.record;
        let (number, offset) = match record.game() {
            Some(game) => (
                game.number,
                finding.span.start().saturating_sub(record.span.start()) as u64,
            ),
            None => (start.line, start.column),
        };
        out.push('\n');
        let issue = json!({
            "description": diagnostic.paragraph().replace('\n', "; "),
            "check_name": finding.code,
            "fingerprint": format!("{:08x}-{}-{number}-{offset}", checksum.sum(), finding.code),
            "severity": if finding.is_error() { "major" } else { "minor" },
            "location": { "path": path, "lines": { "begin": start.line } },
        });
        json::push(out, &issue);
    }

    fn separator(&self) -> &'static str {
        ","
    }

    fn closing(&self) -> &'static str {
        "\n]\n"
    }
}
