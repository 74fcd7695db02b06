//! JUnit XML: a failed test for each error, and a passed one with output for each warning.

use maud::html;

use super::{Diagnostic, Format, Printed};
use crate::report::printable;

pub(super) struct Junit;

impl Format for Junit {
    fn opens_with_counts(&self) -> bool {
        true
    }

    /// Several services take a report with no tests for a broken one, so a clean run has one that passes.
    fn opening(&self, Printed { errors, warnings }: Printed) -> String {
        let counts = format!(
            r#"name="chesstool" tests="{}" failures="{errors}" errors="0""#,
            (errors + warnings).max(1)
        );
        let clean = if errors + warnings == 0 {
            "<testcase name=\"no findings\" classname=\"chesstool\"></testcase>\n"
        } else {
            ""
        };
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n<testsuite {counts} skipped=\"0\">\n{clean}"
        )
    }

    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let (Diagnostic { finding, start, .. }, file) = (*diagnostic, printable(diagnostic.file()));
        let text = format!(
            "{file}:{}:{}: {}",
            start.line,
            start.column,
            diagnostic.paragraph()
        );
        let case = html! {
            testcase name={ (finding.code) " at " (start.line) ":" (start.column) } classname=(file) {
                @if finding.is_error() {
                    failure type=(finding.code) message=(printable(&finding.message)) { (text) }
                } @else {
                    system-out { (text) }
                }
            }
        };
        put!(out, "{}\n", case.into_string());
    }

    fn closing(&self) -> &'static str {
        "</testsuite>\n</testsuites>\n"
    }
}
