//! Reports of findings.

mod baseline;
mod batch;
mod diagnostic;
mod excerpt;
mod fields;
mod format;
mod formats;
mod identity;
mod known;
mod printer;

pub(crate) use self::baseline::{Baseline, BaselineEntry};
pub(crate) use self::batch::{BatchFindings, ReportPlan};
pub(crate) use self::diagnostic::Diagnostic;
pub(crate) use self::fields::Fields;
pub(crate) use self::format::{Audience, Printed};
pub(crate) use self::formats::FindingFormat;
pub(crate) use self::known::KnownFindings;
pub(crate) use self::printer::Printer;
