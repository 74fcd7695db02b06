//! Sorts the games that were kept into events.

use rustc_hash::FxHashMap;

use super::pairing::Pairing;
use super::play::{Play, YearsWithMoves};
use super::tournament::Tournament;
use crate::pgn::Date;
use crate::stats::table::Table;

/// An event may run into the next year, as a league does, if it pauses for no longer than this.
const MAX_PAUSE_MONTHS: u32 = 3;
const MONTHS_IN_YEAR: u32 = 12;
const NAME_OF_ALL: &str = "All games";

pub(crate) struct Event<'a> {
    pub(crate) name: String,
    /// By round, and the same whatever the order of the input.
    pub(super) games: Vec<EventGame<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct EventGame<'a> {
    pub(super) pairing: &'a Pairing,
    /// Neither a bye nor a forfeit.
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
}

/// The largest first.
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

/// An event for each year in which one of this name began.
fn events_of_one_name<'a>(name: &str, tournament: &'a Tournament) -> Vec<Event<'a>> {
    let mut years_with_moves = YearsWithMoves::default();
    for pairing in &tournament.pairings {
        if pairing.play == Play::Moves {
            years_with_moves.add(pairing.date());
        }
    }
    let mut games = Vec::with_capacity(tournament.pairings.len());
    for pairing in &tournament.pairings {
        let has_moves = years_with_moves.include(pairing.date());
        games.push(EventGame::new(pairing, has_moves));
    }

    let starts = starts(tournament);
    if starts.len() <= 1 {
        return vec![Event::new(name.to_owned(), games)];
    }

    let start_of = |game: &EventGame<'_>| {
        let date = game.pairing.date()?;
        Some(starts[starts.partition_point(|&start| start <= date) - 1])
    };
    games.sort_by_cached_key(start_of);
    let mut events = Vec::new();
    for games in games.chunk_by(|one, other| start_of(one) == start_of(other)) {
        let name = match start_of(&games[0]) {
            Some(start) => format!("{name} ({})", start.year),
            None => format!("{name} (undated)"),
        };
        events.push(Event::new(name, games.to_vec()));
    }
    events
}

/// The first date of each event among the games of one name, in order.
fn starts(tournament: &Tournament) -> Vec<Date> {
    let pairings = tournament.pairings.iter();
    let mut dates: Vec<Date> = pairings.filter_map(Pairing::date).collect();
    dates.sort_unstable();

    let mut starts = Vec::from_iter(dates.first().copied());
    for &[previous, date] in dates.array_windows() {
        let start = starts[starts.len() - 1];
        let follows_pause = months_between(previous, date) > MAX_PAUSE_MONTHS;
        let is_a_year_on = months_between(start, date) >= MONTHS_IN_YEAR;
        if date.year != start.year && (follows_pause || is_a_year_on) {
            starts.push(date);
        }
    }
    starts
}

fn months_between(earlier: Date, later: Date) -> u32 {
    let months =
        |date: Date| u32::from(date.year) * MONTHS_IN_YEAR + u32::from(date.month.unwrap_or(1));
    months(later) - months(earlier)
}

/// Whether several of the events look like parts of one, as when a broadcast names each game or round apart.
pub(crate) fn seems_one_event(events: &[Event<'_>]) -> bool {
    let named_after_game = events.iter().filter(|event| is_named_after_game(event));
    named_after_game.count() > 1 || single_rounds_share_a_player(events)
}

/// Such as `Round 1: Tal - Petrosian`. The name of a match would come with several rounds.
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
