//! How an event was paired, as far as its games show. The tie-breaks depend on it.

use rustc_hash::FxHashMap;

use super::berger::follows_berger_tables;
use super::entrant::Entrant;
use super::event::Event;
use super::knockout::is_knockout;
use crate::base::named_enum;

/// The fraction of the pairs of players that must have met to suggest a round robin. A Swiss seldom reaches it.
const MIN_SHARE_OF_ROUND_ROBIN: f64 = 0.75;

named_enum! {
    pub(crate) enum PairingSystem {
        /// Any event that is neither of the others is ranked as a Swiss.
        Swiss = "swiss",
        RoundRobin = "round-robin", Knockout = "knockout",
    }
}

/// How near an event is to everyone having met everyone else equally often.
pub(super) struct Meetings {
    pairs: u64,
    pairs_that_met: u64,
    games: u64,
    /// The number of games between the pair that met most often.
    cycles: u64,
}

impl Meetings {
    pub(super) fn of(entrants: &[Entrant<'_>]) -> Self {
        let mut games_by_pair: FxHashMap<[usize; 2], u64> = FxHashMap::default();
        for (index, entrant) in entrants.iter().enumerate() {
            let opponents = entrant.encounters.iter().filter_map(|game| game.opponent);
            for opponent in opponents.filter(|&opponent| opponent > index) {
                *games_by_pair.entry([index, opponent]).or_default() += 1;
            }
        }

        let players = entrants.len() as u64;
        Self {
            pairs: players * players.saturating_sub(1) / 2,
            pairs_that_met: games_by_pair.len() as u64,
            games: games_by_pair.values().sum(),
            cycles: games_by_pair.into_values().max().unwrap_or(0),
        }
    }

    /// How many games a round robin of these players lacks.
    pub(super) fn missing_games(&self) -> u64 {
        self.pairs.saturating_mul(self.cycles.max(1)) - self.games
    }

    pub(super) fn share_that_met(&self) -> f64 {
        self.pairs_that_met as f64 / self.pairs.max(1) as f64
    }

    /// How many games each player has in a whole round robin.
    pub(super) fn games_of_each(&self, players: usize) -> u64 {
        self.cycles * players.saturating_sub(1) as u64
    }
}

impl PairingSystem {
    pub(super) fn detect(event: &Event<'_>, entrants: &[Entrant<'_>], meetings: &Meetings) -> Self {
        if entrants.len() < 2 {
            return Self::Swiss;
        }
        if meetings.missing_games() == 0 {
            return Self::RoundRobin;
        }
        let is_called_swiss = event.pairings().any(|pairing| pairing.is_swiss)
            || event.name.to_lowercase().contains("swiss");
        if !is_called_swiss && is_knockout(entrants) {
            return Self::Knockout;
        }
        if let Some(declared) = Self::declared(event, entrants.len(), is_called_swiss) {
            return declared;
        }

        // The player who sits out a round of a round robin gets nothing for it.
        let mut encounters = entrants.iter().flat_map(|entrant| &entrant.encounters);
        let has_scoring_bye =
            encounters.any(|game| game.opponent.is_none() && game.half_points > Some(0));
        let have_most_met = meetings.share_that_met() >= MIN_SHARE_OF_ROUND_ROBIN;
        if (have_most_met && !has_scoring_bye) || follows_berger_tables(entrants) {
            Self::RoundRobin
        } else {
            Self::Swiss
        }
    }

    /// The pairing system that the event's name or its EventType and EventRounds tags imply, if any.
    fn declared(event: &Event<'_>, players: usize, is_called_swiss: bool) -> Option<Self> {
        let name = event.name.to_lowercase().replace('-', " ");
        if name.contains("round robin") {
            return Some(Self::RoundRobin);
        }
        if is_called_swiss {
            return Some(Self::Swiss);
        }

        let planned = event.pairings().find_map(|game| game.planned_rounds)? as usize;
        let rounds_of_cycle = players.next_multiple_of(2) - 1;
        if planned < rounds_of_cycle {
            Some(Self::Swiss)
        } else {
            let is_whole_cycles = planned.is_multiple_of(rounds_of_cycle);
            is_whole_cycles.then_some(Self::RoundRobin)
        }
    }
}
