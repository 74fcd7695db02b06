//! A JSON object for each finding.

use serde::Serialize;

use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::fields::Fields;
use crate::report::findings::format::{Audience, FindingFormatEntry, Renderer};
use crate::report::json;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "jsonl",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |_| Box::new(Jsonl),
};

#[derive(Serialize)]
struct FindingRow<'a> {
    file: &'a str,
    game: Option<u64>,
    #[serde(flatten)]
    fields: Fields<'a>,
}

struct Jsonl;

impl Renderer for Jsonl {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        json::line(&FindingRow {
            file: diagnostic.file(),
            game: diagnostic.game_number(),
            fields: Fields::new(diagnostic.finding, diagnostic.record.source),
        })
    }
}
