//! The panel of the opening tree.

use super::panel::{Omission, Panel, PanelColumn, Topic};
use super::score::{self, Viewpoint};
use crate::report::table::Value;
use crate::stats::{Branch, Stats, branches};

pub(super) const DEFAULT_ROWS: usize = 40;
const LEGEND: &str = "Games counts all that reached the position, by any order of moves; \
                      This way, those that came by this move";

pub(super) fn panel(stats: &Stats, max_rows: usize) -> Panel {
    let mut panel = Panel::new(Topic::Tree, "Opening tree", columns());
    for branch in branches(&stats.tree, max_rows) {
        panel.push_scored_row(row(&branch), branch.score.results());
    }

    if branches(&stats.tree, max_rows.saturating_add(1)).len() > max_rows {
        panel.omissions.push(Omission::Cut {
            shown: max_rows,
            all: None,
        });
    }
    panel.note_undercount(stats.tree.undercount);
    panel.notes.push(LEGEND.into());
    panel
}

fn columns() -> Vec<PanelColumn> {
    // People see the last move under its parent, and programs get the whole line.
    let mut columns = vec![
        PanelColumn::for_people(""),
        PanelColumn::for_programs("name"),
        PanelColumn::new("games", "Games"),
        PanelColumn::new("played", "This way"),
    ];
    columns.extend(score::share_columns(Viewpoint::White));
    columns.push(PanelColumn::new("opening", "Opening"));
    columns
}

fn row(branch: &Branch) -> Vec<Value<'static>> {
    let mut row = vec![
        Value::text(indented_last_move(branch)),
        Value::text(branch.line.join(" ")),
        Value::Count(branch.score.games),
        Value::Count(branch.played),
    ];
    row.extend(score::share_cells(&branch.score));
    row.push(Value::or_null(branch.name.clone(), Value::text));
    row
}

fn indented_last_move(branch: &Branch) -> String {
    let depth = branch.line.len() - 1;
    let mut text = "  ".repeat(depth);
    text.push_str(&branch.line[depth]);
    if branch.is_transposition {
        text.push_str(" (transposes)");
    }
    text
}
