//! The format that the name of an output asks for.

use std::path::Path;

use anyhow::{Result, bail};

use crate::base::Named;
use crate::pipeline::plain_extension;

/// The endings that are not the names of their formats.
const ALIASES: [(&str, &str); 4] = [
    ("bin", "polyglot"),
    ("htm", "html"),
    ("ndjson", "jsonl"),
    ("xml", "junit"),
];

/// The endings that promise a format, which a command must either write or refuse.
const FORMAT_ENDINGS: [&str; 31] = [
    "arrow", "bin", "cbh", "cbv", "csv", "db", "docx", "epd", "feather", "fen", "gif", "htm",
    "html", "jpeg", "jpg", "json", "jsonl", "ndjson", "ods", "parquet", "pdf", "pgn", "png",
    "sarif", "si4", "sqlite", "svg", "tsv", "xls", "xlsx", "xml",
];

/// The format that `--format` names, or else the ending of the output's name. `None` if neither names one.
pub(crate) fn chosen_format<F: Named>(flag: Option<F>, output: Option<&Path>) -> Result<Option<F>> {
    match (flag, output) {
        (None, Some(path)) => Ok(named_format(path, F::NAMES)?.and_then(F::from_name)),
        _ => Ok(flag),
    }
}

/// Which of the formats that a command writes the name of its output asks for. Fails if it asks for another.
pub(crate) fn named_format(path: &Path, formats: &[&'static str]) -> Result<Option<&'static str>> {
    let Some(ending) = plain_extension(&path.to_string_lossy()) else {
        return Ok(None);
    };
    let alias = ALIASES.iter().find(|(alias, _)| *alias == ending);
    let name = alias.map_or(ending.as_str(), |(_, name)| name);
    let format = formats.iter().copied().find(|&format| format == name);
    if format.is_none() && FORMAT_ENDINGS.contains(&ending.as_str()) {
        bail!(
            "{} is named like a .{ending} file, which this command does not write; it writes {}",
            path.display(),
            formats.join(", ")
        );
    }
    Ok(format)
}
