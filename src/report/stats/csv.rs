//! Every table in one CSV file: the first column names the table, and a cell that does not apply is empty.

use super::panel::Panel;
use crate::report::csv_writer::{CsvWriter, Formulas};
use crate::report::table::Value;
use crate::stats::Totals;

/// A row of one of the tables.
struct CsvRow {
    table: &'static str,
    /// Each value, after the key of its column.
    fields: Vec<(&'static str, String)>,
}

impl CsvRow {
    fn of_panel(panel: &Panel, cells: &[Value<'static>]) -> Self {
        let keyed = panel.keyed_cells(cells);
        Self {
            table: panel.topic.key(),
            fields: keyed
                .map(|(key, cell)| (key, cell.for_programs()))
                .collect(),
        }
    }

    fn of_total(name: &str, key: &'static str, value: &Value<'static>) -> Self {
        Self {
            table: "totals",
            fields: vec![("name", name.to_owned()), (key, value.for_programs())],
        }
    }

    /// The value in the column with this key. It is empty if the row has no such column.
    fn field(&self, wanted: &str) -> &str {
        let found = self.fields.iter().find(|(key, _)| *key == wanted);
        found.map_or("", |(_, value)| value)
    }
}

/// Writes the panels as CSV. With `totals`, it starts with the rows that head an overview.
pub(super) fn render(totals: Option<&Totals>, panels: &[Panel], formulas: Formulas) -> String {
    let mut rows = totals.map(total_rows).unwrap_or_default();
    for panel in panels {
        for cells in &panel.rows {
            rows.push(CsvRow::of_panel(panel, cells));
        }
    }

    let keys = column_keys(&rows);
    let mut writer = CsvWriter::new(formulas);
    writer.write_field("table");
    writer.write_row(&keys);
    for row in &rows {
        writer.write_field(row.table);
        writer.write_row(keys.iter().map(|key| row.field(key)));
    }
    writer.take_text()
}

fn total_rows(totals: &Totals) -> Vec<CsvRow> {
    vec![
        CsvRow::of_total("games", "games", &Value::Count(totals.games)),
        CsvRow::of_total("valid", "games", &Value::Count(totals.valid)),
        CsvRow::of_total("invalid", "games", &Value::Count(totals.invalid)),
        CsvRow::of_total("skipped", "games", &Value::Count(totals.skipped)),
        CsvRow::of_total("white_score", "share", &Value::share(totals.white_score())),
    ]
}

/// The keys of the columns: `name`, and then the others in the order in which they first appear.
fn column_keys(rows: &[CsvRow]) -> Vec<&'static str> {
    let mut keys = vec!["name"];
    for row in rows {
        for (key, _) in &row.fields {
            if !keys.contains(key) {
                keys.push(key);
            }
        }
    }

    keys
}
