//! Every table in one rectangle: the first column names the table, and a cell that does not apply is empty.

use super::section::{Cell, Section};
use super::sections::white_score;
use crate::report::csv_row;
use crate::stats::Stats;

/// `totals` adds the rows that head an overview.
pub(super) fn render(totals: Option<&Stats>, sections: &[Section]) -> String {
    let mut rows: Vec<(&str, Vec<(&str, Cell)>)> = Vec::new();
    let named = |name: &str| ("name", Cell::Text(name.into()));
    if let Some(Stats { totals, .. }) = totals {
        let counts = [
            ("games", totals.games),
            ("valid", totals.valid),
            ("invalid", totals.invalid),
            ("skipped", totals.skipped),
        ];
        rows.extend(
            counts
                .map(|(name, count)| ("totals", vec![named(name), ("games", Cell::Count(count))])),
        );
        rows.push((
            "totals",
            vec![
                named("white_score"),
                ("share", Cell::share(white_score(totals))),
            ],
        ));
    }
    for section in sections {
        let cells = |row| {
            section
                .keyed(row)
                .map(|(key, cell)| (key, cell.clone()))
                .collect()
        };
        rows.extend(section.rows.iter().map(|row| (section.id, cells(row))));
    }

    let mut keys: Vec<&str> = vec!["name"];
    for &(key, _) in rows.iter().flat_map(|(_, cells)| cells) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let mut out = String::new();
    csv_row::push(&mut out, ["table"].iter().chain(&keys));
    for (table, cells) in &rows {
        let value = |key: &&str| {
            cells
                .iter()
                .find(|(other, _)| other == key)
                .map(|(_, cell)| cell.plain())
                .unwrap_or_default()
        };
        csv_row::push(
            &mut out,
            [(*table).to_owned()]
                .into_iter()
                .chain(keys.iter().map(value)),
        );
    }
    out
}
