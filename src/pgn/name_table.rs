//! A table of players' names and their replacements.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use rustc_hash::FxHashMap;

use crate::base::CsvTable;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct NameTable {
    replacements: FxHashMap<String, String>,
    /// The names that each new name replaces.
    former_names: FxHashMap<String, Vec<String>>,
}

/// What is wrong in a table of names.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {why}")]
pub(crate) struct NameTableError {
    line: u64,
    why: String,
}

/// The indices of the `from` and `to` columns, and the number of columns.
struct NameColumns {
    from: usize,
    to: usize,
    count: usize,
}

/// Normalises white space, since a name that was copied from a web page may have no-break spaces.
fn with_plain_spaces(name: &str) -> Cow<'_, str> {
    let is_plain = |word: &str| !word.is_empty() && !word.contains(char::is_whitespace);
    if name.split(' ').all(is_plain) {
        return name.into();
    }
    name.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

impl NameTable {
    /// Reads a CSV file with the columns `from` and `to`. Other columns are ignored.
    pub(crate) fn read(text: &str) -> Result<Self, NameTableError> {
        let Some(csv) = CsvTable::open(text, ["from", "to"]) else {
            return Err(NameTableError {
                line: 1,
                why: "expected the header `from,to`".into(),
            });
        };

        let [from, to] = csv.columns;
        let columns = NameColumns {
            from,
            to,
            count: csv.width,
        };
        let mut table = Self::default();
        for row in csv.into_rows() {
            table.add(&row, &columns).map_err(|why| NameTableError {
                line: row.position().map_or(1, csv::Position::line),
                why,
            })?;
        }
        Ok(table)
    }

    fn add(&mut self, row: &csv::StringRecord, columns: &NameColumns) -> Result<(), String> {
        if row.iter().all(str::is_empty) {
            return Ok(());
        }
        // A row that was added by hand to the table of `stats --spellings` has only the two names.
        let is_only_names = row.len() == columns.from.max(columns.to) + 1;
        if row.len() != columns.count && !is_only_names {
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
        let key = with_plain_spaces(from).into_owned();
        match self.replacements.insert(key, to.to_owned()) {
            Some(earlier) if earlier != to => Err(format!(
                "an earlier row replaces `{from}` with `{earlier}`; keep one of the two"
            )),
            Some(_) => Ok(()),
            None => {
                let former_names = self.former_names.entry(to.to_owned()).or_default();
                former_names.push(from.to_owned());
                Ok(())
            }
        }
    }

    pub(crate) fn replacement(&self, name: &str) -> Option<&str> {
        let replacement = self.replacements.get(&*with_plain_spaces(name))?;
        Some(replacement)
    }

    /// The new name of a player, if there is a table and it has one, or else the same name.
    pub(crate) fn renamed<'a>(table: Option<&'a Self>, name: &'a str) -> &'a str {
        table
            .and_then(|table| table.replacement(name))
            .unwrap_or(name)
    }

    /// A hash of the rows, in whichever order they are.
    pub(crate) fn checksum(&self) -> u64 {
        let hashes = self
            .replacements
            .iter()
            .map(|row| FxBuildHasher.hash_one(row));
        hashes.fold(0, u64::wrapping_add)
    }

    /// The names that this one replaces, if there is a table.
    pub(crate) fn former_names<'a>(table: Option<&'a Self>, name: &str) -> &'a [String] {
        table
            .and_then(|table| table.former_names.get(name))
            .map_or(&[], Vec::as_slice)
    }
}
