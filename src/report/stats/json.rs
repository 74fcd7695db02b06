//! Statistics as JSON: the complete tallies, so that they can be merged, and the tables derived from them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::panel::Panel;
use crate::report::json;
use crate::report::table::Value;
use crate::stats::Stats;

/// Cells by the keys of their columns.
type JsonRow<'a> = BTreeMap<&'static str, &'a Value<'static>>;

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    stats: &'a Stats,
    white_score: Value<'static>,
    tables: BTreeMap<&'static str, Vec<JsonRow<'a>>>,
    notes: Vec<String>,
}

pub(super) fn render(stats: &Stats, panels: &[Panel]) -> String {
    let mut document = Document {
        stats,
        white_score: Value::share(stats.totals.white_score()),
        tables: BTreeMap::new(),
        notes: Vec::new(),
    };

    for panel in panels {
        // The standings of all events share one table.
        let table = document.tables.entry(panel.topic.key()).or_default();
        for row in &panel.rows {
            let mut cells = JsonRow::new();
            cells.extend(panel.keyed_cells(row));
            table.push(cells);
        }
        for note in panel.all_notes() {
            document.notes.push(format!("{}: {note}", panel.title));
        }
    }
    json::pretty(&document)
}
