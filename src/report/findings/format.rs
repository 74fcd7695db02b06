//! What every format of findings declares.

use super::diagnostic::Diagnostic;
use crate::report::style::Style;

pub(crate) struct FindingFormatEntry {
    pub(super) name: &'static str,
    pub(crate) audience: Audience,
    /// How many findings are shown in full, if there is a limit. Later ones get one line each.
    pub(super) max_in_full: Option<u64>,
    /// Makes a renderer. Each batch gets its own.
    pub(crate) new_renderer: fn(Style) -> Box<dyn Renderer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// The report includes the summary of the run.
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

/// Renders a report in one format: an opening, findings with a separator between them, and a closing.
pub(crate) trait Renderer: Send {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String;

    /// The text before the first finding. `printed` is known only if [`Renderer::opens_with_counts`].
    fn opening(&mut self, _printed: Printed) -> String {
        String::new()
    }

    /// Whether the opening has the counts of findings. If so, the findings are held back until the run ends.
    fn opens_with_counts(&self) -> bool {
        false
    }

    /// Whether findings are shown with fingerprints. If so, the printer makes each fingerprint unique.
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
