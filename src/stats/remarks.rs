//! What an arbiter would want to look into before trusting a tournament's table.

use std::collections::{BTreeMap, BTreeSet};

use super::standing::{Encounter, Standing};
use super::tournament::Pairing;
use crate::chess::Color;
use crate::pgn::{Outcome, PlayerName};
use crate::wording::list;

/// Names that sound alike are compared in pairs, up to this many of them.
const MAX_NAMESAKES: usize = 50;
/// A remark on a round names no more opponents than this.
const MAX_OPPONENTS_NAMED: usize = 4;

pub(super) fn remarks(players: &[Standing<'_>], pairings: &[Pairing]) -> Vec<String> {
    let mut remarks = Vec::new();
    for player in players {
        remarks.extend(rounds_played_twice(player));
    }
    remarks.extend(names_spelt_twice(players));
    remarks.extend(doubtful_games(pairings));
    if let Some(remark) = uneven_numbers_of_games(players) {
        remarks.push(remark);
    }
    remarks
}

fn rounds_played_twice(player: &Standing<'_>) -> Vec<String> {
    let rounds = player
        .encounters
        .chunk_by(|one, other| one.round_number == other.round_number);

    let mut remarks = Vec::new();
    for games in rounds {
        if let Some(round) = games[0].round_number
            && is_double_pairing(games)
        {
            remarks.push(describe_double_pairing(player.name, round, games));
        }
    }
    remarks
}

/// The games of a knockout match share a round, so only another opponent or the very same Round tag is suspect.
fn is_double_pairing(games_of_round: &[Encounter<'_>]) -> bool {
    games_of_round
        .array_windows()
        .any(|[one, next]| one.opponent != next.opponent || one.round == next.round)
}

fn describe_double_pairing(player: &str, round: u32, games: &[Encounter<'_>]) -> String {
    let times = match games.len() {
        2 => "twice".to_owned(),
        count => format!("{count} times"),
    };
    let opponents: Vec<String> = games
        .iter()
        .take(MAX_OPPONENTS_NAMED)
        .map(|game| game.opponent.to_owned())
        .collect();
    let opponents = list(&opponents, "and");
    format!("{player} plays {times} in round {round}, against {opponents}")
}

fn names_spelt_twice(players: &[Standing<'_>]) -> Vec<String> {
    let mut remarks = Vec::new();
    for (earlier, later) in pairs_with_like_names(players) {
        let one = &players[earlier];
        let other = &players[later];
        if !are_two_people(one, other) {
            remarks.push(format!(
                "\"{}\" and \"{}\" may be one player",
                one.name, other.name
            ));
        }
    }
    remarks
}

/// Pairs of indices into `players`, each with the lesser first.
fn pairs_with_like_names(players: &[Standing<'_>]) -> BTreeSet<(usize, usize)> {
    let names: Vec<PlayerName> = players
        .iter()
        .map(|player| PlayerName::new(player.name))
        .collect();

    let mut by_sound: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    let mut pairs = BTreeSet::new();
    for (index, name) in names.iter().enumerate() {
        for key in name.keys() {
            let namesakes = by_sound.entry(key).or_default();
            for &earlier in namesakes.iter().take(MAX_NAMESAKES) {
                // A name meets itself here if two of its words sound alike.
                if earlier != index && name.is_like(&names[earlier]) {
                    pairs.insert((earlier, index));
                }
            }
            namesakes.push(index);
        }
    }
    pairs
}

/// Two players who met, or who both played in one round, are two people however alike their names.
fn are_two_people(one: &Standing<'_>, other: &Standing<'_>) -> bool {
    let have_met = one
        .encounters
        .iter()
        .any(|game| game.opponent == other.name);
    have_met || !rounds_of(one).is_disjoint(&rounds_of(other))
}

fn rounds_of(player: &Standing<'_>) -> BTreeSet<u32> {
    let games = player.encounters.iter();
    games.filter_map(|game| game.round_number).collect()
}

fn doubtful_games(pairings: &[Pairing]) -> Vec<String> {
    let mut unfinished = 0;
    let mut invalid = 0;
    let mut against_self = 0;
    for pairing in pairings {
        if pairing.result == Outcome::Unknown {
            unfinished += 1;
        }
        if !pairing.is_valid {
            invalid += 1;
        }
        if pairing.player(Color::White) == pairing.player(Color::Black) {
            against_self += 1;
        }
    }

    let mut remarks = Vec::new();
    if unfinished > 0 {
        remarks.push(format!(
            "games with no result, which score nothing: {unfinished}"
        ));
    }
    if invalid > 0 {
        remarks.push(format!(
            "games with errors, counted with their recorded results: {invalid}"
        ));
    }
    if against_self > 0 {
        remarks.push(format!(
            "games in which a player meets themself: {against_self}"
        ));
    }
    remarks
}

fn uneven_numbers_of_games(players: &[Standing<'_>]) -> Option<String> {
    let games = players.iter().map(|player| player.encounters.len());
    let fewest = games.clone().min()?;
    let most = games.max()?;
    if fewest == most {
        return None;
    }
    Some(format!(
        "players have from {fewest} to {most} games; byes and games that are not in the file score nothing"
    ))
}
