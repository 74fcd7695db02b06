//! What each round adds to Buchholz and Sonneborn-Berger, by FIDE's Play-Off and Tie-Break Regulations (C.07).
//! Their article 16 deals with the rounds of a Swiss that were not played.

use super::entrant::{Encounter, Entrant};
use super::points::PointScale;
use super::schedule::Schedule;
use super::system::PairingSystem;
use crate::pgn::Date;

const START_OF_2026_RULES: Date = Date::new(2026, 3, 1);

/// An edition of the regulations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edition {
    Of2023,
    /// The edition of March 2026, which caps the score of the dummy that stands in for an opponent.
    Of2026,
}

impl Edition {
    /// The edition in force on a date. A date that is unknown, or may fall under either, gets the newer.
    pub(super) fn in_force_on(date: Option<Date>) -> Self {
        match date {
            Some(date) if date.last_day() < START_OF_2026_RULES => Self::Of2023,
            _ => Self::Of2026,
        }
    }
}

/// Sums over a player's opponents, real and dummy.
#[derive(Default)]
pub(super) struct OpponentSums {
    pub(super) buchholz_tenths: u64,
    pub(super) sonneborn_berger_hundredths: u64,
    least: Option<u64>,
    /// The lowest score of an opponent in the rounds that the player chose not to play.
    least_voluntary: Option<u64>,
}

impl OpponentSums {
    /// Buchholz without the weakest opponent. A round that the player chose not to play is cut before any other.
    pub(super) fn buchholz_cut1_tenths(&self) -> u64 {
        self.buchholz_tenths - self.least_voluntary.or(self.least).unwrap_or(0)
    }

    fn add_rounds(&mut self, rounds: u64, opponent_tenths: u64, is_voluntary: bool) {
        if rounds == 0 {
            return;
        }
        let lesser = |least: Option<u64>| Some(least.unwrap_or(u64::MAX).min(opponent_tenths));
        self.buchholz_tenths += rounds * opponent_tenths;
        self.least = lesser(self.least);
        if is_voluntary {
            self.least_voluntary = lesser(self.least_voluntary);
        }
    }

    fn add_game(&mut self, scored_tenths: u64, opponent_tenths: u64, is_voluntary: bool) {
        self.add_rounds(1, opponent_tenths, is_voluntary);
        self.sonneborn_berger_hundredths += opponent_tenths * scored_tenths;
    }
}

/// Computes the sums of each entrant, in the order of the entrants.
pub(super) fn opponent_sums(
    entrants: &[Entrant<'_>],
    system: PairingSystem,
    schedule: &Schedule,
    edition: Edition,
    scale: PointScale,
) -> Vec<OpponentSums> {
    if system != PairingSystem::Swiss {
        let sums = |entrant| round_robin_sums(entrant, entrants);
        return entrants.iter().map(sums).collect();
    }

    let adjusted = |entrant| adjusted_tenths(entrant, schedule, scale);
    let swiss = Swiss {
        schedule,
        edition,
        scale,
        adjusted_tenths: entrants.iter().map(adjusted).collect(),
    };
    entrants.iter().map(|entrant| swiss.sums(entrant)).collect()
}

/// A player's sums in a round robin, where a forfeit counts like any other game and a bye adds nothing.
fn round_robin_sums(entrant: &Entrant<'_>, entrants: &[Entrant<'_>]) -> OpponentSums {
    let mut sums = OpponentSums::default();
    for game in &entrant.encounters {
        if let (Some(opponent), Some(scored)) = (game.opponent, game.tenths) {
            sums.add_game(scored, entrants[opponent].tenths, false);
        }
    }
    sums
}

/// Whether a round is a loss by forfeit or a requested bye. A full-point bye is taken as given by the arbiter.
fn is_voluntarily_unplayed(game: &Encounter<'_>) -> bool {
    !game.was_played && game.half_points.is_some() && !game.is_win()
}

/// A player's score as it counts for their opponents. Once a player has left the event, each round in
/// which they were not paired counts as a draw.
fn adjusted_tenths(entrant: &Entrant<'_>, schedule: &Schedule, scale: PointScale) -> u64 {
    let games = &entrant.encounters;
    let last_present = games
        .iter()
        .rposition(|game| !is_voluntarily_unplayed(game));
    let last_round = last_present.and_then(|index| games[index].round);

    let later_games = &games[last_present.map_or(0, |index| index + 1)..];
    let zero_point_byes = later_games
        .iter()
        .filter(|game| game.opponent.is_none() && game.half_points == Some(0));
    let draws = schedule.absences_after(entrant, last_round) + zero_point_byes.count();
    entrant.tenths + draws as u64 * scale.draw()
}

struct Swiss<'a> {
    schedule: &'a Schedule,
    edition: Edition,
    scale: PointScale,
    adjusted_tenths: Vec<u64>,
}

impl Swiss<'_> {
    fn sums(&self, entrant: &Entrant<'_>) -> OpponentSums {
        let absences = self.schedule.absences(entrant) as u64;
        let rounds = entrant.encounters.len() as u64 + absences;
        // The dummy has the player's own score. The cap is the score of the opponent who was paired,
        // or else a draw in every round.
        let dummy = |opponent: Option<usize>| match (self.edition, opponent) {
            (Edition::Of2023, _) => entrant.tenths,
            (Edition::Of2026, Some(paired)) => entrant.tenths.min(self.adjusted_tenths[paired]),
            (Edition::Of2026, None) => entrant.tenths.min(rounds * self.scale.draw()),
        };

        let mut sums = OpponentSums::default();
        for game in &entrant.encounters {
            let Some(scored) = game.tenths else {
                continue;
            };
            let opponent_tenths = match game.opponent {
                Some(opponent) if game.was_played => self.adjusted_tenths[opponent],
                unplayed => dummy(unplayed),
            };
            sums.add_game(scored, opponent_tenths, is_voluntarily_unplayed(game));
        }
        sums.add_rounds(absences, dummy(None), true);
        sums
    }
}
