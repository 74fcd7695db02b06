//! Rows as CSV.

use crate::report::csv_writer::CsvWriter;
use crate::report::rows::column::Row;
use crate::report::rows::columns::{
    ENDING, EVIDENCE, FILE, FINAL_FEN, FINDINGS, GAME, LINE, MOVE_DATA, PLIES, REASON, REPETITION,
    RESULT, STATUS,
};
use crate::report::rows::format::{Field, Format, FormatWriter};

pub(super) const FORMAT: Format = Format {
    name: "csv",
    game_fields,
    move_fields,
    new_writer: |_| Box::new(CsvWriter::new()),
};

fn game_fields(tags: Option<&[String]>) -> Vec<Field> {
    let usual_tags = ["Event", "Site", "Date", "Round", "White", "Black"].map(String::from);
    let columns = [
        &LINE,
        &STATUS,
        &RESULT,
        &PLIES,
        &ENDING,
        &REASON,
        &EVIDENCE,
        &REPETITION,
        &FINDINGS,
        &FINAL_FEN,
    ];
    Field::list(&[&FILE, &GAME], tags.unwrap_or(&usual_tags), &columns)
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    Field::list(&[&FILE, &GAME], tags.unwrap_or_default(), MOVE_DATA)
}

impl FormatWriter for CsvWriter {
    fn write_header(&mut self, fields: &[Field]) {
        CsvWriter::write_row(self, fields.iter().map(Field::name));
    }

    fn write_row(&mut self, fields: &[Field], row: Row<'_>) {
        let mut cell = String::new();
        for field in fields {
            cell.clear();
            put!(cell, "{}", field.value_in(row));
            self.write_field(&cell);
        }
        self.end_row();
    }

    fn take_text(&mut self) -> String {
        CsvWriter::take_text(self)
    }
}
