//! One line for each finding, in the format that editors can jump to.

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, FindingFormatEntry, Renderer};
use crate::report::safe::printable;
use crate::report::style::Palette;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "short",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |style| Box::new(Short(style.palette)),
};

struct Short(Palette);

impl Renderer for Short {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let finding = diagnostic.finding;
        let kind = format_args!("{}[{}]", finding.severity, finding.code);
        let kind = self.0.severity(finding.severity, kind);
        let message = printable(finding.message());
        let mut line = format!("{}: {kind}: {message}", diagnostic.place());
        if let Some(choices) = &finding.violation.choices {
            put!(line, "; {}", printable(choices));
        }
        if let Some(repair) = finding.violation.repairs.first() {
            put!(line, "; {}", printable(&repair.description));
        }
        line + "\n"
    }
}
