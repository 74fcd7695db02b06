//! Reports of findings.

mod diagnostic;
mod excerpt;
mod fields;
mod format;
mod formats;
mod printer;

pub(crate) use self::diagnostic::Diagnostic;
pub(super) use self::fields::Fields;
pub(crate) use self::format::{Audience, Printed};
pub(crate) use self::formats::FindingFormat;
pub(crate) use self::printer::{BatchFindings, Printer, ReportPlan};
