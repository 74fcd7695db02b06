//! CSV that a spreadsheet reads as text and numbers, never as formulas.

use std::borrow::Cow;

use super::safe::printable;

const IN_MEMORY: &str = "rows of one length can always be written to memory";

/// Writes the rows of one batch.
pub(super) struct CsvWriter {
    writer: csv::Writer<Vec<u8>>,
    /// How much of its output has been taken.
    taken: usize,
}

impl CsvWriter {
    pub(super) fn new() -> Self {
        Self {
            writer: csv::Writer::from_writer(Vec::new()),
            taken: 0,
        }
    }

    pub(super) fn write_field(&mut self, field: &str) {
        self.writer
            .write_field(inert(field).as_bytes())
            .expect(IN_MEMORY);
    }

    pub(super) fn end_row(&mut self) {
        self.writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
    }

    pub(super) fn write_row(&mut self, fields: impl IntoIterator<Item = impl AsRef<str>>) {
        for field in fields {
            self.write_field(field.as_ref());
        }
        self.end_row();
    }

    /// The rows that were written since the last call.
    pub(super) fn take_text(&mut self) -> String {
        self.writer.flush().expect(IN_MEMORY);
        let new_bytes = &self.writer.get_ref()[self.taken..];
        self.taken += new_bytes.len();
        String::from_utf8_lossy(new_bytes).into_owned()
    }
}

/// An apostrophe in front makes a spreadsheet take the cell as text.
fn inert(field: &str) -> Cow<'_, str> {
    let field = printable(field);
    if field.trim_start().starts_with(['=', '+', '-', '@']) && !is_signed_number(&field) {
        return format!("'{field}").into();
    }
    field
}

fn is_signed_number(field: &str) -> bool {
    let Some(digits) = field.strip_prefix(['+', '-']) else {
        return false;
    };
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
}
