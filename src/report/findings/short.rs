//! One line a finding, in the form that editors can jump to.

use super::{Diagnostic, Format};
use crate::report::{Palette, printable};

pub(crate) struct Short(pub(crate) Palette);

impl Format for Short {
    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let Diagnostic { finding, start, .. } = *diagnostic;
        let kind = self.0.severity(
            finding.severity,
            format_args!("{}[{}]", finding.severity, finding.code),
        );
        put!(
            out,
            "{}:{}:{}: {kind}: {}",
            printable(diagnostic.file()),
            start.line,
            start.column,
            printable(&finding.message)
        );
        if let Some(repair) = finding.repairs.first() {
            put!(out, "; {}", printable(&repair.description));
        }
        out.push('\n');
    }
}
