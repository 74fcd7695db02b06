//! The rounds of an event, and who missed which.

use super::entrant::{Encounter, Entrant};

#[derive(Default)]
pub(super) struct Schedule {
    /// The rounds in which anyone has a game, in order. There are none if the Round tags do not number rounds.
    pub(super) rounds: Vec<u32>,
}

impl Schedule {
    pub(super) fn of(entrants: &[Entrant<'_>]) -> Self {
        let mut rounds = Vec::new();
        let mut irregular = 0;
        for entrant in entrants {
            irregular += games_without_round(entrant);
            for (round, games) in entrant.rounds() {
                rounds.push(round);
                irregular += usize::from(has_several_opponents(games));
            }
        }
        // Servers number no rounds, and to a match runner a round is a game against every opponent.
        if irregular * 2 > rounds.len() {
            return Self::default();
        }

        rounds.sort_unstable();
        rounds.dedup();
        Self { rounds }
    }

    /// In how many rounds the player has neither a game nor a bye.
    pub(super) fn absences(&self, entrant: &Entrant<'_>) -> usize {
        let attended = entrant.rounds().count() + games_without_round(entrant);
        self.rounds.len().saturating_sub(attended)
    }

    /// How many of the player's absences come after `round`. With `None`, all of them do.
    pub(super) fn absences_after(&self, entrant: &Entrant<'_>, round: Option<u32>) -> usize {
        let is_later = |other: u32| Some(other) > round;
        let later = self.rounds.len() - self.rounds.partition_point(|&other| !is_later(other));
        let attended = entrant.rounds().filter(|&(other, _)| is_later(other));
        let missed = later.saturating_sub(attended.count());
        missed.min(self.absences(entrant))
    }

    /// How many rounds before the last have no game at all.
    pub(super) fn missing_rounds(&self) -> usize {
        let last = self.rounds.last().copied().unwrap_or(0);
        (last as usize).saturating_sub(self.rounds.len())
    }
}

fn games_without_round(entrant: &Entrant<'_>) -> usize {
    let encounters = &entrant.encounters;
    encounters.partition_point(|game| game.round.is_none())
}

fn has_several_opponents(games: &[Encounter<'_>]) -> bool {
    games
        .array_windows()
        .any(|[one, next]| one.opponent != next.opponent)
}
