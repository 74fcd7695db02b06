//! A row for each finding.

use super::{Diagnostic, Fields, Format, Printed};
use crate::pgn::KnownTag;
use crate::report::csv_row::{self, optional};

pub(super) struct Csv;

impl Format for Csv {
    fn opening(&self, _: Printed) -> String {
        "file,game,line,column,severity,code,cause,ply,white,black,round,message,help,fen\n".into()
    }

    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let fields = Fields::new(diagnostic.finding, diagnostic.start);
        let row = [
            diagnostic.file().to_owned(),
            optional(diagnostic.record.game().map(|game| game.number)),
            fields.line.to_string(),
            fields.column.to_string(),
            fields.severity.to_string(),
            fields.code.to_string(),
            optional(fields.cause),
            optional(fields.ply),
            optional(diagnostic.tag(KnownTag::White)),
            optional(diagnostic.tag(KnownTag::Black)),
            optional(diagnostic.tag(KnownTag::Round)),
            fields.message.to_owned(),
            optional(fields.help),
            optional(fields.fen),
        ];
        csv_row::push(out, row);
    }
}
