//! Opens a table that people have saved as CSV.

use super::named::find_column;

/// The delimiters that are tried. Spreadsheets in much of Europe save semicolons.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// A table whose header has been read.
pub(crate) struct CsvTable<'a> {
    reader: csv::Reader<&'a [u8]>,
    /// The indices of the columns that were asked for.
    pub(crate) columns: [usize; 2],
    /// The number of all columns in the header.
    pub(crate) width: usize,
}

impl<'a> CsvTable<'a> {
    /// Returns `None` if the header lacks one of the named columns.
    pub(crate) fn open(text: &'a str, names: [&str; 2]) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .flexible(true)
                .trim(csv::Trim::All)
                .from_reader(text.as_bytes());
            let header = reader.headers().ok()?;
            let [first, second] = names.map(|name| find_column(header, name));
            Some(Self {
                columns: [first?, second?],
                width: header.len(),
                reader,
            })
        })
    }

    pub(crate) fn into_rows(self) -> impl Iterator<Item = csv::StringRecord> {
        // Text in memory, with rows of any length, gives the reader nothing to fail on.
        self.reader.into_records().flatten()
    }
}
