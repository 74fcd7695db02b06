//! Sorts the games that were kept into events.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::pairing::Pairing;
use super::play::{Play, YearsWithMoves};
use super::tournament::Tournament;
use crate::pgn::{Date, Occasion, first_occasions};
use crate::stats::table::Table;

const NAME_OF_ALL: &str = "All games";

pub(crate) struct Event<'a> {
    pub(crate) name: String,
    /// The games, sorted by round. Their order does not depend on that of the input.
    pub(super) games: Vec<EventGame<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct EventGame<'a> {
    pub(super) pairing: &'a Pairing,
    /// Whether the game was played, and so is neither a bye nor a forfeit.
    pub(super) was_played: bool,
}

impl<'a> EventGame<'a> {
    fn new(pairing: &'a Pairing, event_has_moves: bool) -> Self {
        let was_played = pairing.both_players().is_some()
            && pairing.play.was_played(pairing.result, event_has_moves);
        Self {
            pairing,
            was_played,
        }
    }
}

impl<'a> Event<'a> {
    fn new(name: String, mut games: Vec<EventGame<'a>>) -> Self {
        games.sort_by_cached_key(|game| (game.pairing.round(), game.pairing));
        Self { name, games }
    }

    pub(super) fn pairings(&self) -> impl Iterator<Item = &'a Pairing> {
        self.games.iter().map(|game| game.pairing)
    }

    pub(super) fn start(&self) -> Option<Date> {
        self.pairings().filter_map(Pairing::date).min()
    }

    /// How many valid wins with no moves are taken as played.
    pub(crate) fn count_bare_wins_played(&self) -> u64 {
        let is_counted = |game: &&EventGame<'_>| {
            game.was_played && game.pairing.is_forfeit && game.pairing.is_sound()
        };
        self.games.iter().filter(is_counted).count() as u64
    }
}

/// Groups the games into events, largest first.
pub(crate) fn events(tournaments: &Table<Tournament>, is_one_event: bool) -> Vec<Event<'_>> {
    let tournaments = tournaments.ranked();
    if is_one_event {
        return Vec::from_iter(as_one_event(&tournaments));
    }

    let mut events = Vec::new();
    for (name, tournament) in tournaments {
        events.extend(events_of_one_name(name, tournament));
    }
    events.sort_by_key(|event| std::cmp::Reverse(event.games.len()));
    events
}

fn as_one_event<'a>(tournaments: &[(&str, &'a Tournament)]) -> Option<Event<'a>> {
    let name = match tournaments {
        [] => return None,
        [(only_name, _)] => only_name,
        _ => NAME_OF_ALL,
    };
    let pairings = tournaments.iter().flat_map(|(_, row)| &row.pairings);
    let has_moves = pairings.clone().any(|pairing| pairing.play == Play::Moves);
    let games = pairings.map(|pairing| EventGame::new(pairing, has_moves));
    Some(Event::new(name.to_owned(), games.collect()))
}

/// Splits the games that share an event name into events, by when and where they were played.
fn events_of_one_name<'a>(name: &str, tournament: &'a Tournament) -> Vec<Event<'a>> {
    let mut years_with_moves = YearsWithMoves::default();
    for pairing in &tournament.pairings {
        if pairing.play == Play::Moves {
            years_with_moves.add(pairing.date());
        }
    }
    let occasions = tournament.pairings.iter().map(Pairing::occasion).collect();
    let firsts = first_occasions(&occasions);
    let mut games_by_event: BTreeMap<&Occasion, Vec<EventGame<'_>>> = BTreeMap::new();
    for pairing in &tournament.pairings {
        let has_moves = years_with_moves.include(pairing.date());
        let games = games_by_event
            .entry(firsts[&pairing.occasion()])
            .or_default();
        games.push(EventGame::new(pairing, has_moves));
    }

    let starts: Vec<&Occasion> = games_by_event.keys().copied().collect();
    let events = distinct_names(name, &starts)
        .into_iter()
        .zip(games_by_event.into_values());
    events
        .map(|(name, games)| Event::new(name, games))
        .collect()
}

/// Adds the year to the name of each of several events, or the site and the date where years are not enough.
fn distinct_names(name: &str, starts: &[&Occasion]) -> Vec<String> {
    if starts.len() == 1 {
        return vec![name.to_owned()];
    }
    let year = |start: &Occasion| start.date.map(|date| date.year);
    let mut names = Vec::new();
    for of_one_year in starts.chunk_by(|one, other| year(one) == year(other)) {
        for start in of_one_year {
            let (site, date) = match of_one_year {
                [_] => (None, year(start).map(|year| year.to_string())),
                _ => (
                    start.site.as_deref(),
                    start.date.map(|date| date.to_string()),
                ),
            };
            let date = date.as_deref().unwrap_or("undated");
            names.push(match site {
                Some(site) => format!("{name} ({site}, {date})"),
                None => format!("{name} ({date})"),
            });
        }
    }
    names
}

/// Whether several of the events look like parts of one, as when a broadcast names each game or round apart.
pub(crate) fn seems_one_event(events: &[Event<'_>]) -> bool {
    let named_after_game = events.iter().filter(|event| is_named_after_game(event));
    named_after_game.count() > 1 || single_rounds_share_a_player(events)
}

/// Whether an event is one game and names both players, as `Round 1: Tal - Petrosian`. A match would have more games.
fn is_named_after_game(event: &Event<'_>) -> bool {
    let [game] = event.games[..] else {
        return false;
    };
    let players = game.pairing.both_players();
    players.is_some_and(|players| players.iter().all(|name| event.name.contains(name)))
}

/// Whether two events are nothing but consecutive rounds of one year, with a player in common.
fn single_rounds_share_a_player(events: &[Event<'_>]) -> bool {
    let mut rounds_by_player: FxHashMap<_, Vec<u32>> = FxHashMap::default();
    for event in events {
        let Some(round) = only_round(event) else {
            continue;
        };
        let year = event.start().map(|date| date.year);
        for name in event.pairings().filter_map(Pairing::both_players).flatten() {
            let rounds = rounds_by_player.entry((name, year)).or_default();
            rounds.push(round);
        }
    }

    rounds_by_player.into_values().any(|mut rounds| {
        rounds.sort_unstable();
        rounds.array_windows().any(|[one, next]| next - one == 1)
    })
}

fn only_round(event: &Event<'_>) -> Option<u32> {
    let first = event.games.first()?.pairing.round_number()?;
    let last = event.games.last()?.pairing.round_number()?;
    (first == last).then_some(first)
}
