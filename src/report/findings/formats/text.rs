//! The default: `full` for the first findings, and `short` for the rest.

use super::full;
use crate::report::findings::format::FindingFormatEntry;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "text",
    max_in_full: Some(50),
    ..full::FORMAT
};
