//! A tournament's table, with the tie-breaks of FIDE's Play-Off and Tie-Break Regulations (C.07, 2023).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Score;
use super::score::half_points;
use super::tournament::{Pairing, Tournament};
use crate::chess::Color;
use crate::pgn::PlayerName;

/// Names that sound alike are compared in pairs, up to this many of them.
const MAX_NAMESAKES: usize = 50;

pub(crate) struct Standings<'a> {
    /// Best first: by points, then by the tie-breaks in their usual order for the system.
    pub(crate) players: Vec<Standing<'a>>,
    /// Whether everyone met everyone else equally often.
    pub(crate) is_round_robin: bool,
    /// What an arbiter would want to look into.
    pub(crate) remarks: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Standing<'a> {
    /// Shared by players whom no tie-break separates.
    pub(crate) rank: usize,
    pub(crate) name: &'a str,
    pub(crate) rating: Option<u32>,
    pub(crate) score: Score,
    pub(crate) half_points: u64,
    /// The sum of the opponents' points.
    pub(crate) buchholz_halves: u64,
    /// The sum of each opponent's points times the points scored against them.
    pub(crate) sonneborn_berger_quarters: u64,
    pub(crate) encounters: Vec<Encounter<'a>>,
}

pub(crate) struct Encounter<'a> {
    pub(crate) opponent: &'a str,
    /// `None` if the game was not finished.
    pub(crate) half_points: Option<u64>,
    pub(crate) is_forfeit: bool,
    round: &'a str,
}

impl<'a> Standings<'a> {
    pub(crate) fn of(event: &'a Tournament) -> Self {
        let mut pairings: Vec<&Pairing> = event.pairings.iter().collect();
        pairings.sort_by_key(|pairing| (round_number(&pairing.round), *pairing));
        let mut players: BTreeMap<&str, Standing<'_>> = BTreeMap::new();
        for pairing in &pairings {
            for (side, own, other) in [(Color::White, 0, 1), (Color::Black, 1, 0)] {
                let (name, opponent) = (&*pairing.players[own], &*pairing.players[other]);
                if is_bye(name) {
                    continue;
                }
                let (half_points, is_forfeit) = (
                    half_points(pairing.result, side),
                    pairing.is_forfeit || is_bye(opponent),
                );
                let player = players.entry(name).or_insert_with(|| Standing {
                    name,
                    ..Standing::default()
                });
                player.rating = player.rating.or(pairing.ratings[own]);
                player.score.add(
                    pairing.result,
                    side,
                    pairing.ratings[other].filter(|_| !is_forfeit),
                );
                player.half_points += half_points.unwrap_or(0);
                player.encounters.push(Encounter {
                    opponent,
                    half_points,
                    is_forfeit,
                    round: &pairing.round,
                });
            }
        }

        let is_round_robin = is_round_robin(&players);
        let points: BTreeMap<&str, u64> = players
            .iter()
            .map(|(&name, player)| (name, player.half_points))
            .collect();
        let mut players: Vec<Standing<'_>> = players.into_values().collect();
        for player in &mut players {
            player.add_tie_breaks(&points, is_round_robin);
        }
        let merit = |player: &Standing<'_>| {
            // In a round robin, Buchholz only mirrors the player's own points.
            let buchholz = if is_round_robin {
                0
            } else {
                player.buchholz_halves
            };
            Reverse((
                player.half_points,
                buchholz,
                player.sonneborn_berger_quarters,
            ))
        };
        players.sort_by_key(merit);
        for index in 0..players.len() {
            let is_tied = index > 0 && merit(&players[index]) == merit(&players[index - 1]);
            players[index].rank = if is_tied {
                players[index - 1].rank
            } else {
                index + 1
            };
        }
        Self {
            remarks: remarks(&players, &pairings),
            players,
            is_round_robin,
        }
    }
}

impl Standing<'_> {
    fn add_tie_breaks(&mut self, points: &BTreeMap<&str, u64>, is_round_robin: bool) {
        for encounter in &self.encounters {
            let Some(scored) = encounter.half_points else {
                continue;
            };
            // In a Swiss, an unplayed game counts as one against a dummy with the player's own score.
            let opponent = match points.get(encounter.opponent) {
                Some(&points) if is_round_robin || !encounter.is_forfeit => points,
                None if is_round_robin => 0,
                _ => self.half_points,
            };
            self.buchholz_halves += opponent;
            self.sonneborn_berger_quarters += opponent * scored;
        }
    }
}

fn is_bye(name: &str) -> bool {
    name.eq_ignore_ascii_case("bye") || name == "-"
}

/// `6.2` is round 6, on the second board or as its second game.
fn round_number(round: &str) -> Option<u32> {
    round.split('.').next()?.parse().ok()
}

fn is_round_robin(players: &BTreeMap<&str, Standing<'_>>) -> bool {
    let mut meetings = BTreeSet::new();
    let has_met_all = |player: &Standing<'_>| {
        let mut times: BTreeMap<&str, usize> = BTreeMap::new();
        for encounter in player
            .encounters
            .iter()
            .filter(|encounter| !is_bye(encounter.opponent))
        {
            *times.entry(encounter.opponent).or_default() += 1;
        }
        meetings.extend(times.values().copied());
        times.len() + 1 == players.len()
    };
    players.len() > 1 && players.values().all(has_met_all) && meetings.len() == 1
}

fn remarks(players: &[Standing<'_>], pairings: &[&Pairing]) -> Vec<String> {
    let mut remarks: Vec<String> = players.iter().flat_map(rounds_played_twice).collect();
    remarks.extend(names_spelt_twice(players));
    let mut count = |what: &str, has_it: fn(&Pairing) -> bool| {
        let games = pairings.iter().filter(|pairing| has_it(pairing)).count();
        remarks.extend((games > 0).then(|| format!("games {what}: {games}")));
    };
    count("with no result, which score nothing", |pairing| {
        pairing.result == crate::pgn::Outcome::Unknown
    });
    count(
        "with errors, counted with their recorded results",
        |pairing| !pairing.is_valid,
    );
    count("in which a player meets themself", |pairing| {
        pairing.players[0] == pairing.players[1]
    });
    let games = || players.iter().map(|player| player.encounters.len());
    if let (Some(fewest), Some(most)) = (games().min(), games().max())
        && fewest < most
    {
        remarks.push(format!(
            "players have from {fewest} to {most} games; byes and games that are not in the file score nothing"
        ));
    }
    remarks
}

/// The games of a knockout match share a round, so only another opponent or the very same Round tag is suspect.
fn rounds_played_twice(player: &Standing<'_>) -> Vec<String> {
    let rounds = player
        .encounters
        .chunk_by(|one, other| round_number(one.round) == round_number(other.round));
    let is_suspect = |games: &&[Encounter<'_>]| {
        games
            .windows(2)
            .any(|pair| pair[0].opponent != pair[1].opponent || pair[0].round == pair[1].round)
    };
    let describe = |games: &[Encounter<'_>]| {
        let opponents: Vec<&str> = games.iter().take(4).map(|game| game.opponent).collect();
        let (times, round) = (
            if games.len() == 2 {
                "twice".into()
            } else {
                format!("{} times", games.len())
            },
            games[0].round,
        );
        Some(format!(
            "{} plays {times} in round {}, against {}",
            player.name,
            round_number(round)?,
            opponents.join(" and ")
        ))
    };
    rounds.filter(is_suspect).filter_map(describe).collect()
}

/// Two players who met, or who both played in one round, are two people however alike their names.
fn names_spelt_twice(players: &[Standing<'_>]) -> Vec<String> {
    let names: Vec<PlayerName> = players
        .iter()
        .map(|player| PlayerName::new(player.name))
        .collect();
    let are_two_people = |one: &Standing<'_>, other: &Standing<'_>| {
        let rounds: BTreeSet<u32> = other
            .encounters
            .iter()
            .filter_map(|game| round_number(game.round))
            .collect();
        one.encounters.iter().any(|game| {
            game.opponent == other.name
                || round_number(game.round).is_some_and(|round| rounds.contains(&round))
        })
    };
    let mut by_sound: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    let mut pairs = BTreeSet::new();
    for (index, name) in names.iter().enumerate() {
        for key in name.keys() {
            let namesakes = by_sound.entry(key).or_default();
            let is_same = |&&other: &&usize| {
                other != index
                    && name.is_like(&names[other])
                    && !are_two_people(&players[index], &players[other])
            };
            pairs.extend(
                namesakes
                    .iter()
                    .take(MAX_NAMESAKES)
                    .filter(is_same)
                    .map(|&other| (other, index)),
            );
            namesakes.push(index);
        }
    }
    let describe = |(one, other): (usize, usize)| {
        format!(
            "\"{}\" and \"{}\" may be one player",
            players[one].name, players[other].name
        )
    };
    pairs.into_iter().map(describe).collect()
}
