//! A tournament's table, worked out from its games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::remarks::remarks;
use super::standing::{PairingSystem, Standing, is_bye};
use super::tournament::{Pairing, Tournament};
use crate::chess::Color;

pub(crate) struct Standings<'a> {
    /// Best first: by points, then by the tie-breaks in their usual order for the system.
    pub(crate) players: Vec<Standing<'a>>,
    pub(crate) system: PairingSystem,
    /// What an arbiter would want to look into.
    pub(crate) remarks: Vec<String>,
}

impl<'a> Standings<'a> {
    pub(crate) fn of(event: &'a Tournament) -> Self {
        let mut players = players_by_name(event);
        let system = detect_system(&players);
        add_tie_breaks(&mut players, system);
        rank(&mut players, system);

        let remarks = remarks(&players, &event.pairings);
        Self {
            players,
            system,
            remarks,
        }
    }
}

/// Each player with their games and points, in the order of the names.
fn players_by_name(event: &Tournament) -> Vec<Standing<'_>> {
    // The whole pairing is part of the key, so that the order of the input does not matter.
    let mut pairings: Vec<&Pairing> = event.pairings.iter().collect();
    pairings.sort_by_key(|&pairing| (pairing.round_number(), pairing));

    let mut players = BTreeMap::new();
    for pairing in pairings {
        for side in Color::ALL {
            let name = pairing.player(side);
            if is_bye(name) {
                continue;
            }
            let player = players.entry(name).or_insert_with(|| Standing::new(name));
            player.add_game(pairing, side);
        }
    }
    players.into_values().collect()
}

fn detect_system(players: &[Standing<'_>]) -> PairingSystem {
    if players.len() < 2 {
        return PairingSystem::Swiss;
    }

    let mut meeting_counts = BTreeSet::new();
    for player in players {
        let meetings = games_by_opponent(player);
        let has_met_everyone = meetings.len() == players.len() - 1;
        if !has_met_everyone {
            return PairingSystem::Swiss;
        }
        meeting_counts.extend(meetings.into_values());
    }

    if meeting_counts.len() == 1 {
        PairingSystem::RoundRobin
    } else {
        PairingSystem::Swiss
    }
}

fn games_by_opponent<'a>(player: &Standing<'a>) -> BTreeMap<&'a str, usize> {
    let mut games = BTreeMap::new();
    for encounter in &player.encounters {
        if !is_bye(encounter.opponent) {
            *games.entry(encounter.opponent).or_default() += 1;
        }
    }
    games
}

fn add_tie_breaks(players: &mut [Standing<'_>], system: PairingSystem) {
    let final_scores: BTreeMap<&str, u64> = players
        .iter()
        .map(|player| (player.name, player.half_points))
        .collect();
    for player in players {
        player.add_tie_breaks(&final_scores, system);
    }
}

/// Sorts the players, best first, and numbers them. Those who are tied keep their order.
fn rank(players: &mut [Standing<'_>], system: PairingSystem) {
    players.sort_by_key(|player| Reverse(player.merit(system)));

    let mut next_rank = 1;
    for tied in players.chunk_by_mut(|one, other| one.merit(system) == other.merit(system)) {
        for player in tied.iter_mut() {
            player.rank = next_rank;
        }
        next_rank += tied.len();
    }
}
