//! The standings on pages of games. They are worked out once, however many pages share an event.

use maud::{Markup, html};
use rustc_hash::{FxHashMap, FxHashSet};

use super::html_table::{needs_landscape, table_with_notes};
use crate::base::HumanCount;
use crate::report::stats::panel::Panel;
use crate::report::stats::standings;
use crate::report::table::{ResultMark, Value};
use crate::stats::events::{EventOptions, Standings, events};
use crate::stats::{Table, Tournament};

/// A table of at most this many lines is whole on every page.
const MAX_LINES_ALWAYS_SHOWN: usize = 100;
/// A longer one is whole if at least one in this many of its players is on the page.
const PLAYERS_FOR_WHOLE_TABLE: usize = 4;
/// The number of lines from the top that a part of a table has too.
const LEADING_LINES: usize = 10;

#[derive(Default)]
pub(crate) struct EventTables {
    /// The name and the standings of each event.
    events: Vec<(String, Panel)>,
    /// Where each game is in those, by its number in the run.
    games: FxHashMap<u64, GameInTable>,
}

#[derive(Default)]
struct GameInTable {
    event: usize,
    /// The rows of its players.
    rows: Vec<usize>,
}

/// An event's standings as one page shows them.
pub(crate) struct ShownTable<'a> {
    pub(crate) event: &'a str,
    /// The number on the page of the event's first game there.
    pub(crate) first_game: u64,
    pub(crate) markup: Markup,
}

impl EventTables {
    /// Ranks the events. Each game must have been added with a number of its own.
    pub(crate) fn of(tournaments: &Table<Tournament>, options: &EventOptions) -> Self {
        let mut tables = Self::default();
        for event in events(tournaments, options.one_event) {
            let standings = Standings::of(&event, options);
            tables.place_games(&standings);
            let panel = standings::panel(&event, &standings, &options.tiebreaks);
            tables.events.push((event.name, panel));
        }
        tables
    }

    /// Notes the rows of each game of the event that is added next.
    fn place_games(&mut self, standings: &Standings<'_>) {
        for (row, line) in standings.lines.iter().enumerate() {
            let encounters = &standings.entrants[line.entrant].encounters;
            for number in encounters.iter().filter_map(|game| game.game_number()) {
                let game = self.games.entry(number).or_default();
                game.event = self.events.len();
                game.rows.push(row);
            }
        }
    }

    /// The tables of a page, in no particular order. `on_page` gives the number on the page of each of its games, by
    /// its number in the run.
    pub(crate) fn of_page(&self, on_page: &FxHashMap<u64, u64>) -> Vec<ShownTable<'_>> {
        let mut first_game_and_rows = FxHashMap::default();
        for (in_run, &number) in on_page {
            if let Some(game) = self.games.get(in_run) {
                let (first_game, rows) = first_game_and_rows
                    .entry(game.event)
                    .or_insert((number, FxHashSet::default()));
                *first_game = number.min(*first_game);
                rows.extend(&game.rows);
            }
        }

        let mut shown = Vec::new();
        for (event, (first_game, own_rows)) in first_game_and_rows {
            let (event, whole) = &self.events[event];
            let panel = panel_of_page(whole, own_rows, on_page);
            let table = table_with_notes(&panel, &format!("table-{first_game}"));
            shown.push(ShownTable {
                event,
                first_game,
                markup: html! { div.card.standings.landscape[needs_landscape(&panel)] { (table) } },
            });
        }
        shown
    }
}

/// The rows that a page shows of a table, with links that lead to its own rows and games.
fn panel_of_page(
    whole: &Panel,
    own_rows: FxHashSet<usize>,
    on_page: &FxHashMap<u64, u64>,
) -> Panel {
    let rows = rows_to_show(whole.rows.len(), own_rows);
    let mut panel = Panel::new(whole.topic, &whole.title, whole.columns.clone());
    panel.key = whole.key;
    panel.notes.clone_from(&whole.notes);
    if rows.len() < whole.rows.len() {
        panel.notes.push(format!(
            "of {} players, only the first {LEADING_LINES} and those of these games are shown",
            HumanCount(whole.rows.len() as u64)
        ));
    }

    let relink = |mark: &mut ResultMark| {
        let index = mark
            .opponent
            .and_then(|line| rows.binary_search(&(line - 1)).ok());
        mark.opponent = index.map(|index| index + 1);
        mark.game = mark.game.and_then(|in_run| on_page.get(&in_run).copied());
    };
    panel.rows = rows.iter().map(|&row| whole.rows[row].clone()).collect();
    for cell in panel.rows.iter_mut().flatten() {
        if let Value::Results(marks) = cell {
            marks.iter_mut().for_each(relink);
        }
    }
    panel
}

/// A long table on the page of each player or game would make the pages grow with the square of the players.
fn rows_to_show(count: usize, mut own_rows: FxHashSet<usize>) -> Vec<usize> {
    if count <= MAX_LINES_ALWAYS_SHOWN || own_rows.len() * PLAYERS_FOR_WHOLE_TABLE >= count {
        return Vec::from_iter(0..count);
    }
    own_rows.extend(0..LEADING_LINES);
    let mut rows = Vec::from_iter(own_rows);
    rows.sort_unstable();
    rows
}
