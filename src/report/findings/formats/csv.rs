//! Findings as CSV, with a row for each.

use crate::pgn::KnownTag;
use crate::report::csv_writer::CsvWriter;
use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::fields::Fields;
use crate::report::findings::format::{Audience, FindingFormatEntry, Printed, Renderer};

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "csv",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |style| Box::new(Csv(CsvWriter::new(style.formulas))),
};

type FieldReader = fn(&Diagnostic<'_>, &Fields<'_>) -> String;

const COLUMNS: &[(&str, FieldReader)] = &[
    ("file", |place, _| place.file().to_owned()),
    ("game", |place, _| optional(place.game_number())),
    ("line", |_, fields| fields.line.to_string()),
    ("column", |_, fields| fields.column.to_string()),
    ("severity", |_, fields| fields.severity.to_string()),
    ("code", |_, fields| fields.code.to_string()),
    ("cause", |_, fields| optional(fields.cause)),
    ("ply", |_, fields| optional(fields.ply)),
    ("white", |place, _| optional(place.tag(KnownTag::White))),
    ("black", |place, _| optional(place.tag(KnownTag::Black))),
    ("round", |place, _| optional(place.tag(KnownTag::Round))),
    ("message", |_, fields| fields.message.to_owned()),
    ("help", |_, fields| fields.help.clone()),
    ("fen", |_, fields| optional(fields.fen.as_deref())),
];

struct Csv(CsvWriter);

impl Renderer for Csv {
    fn opening(&mut self, _: Printed) -> String {
        self.0.write_row(COLUMNS.iter().map(|(name, _)| name));
        self.0.take_text()
    }

    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let fields = Fields::new(diagnostic.finding, diagnostic.record.source);
        self.0
            .write_row(COLUMNS.iter().map(|(_, value)| value(diagnostic, &fields)));
        self.0.take_text()
    }
}

/// Formats a value, or gives an empty field if there is none.
fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
