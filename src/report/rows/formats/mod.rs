//! The registry of formats for rows. Each has a file of its own, with a `FORMAT` in it.

use std::path::Path;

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
    /// The one that a name such as `moves.csv` or `games.jsonl.zst` asks for.
    pub(crate) fn for_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let uncompressed = name.trim_end_matches(".zst").trim_end_matches(".gz");
        let (_, extension) = uncompressed.rsplit_once('.')?;
        let mut formats = Self::ALL.iter().copied();
        formats.find(|format| format.entry().extensions.contains(&extension))
    }
}
