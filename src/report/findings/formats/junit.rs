//! JUnit XML: a failed test for each error, and a passed one with output for each warning.

use maud::html;

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, FindingFormatEntry, Printed, Renderer};
use crate::report::safe::printable;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "junit",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |_| Box::new(Junit),
};

struct Junit;

impl Renderer for Junit {
    fn opens_with_counts(&self) -> bool {
        true
    }

    fn opening(&mut self, printed: Printed) -> String {
        let tests = printed.total().max(1);
        let failures = printed.errors;
        let counts =
            format!(r#"name="chesstool" tests="{tests}" failures="{failures}" errors="0""#);

        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        put!(text, "<testsuites {counts}>\n");
        put!(text, "<testsuite {counts} skipped=\"0\">\n");
        // Several services take a report with no tests for a broken one.
        if printed.total() == 0 {
            text.push_str("<testcase name=\"no findings\" classname=\"chesstool\"></testcase>\n");
        }
        text
    }

    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let Diagnostic { finding, start, .. } = *diagnostic;
        let name = format!("{} at {}:{}", finding.code, start.line, start.column);
        let text = format!("{}: {}", diagnostic.place(), diagnostic.paragraph());
        let case = html! {
            testcase name=(name) classname=(printable(diagnostic.file())) {
                @if finding.is_error() {
                    failure type=(finding.code) message=(printable(finding.message())) { (text) }
                } @else {
                    system-out { (text) }
                }
            }
        };
        case.into_string() + "\n"
    }

    fn closing(&self) -> &'static str {
        "</testsuite>\n</testsuites>\n"
    }
}
