//! Opens a table that people have saved as CSV.

use super::named::find_column;

/// The delimiters that are tried. Spreadsheets in much of Europe save semicolons.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// A reader of the rows, the indices of the named columns, and the number of all. `None` if the header lacks one.
pub(crate) fn open_table<'a>(
    text: &'a str,
    names: [&str; 2],
) -> Option<(csv::Reader<&'a [u8]>, [usize; 2], usize)> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let header = reader.headers().ok()?;
        let [first, second] = names.map(|name| find_column(header, name));
        let (indices, count) = ([first?, second?], header.len());
        Some((reader, indices, count))
    })
}
