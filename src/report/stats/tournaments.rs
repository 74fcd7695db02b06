//! Standings, with a crosstable for a round robin.

use super::section::{Cell, Column, Plot, Section};
use super::sections::approximation;
use crate::stats::{Standing, Standings, Stats};

/// A larger crosstable fits no screen.
const MAX_CROSSED: usize = 30;
const MAX_REMARKS: usize = 30;

/// A section for each event, the largest first.
pub(super) fn sections(stats: &Stats, top: Option<usize>) -> Vec<Section> {
    let events = stats.tournaments.ranked().into_iter();
    let mut sections: Vec<Section> = events
        .map(|(name, event)| section(name, &Standings::of(event), top))
        .collect();
    if let Some(note) = approximation(stats.tournaments.undercount) {
        let (columns, rows) = Default::default();
        sections.insert(
            0,
            Section {
                id: "standings",
                title: "Standings".into(),
                columns,
                rows,
                plot: Plot::None,
                notes: vec![note],
            },
        );
    }
    sections
}

fn section(event: &str, standings: &Standings<'_>, top: Option<usize>) -> Section {
    let players = &standings.players[..];
    let crossed = if standings.is_round_robin && players.len() <= MAX_CROSSED {
        players
    } else {
        &[]
    };
    let mut columns = vec![
        Column {
            key: Some("event"),
            heading: None,
        },
        Column::new("rank", "#"),
        Column::new("name", "Player"),
    ];
    columns.extend([
        Column::new("points", "Points"),
        Column::new("rating", "Rating"),
    ]);
    columns.extend((1..=crossed.len()).map(|place| Column {
        key: None,
        heading: Some(place.to_string()),
    }));
    let figures = [
        ("games", "Games"),
        ("buchholz", "Buchholz"),
        ("sonneborn_berger", "S-B"),
        ("performance", "Perf"),
    ];
    columns.extend(figures.map(|(key, heading)| Column::new(key, heading)));
    columns.push(Column {
        key: Some("crosstable"),
        heading: None,
    });

    let row = |player: &Standing<'_>| {
        let results: Vec<String> = crossed
            .iter()
            .map(|opponent| results_against(player, opponent))
            .collect();
        let mut row = vec![
            Cell::Text(event.into()),
            Cell::Number(player.rank as u64),
            Cell::Text(player.name.into()),
        ];
        row.extend([
            Cell::Points(player.half_points as f64 / 2.0),
            Cell::number(player.rating),
        ]);
        row.extend(results.iter().cloned().map(Cell::Text));
        row.extend([
            Cell::Count(player.score.games),
            Cell::Points(player.buchholz_halves as f64 / 2.0),
            Cell::Quarters(player.sonneborn_berger_quarters as f64 / 4.0),
            Cell::number(player.score.performance()),
            if results.is_empty() {
                Cell::Empty
            } else {
                Cell::Text(results.join(" "))
            },
        ]);
        row
    };
    let mut notes: Vec<String> = standings
        .remarks
        .iter()
        .take(MAX_REMARKS)
        .cloned()
        .collect();
    notes.extend(
        (notes.len() < standings.remarks.len())
            .then(|| format!("and {} more remarks", standings.remarks.len() - notes.len())),
    );
    let title = format!(
        "{event}{}",
        if standings.is_round_robin && players.len() > 2 {
            " (round robin)"
        } else {
            ""
        }
    );
    let rows = players
        .iter()
        .take(top.unwrap_or(players.len()))
        .map(row)
        .collect();
    Section {
        id: "standings",
        title,
        columns,
        rows,
        plot: Plot::None,
        notes,
    }
}

fn results_against(player: &Standing<'_>, opponent: &Standing<'_>) -> String {
    if player.name == opponent.name {
        return "x".into();
    }
    let games = player
        .encounters
        .iter()
        .filter(|game| game.opponent == opponent.name);
    let sign = |(half_points, is_forfeit)| match (half_points, is_forfeit) {
        (Some(2), true) => '+',
        (Some(0), true) => '-',
        (Some(2), _) => '1',
        (Some(0), _) => '0',
        (Some(_), _) => '½',
        (None, _) => '*',
    };
    games
        .map(|game| sign((game.half_points, game.is_forfeit)))
        .collect()
}
