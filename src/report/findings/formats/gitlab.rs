//! GitLab's code quality report.

use serde_json::json;

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, Format, Printed, Renderer};
use crate::report::json;

pub(super) const FORMAT: Format = Format {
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
        let mut text = String::from("\n");
        json::push(&mut text, &issue);
        text
    }

    fn separator(&self) -> &'static str {
        ","
    }

    fn closing(&self) -> &'static str {
        "\n]\n"
    }
}

/// GitLab tells old findings from new by this, so it avoids what an edit to another game would change.
fn fingerprint(diagnostic: &Diagnostic<'_>) -> String {
    let Diagnostic {
        record,
        finding,
        start,
    } = *diagnostic;
    let mut checksum = flate2::Crc::new();
    checksum.update(format!("{} {}", diagnostic.repository_path(), finding.message()).as_bytes());

    let place = match diagnostic.game_number() {
        Some(game) => {
            let offset = finding.span().start().saturating_sub(record.span.start());
            format!("{game}-{offset}")
        }
        None => format!("{}-{}", start.line, start.column),
    };
    format!("{:08x}-{}-{place}", checksum.sum(), finding.code)
}
