//! An event's table of players, worked out from its games.

use std::cmp::Reverse;

use super::assumptions::Assumptions;
use super::direct_encounter::{self, Scoring};
use super::entrant::{Entrant, entrants};
use super::event::Event;
use super::knockout::progress;
use super::options::{EventOptions, Tiebreak};
use super::points::in_points;
use super::remarks::remarks;
use super::schedule::Schedule;
use super::system::{Meetings, PairingSystem};
use super::unplayed::{Edition, OpponentSums, opponent_sums};

pub(crate) struct Standings<'a> {
    /// The players, in the order of their names.
    pub(crate) entrants: Vec<Entrant<'a>>,
    /// The lines of the table, best first: by points, then by the tie-breaks.
    pub(crate) lines: Vec<Standing>,
    pub(crate) system: PairingSystem,
    /// The rounds in which anyone has a game. There are none if the Round tags do not number rounds.
    pub(crate) rounds: Vec<u32>,
    /// Notes on what had to be assumed, and then on what an arbiter would want to look into.
    pub(crate) notes: Vec<String>,
    /// The flag that corrects an assumption which may be wrong.
    pub(crate) advice: Option<&'static str>,
}

/// One player's line in the table.
pub(crate) struct Standing {
    /// The player's index among the entrants.
    pub(crate) entrant: usize,
    /// The player's rank, from 1. Players whom no tie-break separates share one.
    pub(crate) rank: usize,
    sums: OpponentSums,
    /// The place among the tied players, if their games against each other separated any.
    direct_encounter: Option<usize>,
}

impl Standing {
    /// The value of a tie-break. All are whole hundredths.
    pub(crate) fn value(&self, tiebreak: Tiebreak, entrants: &[Entrant<'_>]) -> Option<f64> {
        let entrant = &entrants[self.entrant];
        let wins = || entrant.encounters.iter().filter(|game| game.is_win());
        let value = match tiebreak {
            Tiebreak::Buchholz => in_points(self.sums.buchholz_tenths),
            Tiebreak::BuchholzCut1 => in_points(self.sums.buchholz_cut1_tenths()),
            Tiebreak::SonnebornBerger => self.sums.sonneborn_berger_hundredths as f64 / 100.0,
            Tiebreak::DirectEncounter => self.direct_encounter? as f64,
            Tiebreak::Wins => wins().count() as f64,
            Tiebreak::AverageRating => entrant.score.average_opponent()? as f64,
            Tiebreak::Performance => entrant.score.performance()? as f64,
        };
        Some(value)
    }
}

impl<'a> Standings<'a> {
    pub(crate) fn of(event: &Event<'a>, options: &EventOptions) -> Self {
        let scale = options.points_of_games();
        let entrants = entrants(event, scale);
        let meetings = Meetings::of(&entrants);
        let schedule = Schedule::of(&entrants);
        let edition = Edition::in_force_on(event.start());
        let system = options
            .system
            .unwrap_or_else(|| PairingSystem::detect(event, &entrants, &meetings));
        let tiebreaks = match options.tiebreaks.as_slice() {
            [] => Tiebreak::usual_for(system),
            chosen => chosen,
        };

        let sums = opponent_sums(&entrants, system, &schedule, edition, scale);
        let mut ranking = Ranking::new(&entrants, sums);
        let merits = match system {
            PairingSystem::Knockout => progress(&entrants),
            _ => entrants.iter().map(Entrant::points).collect(),
        };
        ranking.split_by(|line| Some(merits[line.entrant]));
        for &tiebreak in tiebreaks {
            match tiebreak {
                Tiebreak::DirectEncounter => {
                    ranking.split_by_direct_encounter(Scoring { system, scale });
                }
                _ => ranking.split_by(|line| line.value(tiebreak, &entrants)),
            }
        }
        let lines = ranking.into_lines();

        let assumptions = Assumptions {
            event,
            entrants: &entrants,
            meetings: &meetings,
            schedule: &schedule,
            edition,
            system,
            is_system_chosen: options.system.is_some(),
            points: options.points,
            tiebreaks,
        };
        let mut notes = assumptions.notes();
        notes.extend(remarks(event, &entrants, &schedule));
        let advice = assumptions.advice();
        Self {
            entrants,
            lines,
            system,
            advice,
            rounds: schedule.rounds,
            notes,
        }
    }
}

/// A table in the making, whose ties are split by one criterion after another.
struct Ranking<'a> {
    entrants: &'a [Entrant<'a>],
    /// A line for each player, in the order of the entrants.
    lines: Vec<Standing>,
    /// Groups of entrants who are still tied, best first.
    ties: Vec<Vec<usize>>,
}

impl<'a> Ranking<'a> {
    fn new(entrants: &'a [Entrant<'a>], sums: Vec<OpponentSums>) -> Self {
        let line = |(entrant, sums)| Standing {
            entrant,
            rank: 0,
            sums,
            direct_encounter: None,
        };
        Self {
            entrants,
            lines: sums.into_iter().enumerate().map(line).collect(),
            ties: vec![(0..entrants.len()).collect()],
        }
    }

    /// Splits each tie by a value. A greater value is better, and `None` is the worst.
    fn split_by(&mut self, value: impl Fn(&Standing) -> Option<f64>) {
        let hundredths = |line| value(line).map(|value| (value * 100.0).round() as u64);
        let values: Vec<Option<u64>> = self.lines.iter().map(hundredths).collect();
        for mut tie in std::mem::take(&mut self.ties) {
            tie.sort_by_key(|&entrant| Reverse(values[entrant]));
            let parts = tie.chunk_by(|&one, &other| values[one] == values[other]);
            self.ties.extend(parts.map(<[usize]>::to_vec));
        }
    }

    fn split_by_direct_encounter(&mut self, scoring: Scoring) {
        for tie in std::mem::take(&mut self.ties) {
            let parts = direct_encounter::separate(&tie, self.entrants, scoring);
            if parts.len() > 1 {
                for (entrant, place) in places(&parts) {
                    self.lines[entrant].direct_encounter = Some(place);
                }
            }
            self.ties.extend(parts);
        }
    }

    /// Assigns the ranks and sorts the lines by them. Players who stay tied are in the order of their names.
    fn into_lines(mut self) -> Vec<Standing> {
        for (entrant, place) in places(&self.ties) {
            self.lines[entrant].rank = place;
        }
        self.lines
            .sort_unstable_by_key(|line| (line.rank, line.entrant));
        self.lines
    }
}

/// Each member of the groups with their place, which a group shares: 1, 2, 2, 4.
fn places(groups: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for group in groups {
        let place = places.len() + 1;
        places.extend(group.iter().map(|&member| (member, place)));
    }
    places
}
