//! What an arbiter would want to look into before trusting an event's table.

use super::entrant::{Encounter, Entrant};
use super::event::Event;
use super::pairing::Pairing;
use super::schedule::Schedule;
use crate::base::list;
use crate::chess::Color;
use crate::identity::{Appearance, Proposal, Seat, Spellings, match_of_teams};
use crate::pgn::{Occasion, is_self_pairing, names_someone};

/// A remark on a round names no more opponents than this.
const MAX_OPPONENTS_NAMED: usize = 4;
/// The maximum number of remarks of each kind that names players. The search for them stops there.
const MAX_REMARKS: usize = 20;
/// The most rounds that are listed for one player. If more look wrong, the Round tags mean something else.
const MAX_ROUNDS_NAMED: usize = 2;

pub(super) fn remarks(
    event: &Event<'_>,
    entrants: &[Entrant<'_>],
    schedule: &Schedule,
) -> Vec<String> {
    let mut remarks = doubtful_games(event);
    if !schedule.rounds.is_empty() {
        let doubled = |entrant| rounds_played_twice(entrant, entrants);
        let doubled_rounds = entrants.iter().flat_map(doubled);
        remarks.extend(first_few(doubled_rounds, "rounds are played twice"));
    }
    let spellings = names_spelt_twice(event).into_iter();
    remarks.extend(first_few(spellings, "names are alike"));
    remarks
}

fn first_few(remarks: impl Iterator<Item = String>, what: &str) -> Vec<String> {
    let mut few: Vec<String> = remarks.take(MAX_REMARKS + 1).collect();
    if let Some(one_too_many) = few.get_mut(MAX_REMARKS) {
        *one_too_many = format!("and more {what}");
    }
    few
}

fn rounds_played_twice(entrant: &Entrant<'_>, entrants: &[Entrant<'_>]) -> Vec<String> {
    let doubled: Vec<_> = entrant
        .rounds()
        .filter(|(_, games)| has_conflicting_seats(games, entrants) || has_repeated_game(games))
        .collect();
    if doubled.len() > MAX_ROUNDS_NAMED {
        let (name, count) = (entrant.name, doubled.len());
        return vec![format!("{name} plays more than once in {count} rounds")];
    }
    let describe = |(round, games)| describe_double_pairing(entrant.name, round, games, entrants);
    doubled.into_iter().map(describe).collect()
}

fn has_conflicting_seats(games_of_round: &[Encounter<'_>], entrants: &[Entrant<'_>]) -> bool {
    games_of_round.array_windows().any(|[one, other]| {
        let occasions = [one, other].map(|game| game.pairing.occasion());
        seat(one, &occasions[0], entrants).conflicts_with(seat(other, &occasions[1], entrants))
    })
}

fn seat<'a>(game: &Encounter<'a>, occasion: &'a Occasion, entrants: &[Entrant<'a>]) -> Seat<'a> {
    let teams = game.pairing.teams.as_deref();
    Seat {
        opponent: opponent_name(game, entrants),
        rating: game.pairing.rating(game.side),
        occasion,
        teams: teams.map(|[white, black]| match_of_teams([white, black])),
    }
}

fn opponent_name<'a>(game: &Encounter<'_>, entrants: &[Entrant<'a>]) -> &'a str {
    game.opponent.map_or("a bye", |index| entrants[index].name)
}

/// Whether a round has one game twice. Knockout games differ in their Round tags, and an engine pair in colour.
fn has_repeated_game(games_of_round: &[Encounter<'_>]) -> bool {
    let [one, other] = games_of_round else {
        return false;
    };
    one.side == other.side && one.pairing.round == other.pairing.round
}

fn describe_double_pairing(
    player: &str,
    round: u32,
    games: &[Encounter<'_>],
    entrants: &[Entrant<'_>],
) -> String {
    let times = match games.len() {
        2 => "twice".to_owned(),
        count => format!("{count} times"),
    };
    let opponents: Vec<String> = games
        .iter()
        .take(MAX_OPPONENTS_NAMED)
        .map(|game| opponent_name(game, entrants).to_owned())
        .collect();
    let opponents = list(&opponents, "and");
    format!("{player} plays {times} in round {round}, against {opponents}")
}

fn names_spelt_twice(event: &Event<'_>) -> Vec<String> {
    let mut spellings = Spellings::default();
    for pairing in event.pairings() {
        for side in Color::ALL {
            if let Some(name) = pairing.player(side).filter(|name| names_someone(name)) {
                let appearance = Appearance::in_event(
                    name,
                    pairing.player(!side),
                    pairing.rating(side),
                    pairing.round_number(),
                );
                spellings.add(&appearance, &());
            }
        }
    }

    let in_order = |Proposal { from, to }| {
        let (one, other) = (&from.name.text, &to.name.text);
        let (first, second) = (one.min(other), one.max(other));
        format!("\"{first}\" and \"{second}\" may be one player")
    };
    spellings.proposals().into_iter().map(in_order).collect()
}

fn doubtful_games(event: &Event<'_>) -> Vec<String> {
    let count = |is_counted: fn(&Pairing) -> bool| {
        event.pairings().filter(|game| is_counted(game)).count() as u64
    };
    let is_against_self = |pairing: &Pairing| {
        pairing
            .both_players()
            .is_some_and(|[white, black]| is_self_pairing(white, black))
    };
    tallied(&[
        (
            "games with no result, which score nothing",
            count(|pairing| !pairing.has_result()),
        ),
        (
            "games with errors, counted with their recorded results",
            count(|pairing| !pairing.is_valid),
        ),
        (
            "games in which a player meets themself",
            count(is_against_self),
        ),
    ])
}

/// A note for each kind of doubt that came up, with how often it did.
pub(super) fn tallied(doubts: &[(&str, u64)]) -> Vec<String> {
    let note = |&(doubt, count)| counted(doubt, count);
    doubts.iter().filter_map(note).collect()
}

/// A note on one kind of doubt, with how often it came up. `None` if it never did.
pub(super) fn counted(doubt: &str, count: u64) -> Option<String> {
    (count > 0).then(|| format!("{doubt}: {count}"))
}
