//! The default: `full` for the first findings, and `short` for the rest.

use super::full;
use crate::report::findings::format::Format;

pub(super) const FORMAT: Format = Format {
    name: "text",
    max_in_full: Some(50),
    ..full::FORMAT
};
