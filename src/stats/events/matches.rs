//! The match between each pair of players, over all events, as engine testers want it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::elo::EloEstimate;
use super::game_pairs::{MatchGame, pentanomial};
use super::match_facts::EngineFault;
use super::pairing::Pairing;
use super::remarks::tallied;
use super::tournament::Tournament;
use crate::chess::Color;
use crate::stats::counts::Counts;
use crate::stats::results::{PlayerResult, Results};
use crate::stats::table::Table;

pub(crate) struct Matches<'a> {
    /// The matches, longest first.
    pub(crate) matches: Vec<Match<'a>>,
    pub(crate) notes: Vec<String>,
}

/// The games between two players, seen from the side of `player`, who had White in their first game.
#[derive(Default)]
pub(crate) struct Match<'a> {
    pub(crate) player: &'a str,
    pub(crate) opponent: &'a str,
    pub(crate) score: Results,
    pub(crate) faults: Counts<EngineFault>,
    pub(crate) opponent_faults: Counts<EngineFault>,
    /// How many pairs of games gave 0, ½, 1, 1½ and 2 points. `None` unless most games are in pairs.
    pub(crate) pentanomial: Option<[u64; 5]>,
    pub(crate) elo: EloEstimate,
    finished_games: Vec<MatchGame<'a>>,
}

impl<'a> Match<'a> {
    fn add(&mut self, event: &'a str, pairing: &Pairing, side: Color) {
        let result = PlayerResult::of(pairing.result, side);
        self.score.add(result, None);
        let Some(result) = result else {
            return;
        };

        let facts = pairing.match_facts.as_deref();
        match (facts.and_then(|facts| facts.fault), result) {
            (Some(fault), PlayerResult::Loss) => self.faults.add(fault),
            (Some(fault), PlayerResult::Win) => self.opponent_faults.add(fault),
            _ => {}
        }
        self.finished_games.push(MatchGame {
            event,
            round: pairing.round_number(),
            opening: facts.and_then(|facts| facts.opening),
            side,
            half_points: result.half_points(),
        });
    }

    fn estimate(&mut self) {
        let pairs = pentanomial(&self.finished_games);
        let paired_games = 2 * pairs.iter().sum::<u64>();
        if 2 * paired_games > self.finished_games.len() as u64 {
            self.pentanomial = Some(pairs);
            self.elo = EloEstimate::from_counts(&pairs);
        } else {
            let score = &self.score;
            self.elo = EloEstimate::from_counts(&[score.losses, score.draws, score.wins]);
        }
    }

    fn games_outside_pairs(&self) -> u64 {
        self.pentanomial.map_or(0, |pairs| {
            self.finished_games.len() as u64 - 2 * pairs.iter().sum::<u64>()
        })
    }
}

impl<'a> Matches<'a> {
    pub(crate) fn of(tournaments: &'a Table<Tournament>) -> Self {
        let mut games = Vec::new();
        for (event, tournament) in tournaments.ranked() {
            games.extend(tournament.pairings.iter().map(|pairing| (event, pairing)));
        }
        games.sort_by_key(|&(event, pairing)| (&pairing.match_facts, event, pairing));

        let mut matches: Vec<Match<'a>> = Vec::new();
        let mut indices: FxHashMap<[&str; 2], usize> = FxHashMap::default();
        let mut games_against_self = 0;
        for (event, pairing) in games {
            let Some([white, black]) = pairing.both_players() else {
                continue;
            };
            if white == black {
                games_against_self += 1;
                continue;
            }

            let pair = [white.min(black), white.max(black)];
            let index = *indices.entry(pair).or_insert_with(|| {
                matches.push(Match {
                    player: white,
                    opponent: black,
                    ..Match::default()
                });
                matches.len() - 1
            });
            let side = if matches[index].player == white {
                Color::White
            } else {
                Color::Black
            };
            matches[index].add(event, pairing, side);
        }

        matches.iter_mut().for_each(Match::estimate);
        matches.sort_by_key(|each| Reverse(each.score.games));
        let notes = notes(&matches, games_against_self);
        Self { matches, notes }
    }
}

fn notes(matches: &[Match<'_>], games_against_self: u64) -> Vec<String> {
    let total = |count: fn(&Match<'_>) -> u64| matches.iter().map(count).sum();
    tallied(&[
        (
            "matches not played in pairs of games, whose Elo is from single games",
            total(|each| each.pentanomial.is_none().into()),
        ),
        (
            "games that lack the other of their pair, left out of Elo",
            total(|each| each.games_outside_pairs()),
        ),
        (
            "games with no result, which score nothing",
            total(|each| each.score.games - each.finished_games.len() as u64),
        ),
        (
            "games in which both sides have one name, left out",
            games_against_self,
        ),
    ])
}
