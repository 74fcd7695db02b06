//! CSV that a spreadsheet reads as text and numbers, never as formulas.

use super::safe::printable;

const IN_MEMORY: &str = "rows can always be written to memory";

/// Whether text that a spreadsheet would run as a formula is escaped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Formulas {
    #[default]
    Guarded,
    Unguarded,
}

/// Writes the rows of one batch.
pub(super) struct CsvWriter {
    writer: csv::Writer<Vec<u8>>,
    /// The number of bytes of output that have already been taken.
    taken: usize,
    formulas: Formulas,
}

impl CsvWriter {
    pub(super) fn new(formulas: Formulas) -> Self {
        Self {
            writer: csv::WriterBuilder::new()
                .flexible(true)
                .from_writer(Vec::new()),
            taken: 0,
            formulas,
        }
    }

    pub(super) fn write_field(&mut self, field: &str) {
        let mut field = printable(field);
        if self.formulas == Formulas::Guarded && is_formula(&field) {
            // An apostrophe in front makes a spreadsheet take the cell as text.
            field = format!("'{field}").into();
        }
        self.writer.write_field(field.as_bytes()).expect(IN_MEMORY);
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

    /// Quotes and escapes one field, for a caller that assembles its rows itself.
    pub(super) fn cell(&mut self, field: &str) -> &[u8] {
        if field.is_empty() {
            return b"";
        }
        self.write_row([field]);
        let row = self.take_bytes();
        row.strip_suffix(b"\n").unwrap_or(row)
    }

    /// Returns the rows that were written since the last call.
    pub(super) fn take_text(&mut self) -> String {
        String::from_utf8_lossy(self.take_bytes()).into_owned()
    }

    fn take_bytes(&mut self) -> &[u8] {
        self.writer.flush().expect(IN_MEMORY);
        let new_bytes = &self.writer.get_ref()[self.taken..];
        self.taken += new_bytes.len();
        new_bytes
    }
}

fn is_formula(field: &str) -> bool {
    field.trim_start().starts_with(['=', '+', '-', '@']) && !is_signed_number(field)
}

fn is_signed_number(field: &str) -> bool {
    let Some(digits) = field.strip_prefix(['+', '-']) else {
        return false;
    };
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
}
