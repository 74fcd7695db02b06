//! The registry of formats for rows. Each has a file of its own, with a `FORMAT` in it.

mod csv;
mod jsonl;
mod parquet;
mod table;

use super::format::Format;
use crate::names::{Named, registry};

registry! {
    pub(crate) enum RowFormat of FORMAT: Format {
        Table: table,
        Csv: csv,
        Jsonl: jsonl,
        Parquet: parquet,
    }
}

impl RowFormat {
    /// Finds the format that a file name's extension selects.
    pub(crate) fn for_extension(extension: &str) -> Option<Self> {
        let mut formats = Self::ALL.iter().copied();
        formats.find(|format| format.entry().extensions.contains(&extension))
    }
}
