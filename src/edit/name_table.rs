//! A table of players' names, and what each is to become.

use rustc_hash::FxHashMap;

use crate::pgn::{Span, Text};

pub(crate) struct NameTable {
    replacements: FxHashMap<String, String>,
}

/// What is wrong in a table of names.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {why}")]
pub(crate) struct NameTableError {
    line: u64,
    why: String,
}

/// Where the table has the two columns that matter.
struct Columns {
    from: usize,
    to: usize,
    count: usize,
}

impl Columns {
    fn of(header: &csv::StringRecord) -> Option<Self> {
        let find = |name: &str| {
            header
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        Some(Self {
            from: find("from")?,
            to: find("to")?,
            count: header.len(),
        })
    }
}

impl NameTable {
    /// Reads a CSV file with the columns `from` and `to`. Other columns are ignored.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, NameTableError> {
        let text = Text::new(bytes).decode(Span::new(0, bytes.len()));
        let mut reader = csv::ReaderBuilder::new()
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let Some(columns) = reader.headers().ok().and_then(Columns::of) else {
            return Err(NameTableError {
                line: 1,
                why: "expected the header `from,to`".into(),
            });
        };

        let mut table = Self {
            replacements: FxHashMap::default(),
        };
        // Text in memory, with rows of any length, gives the reader nothing to fail on.
        for row in reader.into_records().flatten() {
            table.add(&row, &columns).map_err(|why| NameTableError {
                line: row.position().map_or(1, csv::Position::line),
                why,
            })?;
        }
        Ok(table)
    }

    fn add(&mut self, row: &csv::StringRecord, columns: &Columns) -> Result<(), String> {
        if row.iter().all(str::is_empty) {
            return Ok(());
        }
        if row.len() != columns.count {
            return Err(format!(
                "expected {} cells, with quotes round a name that has a comma, as in `M. Tal,\"Tal, Mikhail\"`",
                columns.count
            ));
        }

        let from = &row[columns.from];
        let to = &row[columns.to];
        if from.is_empty() || to.is_empty() || to.contains(char::is_control) {
            return Err("expected a name on one line in both `from` and `to`".into());
        }
        match self.replacements.insert(from.to_owned(), to.to_owned()) {
            Some(earlier) if earlier != to => Err(format!(
                "an earlier row replaces `{from}` with `{earlier}`; keep one of the two"
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn replacement(&self, name: &str) -> Option<&str> {
        self.replacements.get(name.trim()).map(String::as_str)
    }
}
