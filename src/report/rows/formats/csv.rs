//! Rows as CSV.

use crate::report::csv_writer::CsvWriter;
use crate::report::rows::field::Field;
use crate::report::rows::format::{FormatWriter, RowFormatEntry};
use crate::report::rows::game_columns::{
    ENDING, EVIDENCE, FILE, FINAL_FEN, FINDINGS, GAME, LINE, PLIES, REASON, REPETITION, RESULT,
    STATUS,
};
use crate::report::rows::move_columns;
use crate::report::rows::text_rows::{LineFormat, TextRows};
use crate::report::style::Style;
use crate::report::table::{Line, Value, ValueWriter};

pub(super) const FORMAT: RowFormatEntry = RowFormatEntry {
    name: "csv",
    game_fields,
    move_fields,
    new_writer,
};

fn game_fields(tags: Option<&[String]>) -> Vec<Field> {
    let usual_tags = ["Event", "Site", "Date", "Round", "White", "Black"].map(String::from);
    let tags = Field::raw_tags(tags.unwrap_or(&usual_tags));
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
    Field::list(&[&FILE, &GAME], tags, &columns)
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    let tags = Field::raw_tags(tags.unwrap_or_default());
    Field::list(&[&FILE, &GAME], tags, move_columns::USUAL)
}

fn new_writer(fields: &[Field], style: Style) -> Box<dyn FormatWriter> {
    let csv = CsvRows {
        values: ValueWriter::default(),
        quoter: CsvWriter::new(style.formulas),
    };
    Box::new(TextRows::new(csv, fields))
}

struct CsvRows {
    values: ValueWriter,
    /// Quotes text from the input. Numbers, moves and FENs bypass it, since scanning them for characters that
    /// they cannot hold would take as long as writing them.
    quoter: CsvWriter,
}

impl LineFormat for CsvRows {
    const OPENING: &[u8] = b"";

    fn write_header(&mut self, fields: &[Field], out: &mut Vec<u8>) {
        self.quoter.write_row(fields.iter().map(Field::name));
        out.extend_from_slice(self.quoter.take_text().as_bytes());
    }

    fn write_plain_cells(
        &self,
        _: usize,
        lines: &mut [Line],
        write_values: impl FnOnce(&mut [Line]),
    ) {
        write_values(lines);
        for line in lines {
            line.push(b',');
        }
    }

    fn write_escaped_cell(&mut self, _: usize, value: &Value<'_>, out: &mut Vec<u8>) {
        out.extend_from_slice(self.quoter.cell(&self.values.text_of(value)));
        out.push(b',');
    }

    fn end_row(row_start: usize, out: &mut Vec<u8>) {
        // CSV readers skip an empty line.
        if out.len() == row_start {
            out.extend_from_slice(b"\"\"");
        }
        out.push(b'\n');
    }
}
