//! The few figures that head a report.

use crate::base::{HumanCount, Merge};
use crate::report::summary::validity;
use crate::report::table::Value;
use crate::stats::{Grouping, Results, Stats};

pub(crate) struct Figure {
    pub(crate) label: &'static str,
    pub(crate) value: String,
}

pub(crate) fn figures(stats: &Stats) -> Vec<Figure> {
    let totals = &stats.totals;
    let mut figures = vec![Figure {
        label: "Games",
        value: format!("{} ({})", HumanCount(totals.games), validity(totals)),
    }];

    if let Some(share) = players_score(stats) {
        figures.push(Figure {
            label: "Player's score",
            value: Value::Share(share).for_people(),
        });
    } else if let Some(share) = totals.white_score() {
        figures.push(Figure {
            label: "White's score",
            value: Value::Share(share).for_people(),
        });
    }
    let played = totals.valid.saturating_sub(totals.byes);
    if totals.byes > 0 {
        figures.push(Figure {
            label: "Byes",
            value: HumanCount(totals.byes).to_string(),
        });
    }
    if played > 0 {
        let average_plies = stats.plies as f64 / played as f64;
        figures.push(Figure {
            label: "Average length",
            value: format!("{:.1} moves", average_plies / 2.0),
        });
    }
    if let Some(span) = date_span(stats) {
        figures.push(Figure {
            label: "Dates",
            value: span,
        });
    }
    figures
}

/// The share of the points that the one player has made.
fn players_score(stats: &Stats) -> Option<f64> {
    stats.request.player.as_ref()?;
    let mut score = Results::default();
    for (_, tally) in stats.groups.get(&Grouping::Side)?.ranked() {
        score.merge(
            tally
                .player
                .as_ref()
                .map(|own| own.score())
                .unwrap_or_default(),
        );
    }
    score.share()
}

fn date_span(stats: &Stats) -> Option<String> {
    let (first, last) = stats.games_by_date().key_range()?.into_inner();
    if first == last {
        Some(first.to_string())
    } else {
        Some(format!("{first} to {last}"))
    }
}
