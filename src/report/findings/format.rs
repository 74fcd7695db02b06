//! What every format of findings declares.

use super::diagnostic::Diagnostic;
use crate::report::style::Style;

pub(crate) struct Format {
    pub(super) name: &'static str,
    pub(crate) audience: Audience,
    /// After so many findings it goes on with one line for each.
    pub(super) max_in_full: Option<u64>,
    /// Each batch gets a renderer of its own.
    pub(crate) new_renderer: fn(Style) -> Box<dyn Renderer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// The summary of the run belongs to the report.
    People,
    /// The report is findings and nothing else.
    Programs,
}

/// How many findings a report holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Printed {
    pub(crate) errors: u64,
    pub(crate) warnings: u64,
}

impl Printed {
    pub(crate) fn total(self) -> u64 {
        self.errors + self.warnings
    }
}

/// A report is an opening, findings with a separator between them, and a closing.
pub(crate) trait Renderer: Send {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String;

    /// `printed` is known only if [`Renderer::opens_with_counts`].
    fn opening(&mut self, _printed: Printed) -> String {
        String::new()
    }

    /// If so, the findings have to be held back until the end of the run.
    fn opens_with_counts(&self) -> bool {
        false
    }

    /// If so, the printer makes each of them unique.
    fn shows_fingerprints(&self) -> bool {
        false
    }

    fn separator(&self) -> &'static str {
        ""
    }

    fn closing(&self) -> &'static str {
        ""
    }
}
