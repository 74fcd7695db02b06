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
    let mut figures = Vec::new();
    let mut add = |label, value| figures.push(Figure { label, value });

    let games = HumanCount(totals.games);
    add("Games", format!("{games} ({})", validity(totals)));
    if let Some(share) = players_score(stats) {
        add("Player's score", Value::Share(share).for_people());
    } else if let Some(share) = totals.white_score() {
        add("White's score", Value::Share(share).for_people());
    }
    let played = totals.valid.saturating_sub(totals.byes);
    if totals.byes > 0 {
        add("Byes", HumanCount(totals.byes).to_string());
    }
    if played > 0 {
        let average_plies = stats.plies as f64 / played as f64;
        let average_moves = average_plies / 2.0;
        add("Average length", format!("{average_moves:.1} moves"));
    }
    if let Some(span) = date_span(stats) {
        add("Dates", span);
    }
    figures
}

/// The share of the points that the one player has made.
fn players_score(stats: &Stats) -> Option<f64> {
    stats.request.player.as_ref()?;
    let mut score = Results::default();
    for (_, tally) in stats.groups.get(&Grouping::Side)?.ranked() {
        if let Some(own) = &tally.player {
            score.merge(own.score());
        }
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
