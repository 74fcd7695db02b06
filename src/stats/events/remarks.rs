//! What an arbiter would want to look into before trusting an event's table.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::entrant::{Encounter, Entrant};
use super::event::Event;
use super::pairing::Pairing;
use super::schedule::{Schedule, has_several_opponents};
use crate::pgn::PlayerName;
use crate::wording::list;

/// A name is compared with at most this many others that sound alike.
const MAX_NAMESAKES: usize = 50;
/// A remark on a round names no more opponents than this.
const MAX_OPPONENTS_NAMED: usize = 4;
/// Of each kind that names players. The search for them stops there.
const MAX_REMARKS: usize = 20;
/// If more of a player's rounds look wrong, it is the Round tags that mean something else.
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
    let spellings = names_spelt_twice(entrants).into_iter();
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
        .filter(|(_, games)| has_several_opponents(games) || has_repeated_game(games))
        .collect();
    if doubled.len() > MAX_ROUNDS_NAMED {
        let (name, count) = (entrant.name, doubled.len());
        return vec![format!("{name} plays more than once in {count} rounds")];
    }
    let describe = |(round, games)| describe_double_pairing(entrant.name, round, games, entrants);
    doubled.into_iter().map(describe).collect()
}

/// The games of a knockout share a round but not its tag, and a pair of engine games has each colour once.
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
        .map(|game| game.opponent.map_or("a bye", |index| entrants[index].name))
        .map(str::to_owned)
        .collect();
    let opponents = list(&opponents, "and");
    format!("{player} plays {times} in round {round}, against {opponents}")
}

/// At most one more than are shown.
fn names_spelt_twice(entrants: &[Entrant<'_>]) -> Vec<String> {
    let names: Vec<PlayerName> = entrants
        .iter()
        .map(|entrant| PlayerName::new(entrant.name))
        .collect();
    let games_of: Vec<RoundsAndOpponents> = entrants.iter().map(RoundsAndOpponents::of).collect();

    let mut by_sound: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    let mut remarks = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let mut namesakes = BTreeSet::new();
        for key in name.keys() {
            let earlier = by_sound.entry(key).or_default();
            namesakes.extend(earlier.iter().rev().take(MAX_NAMESAKES).copied());
            earlier.push(index);
        }
        // A name meets itself here if two of its words sound alike.
        namesakes.remove(&index);

        for earlier in namesakes {
            if !games_of[index].rule_out(earlier, &games_of[earlier])
                && name.is_like(&names[earlier])
            {
                let (one, other) = (entrants[earlier].name, entrants[index].name);
                remarks.push(format!("\"{one}\" and \"{other}\" may be one player"));
            }
        }
        if remarks.len() > MAX_REMARKS {
            break;
        }
    }
    remarks
}

/// When and against whom someone played. Both are sorted.
struct RoundsAndOpponents {
    rounds: Vec<u32>,
    opponents: Vec<usize>,
}

impl RoundsAndOpponents {
    fn of(entrant: &Entrant<'_>) -> Self {
        let games = entrant.encounters.iter();
        let mut opponents: Vec<usize> = games.filter_map(|game| game.opponent).collect();
        opponents.sort_unstable();
        Self {
            rounds: entrant.rounds().map(|(round, _)| round).collect(),
            opponents,
        }
    }

    /// Two players who met, or who both played in one round, are two people however alike their names.
    fn rule_out(&self, other_index: usize, other: &Self) -> bool {
        let is_shared = |round| other.rounds.binary_search(round).is_ok();
        self.opponents.binary_search(&other_index).is_ok() || self.rounds.iter().any(is_shared)
    }
}

fn doubtful_games(event: &Event<'_>) -> Vec<String> {
    let count = |is_counted: fn(&Pairing) -> bool| {
        event.pairings().filter(|game| is_counted(game)).count() as u64
    };
    let is_against_self = |pairing: &Pairing| {
        pairing
            .both_players()
            .is_some_and(|[white, black]| white == black)
    };
    tallied([
        (
            "games with no result, which score nothing",
            count(|pairing| !pairing.has_result()),
        ),
        (
            "games with errors, counted with their recorded results but in no performance",
            count(|pairing| !pairing.is_valid),
        ),
        (
            "games in which a player meets themself",
            count(is_against_self),
        ),
    ])
}

/// A note for each kind of doubt that came up, with how often it did.
pub(super) fn tallied<'a>(doubts: impl IntoIterator<Item = (&'a str, u64)>) -> Vec<String> {
    let raised = doubts.into_iter().filter(|&(_, count)| count > 0);
    raised
        .map(|(doubt, count)| format!("{doubt}: {count}"))
        .collect()
}
