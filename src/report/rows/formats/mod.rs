//! The registry of formats for rows. Each has a file of its own, with a `FORMAT` in it.

mod csv;
mod jsonl;
mod parquet;
mod table;

use super::format::RowFormatEntry;
use crate::base::registry;

registry! {
    pub(crate) enum RowFormat of FORMAT: RowFormatEntry {
        Table: table,
        Csv: csv,
        Jsonl: jsonl,
        Parquet: parquet,
    }
}
