//! Keeps known findings out of a report.

use std::path::Path;

use super::baseline::{Baseline, BaselineEntry};

/// What a run does about a baseline.
pub(crate) enum KnownFindings {
    /// The run reports only the findings that are not in the baseline.
    Reading {
        baseline: Baseline,
        excused: u64,
        /// The number of the baseline's findings that the files which were read no longer have.
        gone: u64,
    },
    /// The run reports no findings, and gathers them all for a new baseline.
    Writing(Vec<BaselineEntry>),
}

impl KnownFindings {
    pub(crate) fn reading(baseline: Baseline) -> Self {
        Self::Reading {
            baseline,
            excused: 0,
            gone: 0,
        }
    }

    /// Says whether a finding stays out of the report. Findings must come in the order of the input.
    pub(super) fn takes(&mut self, finding: BaselineEntry) -> bool {
        match self {
            Self::Reading {
                baseline, excused, ..
            } => {
                let is_known = baseline.excuse(&finding);
                *excused += u64::from(is_known);
                is_known
            }
            Self::Writing(entries) => {
                entries.push(finding);
                true
            }
        }
    }

    /// Counts the baseline's findings that are gone from an input. Call it once all of the input has been checked.
    pub(crate) fn end_input(&mut self, name: &str, folder: &Path) {
        if let Self::Reading { baseline, gone, .. } = self {
            *gone += baseline.unmet_in(name, folder);
        }
    }
}
