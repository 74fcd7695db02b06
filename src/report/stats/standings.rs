//! The panels of standings, with a crosstable for a round robin.

use super::cell::Cell;
use super::panel::{Column, Panel, Topic};
use crate::stats::{Encounter, PairingSystem, PlayerResult, Standing, Standings, Stats};

/// A larger crosstable fits no screen.
const MAX_CROSSTABLE_PLAYERS: usize = 30;
const MAX_REMARKS: usize = 30;

/// A panel for each event, the largest first.
pub(super) fn panels(stats: &Stats, max_rows: usize) -> Vec<Panel> {
    let mut panels = Vec::new();

    // Whole events may have been dropped, so this note belongs to none of those that are left.
    let undercount = stats.tournaments.undercount;
    if undercount > 0 {
        let mut notice = Panel::new(Topic::Standings, "Standings", Vec::new());
        notice.note_undercount(undercount);
        panels.push(notice);
    }

    for (event, tournament) in stats.tournaments.ranked() {
        panels.push(panel(event, &Standings::of(tournament), max_rows));
    }
    panels
}

fn panel(event: &str, standings: &Standings<'_>, max_rows: usize) -> Panel {
    let opponents = crosstable_players(standings);
    let title = title(event, standings);

    let mut panel = Panel::new(Topic::Standings, &title, columns(opponents.len()));
    for player in standings.players.iter().take(max_rows) {
        panel.rows.push(row(event, player, opponents));
    }
    panel.notes = notes(&standings.remarks);
    panel
}

/// The players who get a column of results: all of them, or none.
fn crosstable_players<'a>(standings: &'a Standings<'a>) -> &'a [Standing<'a>] {
    let fits = standings.players.len() <= MAX_CROSSTABLE_PLAYERS;
    if standings.system == PairingSystem::RoundRobin && fits {
        &standings.players
    } else {
        &[]
    }
}

fn title(event: &str, standings: &Standings<'_>) -> String {
    let is_match = standings.players.len() <= 2;
    if standings.system == PairingSystem::RoundRobin && !is_match {
        format!("{event} (round robin)")
    } else {
        event.to_owned()
    }
}

fn columns(opponent_count: usize) -> Vec<Column> {
    let mut columns = vec![
        Column::for_programs("event"),
        Column::new("rank", "#"),
        Column::new("name", "Player"),
        Column::new("points", "Points"),
        Column::new("rating", "Rating"),
    ];
    for place in 1..=opponent_count {
        columns.push(Column::for_people(&place.to_string()));
    }
    columns.extend([
        Column::new("games", "Games"),
        Column::new("buchholz", "Buchholz"),
        Column::new("sonneborn_berger", "S-B"),
        Column::new("performance", "Perf"),
        Column::for_programs("crosstable"),
    ]);
    columns
}

fn row(event: &str, player: &Standing<'_>, opponents: &[Standing<'_>]) -> Vec<Cell> {
    let results: Vec<String> = opponents
        .iter()
        .map(|opponent| results_against(player, opponent))
        .collect();
    let crosstable = if results.is_empty() {
        Cell::Empty
    } else {
        Cell::Text(results.join(" "))
    };

    let mut row = vec![
        Cell::text(event),
        Cell::Number(player.rank as u64),
        Cell::text(player.name),
        Cell::Points(player.points()),
        Cell::number(player.rating),
    ];
    row.extend(results.into_iter().map(Cell::Text));
    row.extend([
        Cell::Count(player.score.games),
        Cell::Points(player.buchholz()),
        Cell::Quarters(player.sonneborn_berger()),
        Cell::number(player.score.performance()),
        crosstable,
    ]);
    row
}

/// A sign for each game between the two.
fn results_against(player: &Standing<'_>, opponent: &Standing<'_>) -> String {
    if player.name == opponent.name {
        return "x".into();
    }
    player
        .encounters
        .iter()
        .filter(|game| game.opponent == opponent.name)
        .map(result_sign)
        .collect()
}

fn result_sign(game: &Encounter<'_>) -> char {
    match game.result {
        Some(PlayerResult::Win) if game.is_forfeit => '+',
        Some(PlayerResult::Loss) if game.is_forfeit => '-',
        Some(PlayerResult::Win) => '1',
        Some(PlayerResult::Loss) => '0',
        Some(PlayerResult::Draw) => '½',
        None => '*',
    }
}

fn notes(remarks: &[String]) -> Vec<String> {
    if remarks.len() <= MAX_REMARKS {
        return remarks.to_vec();
    }

    let mut notes = remarks[..MAX_REMARKS].to_vec();
    notes.push(format!("and {} more remarks", remarks.len() - MAX_REMARKS));
    notes
}
