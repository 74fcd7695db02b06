//! The statistics whole, so that they can be merged, and the tables that are worked out from them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::section::{Cell, Section};
use super::sections::white_score;
use crate::report::json;
use crate::stats::Stats;

pub(super) fn render(stats: &Stats, sections: &[Section]) -> String {
    #[derive(Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        stats: &'a Stats,
        white_score: Cell,
        tables: BTreeMap<&'static str, Vec<BTreeMap<&'static str, &'a Cell>>>,
        notes: Vec<String>,
    }
    let (mut tables, mut notes) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for section in sections {
        tables
            .entry(section.id)
            .or_default()
            .extend(section.rows.iter().map(|row| section.keyed(row).collect()));
        notes.extend(
            section
                .notes
                .iter()
                .map(|note| format!("{}: {note}", section.title)),
        );
    }
    json::pretty(&Document {
        stats,
        white_score: Cell::share(white_score(&stats.totals)),
        tables,
        notes,
    })
}
