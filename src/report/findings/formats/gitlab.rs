//! GitLab's code quality report.

use serde_json::json;

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, FindingFormatEntry, Printed, Renderer};
use crate::report::findings::identity::fingerprint;
use crate::report::json;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "gitlab",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |_| Box::new(Gitlab),
};

struct Gitlab;

impl Renderer for Gitlab {
    fn opening(&mut self, _: Printed) -> String {
        "[".into()
    }

    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let finding = diagnostic.finding;
        let issue = json!({
            "description": diagnostic.paragraph().replace('\n', "; "),
            "check_name": finding.code,
            "fingerprint": fingerprint(diagnostic),
            "severity": if finding.is_error() { "major" } else { "minor" },
            "location": {
                "path": diagnostic.repository_path(),
                "lines": { "begin": diagnostic.start.line },
            },
        });
        format!("\n{}", json::compact(&issue))
    }

    fn shows_fingerprints(&self) -> bool {
        true
    }

    fn separator(&self) -> &'static str {
        ","
    }

    fn closing(&self) -> &'static str {
        "\n]\n"
    }
}
