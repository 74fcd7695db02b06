//! The table of names that `convert --names` reads.

use super::csv_writer::{CsvWriter, Formulas};

/// Each row has a name and what it is to become.
pub(crate) fn csv(rows: &[(&str, &str)], formulas: Formulas) -> String {
    let mut writer = CsvWriter::new(formulas);
    writer.write_row(["from", "to"]);
    for &(from, to) in rows {
        writer.write_row([from, to]);
    }
    writer.take_text()
}
