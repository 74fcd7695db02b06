//! The registry of formats for findings. Each has a file of its own, with a `FORMAT` in it.

mod csv;
mod full;
mod github;
mod gitlab;
mod jsonl;
mod junit;
mod sarif;
mod short;
mod text;

use super::format::FindingFormatEntry;
use crate::base::registry;

registry! {
    pub(crate) enum FindingFormat of FORMAT: FindingFormatEntry {
        Text: text,
        Full: full,
        Short: short,
        Github: github,
        Gitlab: gitlab,
        Sarif: sarif,
        Junit: junit,
        Csv: csv,
        Jsonl: jsonl,
    }
}
