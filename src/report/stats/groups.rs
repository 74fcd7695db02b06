//! The panel of games grouped by player, event, opening and so on.

use rustc_hash::FxHashMap;

use super::cell::Cell;
use super::panel::{Column, Omission, Panel, Topic};
use super::score::{self, Viewpoint};
use crate::names::Named;
use crate::pgn::UNKNOWN;
use crate::stats::{Grouping, Merge, MoveQuality, Score, Stats};

const DEFAULT_RANKED_ROWS: usize = 20;

/// The default number of rows for a grouping that was asked for. A scale is shown whole.
pub(super) fn default_rows(grouping: Grouping) -> usize {
    if grouping.is_scale() {
        usize::MAX
    } else {
        DEFAULT_RANKED_ROWS
    }
}

/// Makes a panel of the `max_rows` groups with the most games.
pub(super) fn panel(stats: &Stats, grouping: Grouping, max_rows: usize) -> Panel {
    let viewpoint = match grouping {
        Grouping::Player => Viewpoint::Player,
        _ => Viewpoint::White,
    };
    let title = format!("By {}", grouping.name().replace('-', " "));
    let mut panel = Panel::new(Topic::Groups(grouping), &title, columns(viewpoint));
    let Some(table) = stats.groups.get(&grouping) else {
        return panel;
    };

    let mut groups = table.ranked();
    let group_count = groups.len();
    groups.truncate(max_rows);
    if grouping.is_scale() {
        // The shorter of two numbers is the smaller, and the unknown group goes last.
        groups.sort_by_key(|&(name, _)| (name == UNKNOWN, name.len(), name));
    }
    let mut late_performances = FxHashMap::default();
    if grouping == Grouping::Player {
        late_performances = stats.moveless.performances(stats.request.events.one_event);
    }
    for (name, &(mut score)) in groups {
        score.merge(late_performances.remove(name).unwrap_or_default());
        let mut row = row(name, &score, viewpoint);
        if grouping == Grouping::Player {
            let quality = stats.move_quality.get(name).copied().unwrap_or_default();
            row.extend(quality_cells(&quality));
        }
        panel.push_scored_row(row, score.results());
    }

    let mut undercount = table.undercount;
    if grouping == Grouping::Player {
        undercount = undercount
            .max(stats.move_quality.undercount)
            .max(stats.moveless.undercount);
    }
    panel.note_undercount(undercount);
    if group_count > max_rows {
        panel.omissions.push(Omission::Cut {
            shown: max_rows,
            all: Some(group_count as u64),
        });
    }
    panel
}

fn columns(viewpoint: Viewpoint) -> Vec<Column> {
    let mut columns = vec![Column::new("name", ""), Column::new("games", "Games")];
    columns.extend(score::result_columns(viewpoint));
    columns.extend(score::share_columns(viewpoint));
    if viewpoint == Viewpoint::Player {
        columns.push(Column::new("performance", "Perf"));
        columns.extend(quality_columns());
    }
    columns
}

fn row(name: &str, score: &Score, viewpoint: Viewpoint) -> Vec<Cell> {
    let mut row = vec![Cell::text(name), Cell::Count(score.games)];
    row.extend(score::result_cells(score));
    row.extend(score::share_cells(score));
    if viewpoint == Viewpoint::Player {
        row.push(Cell::number(score.performance()));
    }
    row
}

fn quality_columns() -> [Column; 8] {
    [
        Column::new("evaluated_games", "Evaluated"),
        Column::new("centipawn_loss", "CP loss"),
        Column::new("inaccuracies", "?!"),
        Column::new("mistakes", "?"),
        Column::new("blunders", "??"),
        Column::new("timed_games", "Timed"),
        Column::new("seconds_per_move", "s/move"),
        Column::new("accuracy", "Accuracy"),
    ]
}

/// The cells of a player's move quality. A figure that no game has data for is empty, not zero.
fn quality_cells(quality: &MoveQuality) -> [Cell; 8] {
    let count = |count, games| {
        if games > 0 {
            Cell::Count(count)
        } else {
            Cell::Empty
        }
    };
    let evaluated = quality.evaluated_games;
    [
        count(evaluated, evaluated),
        Cell::hundredths(quality.mean_centipawn_loss()),
        count(quality.inaccuracies, evaluated),
        count(quality.mistakes, evaluated),
        count(quality.blunders, evaluated),
        count(quality.timed_games, quality.timed_games),
        Cell::hundredths(quality.seconds_per_move()),
        Cell::hundredths(quality.accuracy()),
    ]
}
