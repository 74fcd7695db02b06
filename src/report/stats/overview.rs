//! The panels that a report has by default.

use std::fmt::Display;

use super::panel::{Panel, PanelColumn, Topic};
use super::{groups, timeline};
use crate::base::HumanCount;
use crate::pgn::UNKNOWN;
use crate::replay::{Evidence, Reason};
use crate::report::table::Value;
use crate::stats::{Counts, Grouping, LENGTH_STEP, RATING_STEP, Stats};

/// The default number of rows in a ranked table.
const DEFAULT_ROWS: usize = 10;
/// The width in half-moves of a class of game lengths as it is shown. It joins two of the classes that are counted.
const LENGTH_CLASS_PLIES: u32 = 2 * LENGTH_STEP;
/// Games of this many half-moves or more share the last class.
const LAST_LENGTH_CLASS: u32 = 200;
/// The highest class of ratings. Only a saved file can claim more, and it must not make the scale endless.
const LAST_RATING_CLASS: u32 = 5000;

pub(super) fn panels(stats: &Stats, top: Option<usize>) -> Vec<Panel> {
    let (reason_counts, evidence_counts) = stats.reasons_and_evidence();
    let endings = stats.endings.commonest_first();
    let findings = stats.findings.commonest_first();
    let dates = timeline::steps(&stats.games_by_date());
    let mut panels = vec![
        count_panel(Topic::Results, "Results", stats.totals.all_results()),
        draws(stats),
        reasons(&reason_counts, &evidence_counts),
        count_panel(Topic::Evidence, "How that is known", evidence_counts.iter()),
        count_panel(Topic::Endings, "Endings on the board", endings),
        count_panel(Topic::Findings, "Findings", findings),
        lengths(stats),
        ratings(stats),
        count_panel(Topic::Dates, "Games over time", dates),
    ];
    for grouping in [Grouping::TimeControl, Grouping::Opening] {
        let panel = groups::panel(stats, grouping, top.unwrap_or(DEFAULT_ROWS));
        if !is_all_unknown(&panel) {
            panels.push(panel);
        }
    }
    panels
}

/// Whether the panel's only row is the unknown group, as when no game has the tag. Such a table tells nothing.
fn is_all_unknown(panel: &Panel) -> bool {
    match panel.rows.as_slice() {
        [only_row] => only_row[0].for_programs() == UNKNOWN,
        _ => false,
    }
}

fn draws(stats: &Stats) -> Panel {
    let mut counts = Vec::new();
    for (reason, evidence, games) in stats.totals.draws_by_reason() {
        counts.push((format!("{reason} ({evidence})"), games));
    }
    count_panel(Topic::Draws, "Draws by reason", counts)
}

fn reasons(reasons: &Counts<Reason>, evidence: &Counts<Evidence>) -> Panel {
    let counts = reasons.commonest_first();
    let mut panel = count_panel(Topic::Reasons, "Why games ended", counts);

    let presumed = evidence.get(&Evidence::Presumed);
    if presumed > 0 {
        panel.notes.push(format!(
            "{} of the resignations, agreements and forfeits are only presumed",
            HumanCount(presumed)
        ));
    }
    panel
}

fn lengths(stats: &Stats) -> Panel {
    let mut counts = Vec::new();
    for class in classes(&stats.lengths, LENGTH_CLASS_PLIES, LAST_LENGTH_CLASS) {
        let least_moves = class.least / 2;
        let label = if class.least == LAST_LENGTH_CLASS {
            format!("{least_moves}+")
        } else {
            range_label(least_moves, LENGTH_CLASS_PLIES / 2)
        };
        counts.push((label, class.count));
    }
    count_panel(Topic::Lengths, "Length in moves", counts)
}

fn ratings(stats: &Stats) -> Panel {
    let mut counts = Vec::new();
    for class in classes(&stats.ratings, RATING_STEP, LAST_RATING_CLASS) {
        counts.push((range_label(class.least, RATING_STEP), class.count));
    }
    count_panel(Topic::Ratings, "Ratings, two to a game", counts)
}

/// A range of values on a scale.
struct Class {
    least: u32,
    count: u64,
}

/// The counts in classes of one width, from the first that is used to the last, with no gaps.
/// Values past `last_class` count in it.
fn classes(counts: &Counts<u32>, width: u32, last_class: u32) -> Vec<Class> {
    let by_class = counts.regroup(|&value| value.min(last_class) / width * width);
    let Some(used) = by_class.key_range() else {
        return Vec::new();
    };

    let class = |least| Class {
        least,
        count: by_class.get(&least),
    };
    used.step_by(width as usize).map(class).collect()
}

fn range_label(least: u32, width: u32) -> String {
    format!("{least}-{}", least + width - 1)
}

/// Makes a panel with a row for each name, with its count and its share of all the counts.
fn count_panel(
    topic: Topic,
    title: &str,
    counts: impl IntoIterator<Item = (impl Display, u64)>,
) -> Panel {
    let columns = vec![
        PanelColumn::new("name", ""),
        PanelColumn::new("games", "Games"),
        PanelColumn::new("share", "Share"),
    ];
    let counts: Vec<_> = counts.into_iter().collect();
    let total: f64 = counts.iter().map(|(_, count)| *count as f64).sum();

    let mut panel = Panel::new(topic, title, columns);
    for (name, count) in counts {
        panel.rows.push(vec![
            Value::text(name.to_string()),
            Value::Count(count),
            Value::share(Some(count as f64 / total)),
        ]);
    }
    panel
}
