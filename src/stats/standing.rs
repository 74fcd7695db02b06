//! One player's line in a tournament's table, with the tie-breaks of FIDE's Play-Off and Tie-Break
//! Regulations (C.07, 2023).

use std::collections::BTreeMap;

use super::score::{PlayerResult, Score};
use super::tournament::Pairing;
use crate::chess::Color;

/// How an event was paired, as far as its games show. The tie-breaks depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairingSystem {
    /// Everyone met everyone else equally often.
    RoundRobin,
    /// Any other event is ranked as a Swiss.
    Swiss,
}

#[derive(Default)]
pub(crate) struct Standing<'a> {
    /// Shared by players whom no tie-break separates.
    pub(crate) rank: usize,
    pub(crate) name: &'a str,
    pub(crate) rating: Option<u32>,
    pub(crate) score: Score,
    pub(super) half_points: u64,
    buchholz_halves: u64,
    sonneborn_berger_quarters: u64,
    /// In the order of the rounds.
    pub(crate) encounters: Vec<Encounter<'a>>,
}

/// A game from the side of one of its players.
pub(crate) struct Encounter<'a> {
    pub(crate) opponent: &'a str,
    /// `None` if the game was not finished.
    pub(crate) result: Option<PlayerResult>,
    /// A bye counts as one too.
    pub(crate) is_forfeit: bool,
    /// As in the Round tag.
    pub(super) round: &'a str,
    pub(super) round_number: Option<u32>,
}

/// What players are ranked by, in order of weight. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    half_points: u64,
    buchholz_halves: u64,
    sonneborn_berger_quarters: u64,
}

impl<'a> Standing<'a> {
    pub(super) fn new(name: &'a str) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub(crate) fn points(&self) -> f64 {
        self.half_points as f64 / 2.0
    }

    /// The sum of the opponents' points.
    pub(crate) fn buchholz(&self) -> f64 {
        self.buchholz_halves as f64 / 2.0
    }

    /// The sum of each opponent's points times the points scored against them.
    pub(crate) fn sonneborn_berger(&self) -> f64 {
        self.sonneborn_berger_quarters as f64 / 4.0
    }

    /// Adds a game in which this player had `side`.
    pub(super) fn add_game(&mut self, pairing: &'a Pairing, side: Color) {
        let opponent = pairing.player(!side);
        let is_forfeit = pairing.is_forfeit || is_bye(opponent);
        let result = PlayerResult::of(pairing.result, side);

        // A forfeit is no performance.
        let opponent_rating = if is_forfeit {
            None
        } else {
            pairing.rating(!side)
        };
        self.score.add(pairing.result, side, opponent_rating);
        self.half_points += result.map_or(0, PlayerResult::half_points);
        self.rating = self.rating.or(pairing.rating(side));

        self.encounters.push(Encounter {
            opponent,
            result,
            is_forfeit,
            round: &pairing.round,
            round_number: pairing.round_number(),
        });
    }

    /// `final_scores` holds every player's half-points at the end of the event.
    pub(super) fn add_tie_breaks(
        &mut self,
        final_scores: &BTreeMap<&str, u64>,
        system: PairingSystem,
    ) {
        for encounter in &self.encounters {
            let Some(result) = encounter.result else {
                continue;
            };

            // In a Swiss, an unplayed game counts as one against a dummy with the player's own score.
            let opponent_halves = if system == PairingSystem::Swiss && encounter.is_forfeit {
                self.half_points
            } else {
                final_scores.get(encounter.opponent).copied().unwrap_or(0)
            };
            self.buchholz_halves += opponent_halves;
            self.sonneborn_berger_quarters += opponent_halves * result.half_points();
        }
    }

    pub(super) fn merit(&self, system: PairingSystem) -> Merit {
        let buchholz_halves = match system {
            // Here Buchholz only mirrors the player's own points.
            PairingSystem::RoundRobin => 0,
            PairingSystem::Swiss => self.buchholz_halves,
        };
        Merit {
            half_points: self.half_points,
            buchholz_halves,
            sonneborn_berger_quarters: self.sonneborn_berger_quarters,
        }
    }
}

/// Whether a name stands for no opponent.
pub(super) fn is_bye(name: &str) -> bool {
    name.eq_ignore_ascii_case("bye") || name == "-"
}
