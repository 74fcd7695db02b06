//! An event's table of teams. The games between two teams in one round are a match.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::entrant::HALF_POINTS_FOR_WIN;
use super::event::Event;
use super::play::Play;
use super::points::{PointScale, in_points};
use super::remarks::tallied;
use crate::chess::Color;
use crate::stats::results::PlayerResult;

pub(crate) struct TeamStandings<'a> {
    /// The teams, best first: by match points, then by board points.
    pub(crate) teams: Vec<Team<'a>>,
    /// The rounds in which any team has a match, in order.
    pub(crate) rounds: Vec<u32>,
    pub(crate) notes: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Team<'a> {
    /// The team's rank, from 1. Teams with equal match points and board points share one.
    pub(crate) rank: usize,
    pub(crate) name: &'a str,
    /// The team's matches, in the order of the rounds.
    pub(crate) matches: Vec<TeamMatch<'a>>,
    /// The match points, in tenths.
    tenths: u64,
}

/// A match from the side of one team.
#[derive(Clone, Copy, Default)]
pub(crate) struct TeamMatch<'a> {
    pub(crate) round: Option<u32>,
    pub(crate) opponent: &'a str,
    pub(crate) half_points: u64,
    opponent_half_points: u64,
    boards: usize,
    unfinished_boards: u64,
}

impl TeamMatch<'_> {
    /// The team's result in the match, or `None` while unfinished games can still change it.
    fn result(&self) -> Option<PlayerResult> {
        let lead = self.half_points.abs_diff(self.opponent_half_points);
        if self.unfinished_boards > 0 && lead <= self.unfinished_boards * HALF_POINTS_FOR_WIN {
            return None;
        }
        Some(match self.half_points.cmp(&self.opponent_half_points) {
            Ordering::Greater => PlayerResult::Win,
            // Both teams have forfeited every board.
            Ordering::Equal if self.half_points == 0 => PlayerResult::Loss,
            Ordering::Equal => PlayerResult::Draw,
            Ordering::Less => PlayerResult::Loss,
        })
    }
}

impl Team<'_> {
    /// The matches won, drawn and lost.
    pub(crate) fn results(&self) -> [u64; 3] {
        [PlayerResult::Win, PlayerResult::Draw, PlayerResult::Loss].map(|wanted| {
            let results = self.matches.iter().filter_map(TeamMatch::result);
            results.filter(|&result| result == wanted).count() as u64
        })
    }

    /// The team's match points.
    pub(crate) fn match_points(&self) -> f64 {
        in_points(self.tenths)
    }

    pub(crate) fn board_half_points(&self) -> u64 {
        self.matches.iter().map(|each| each.half_points).sum()
    }

    fn merit(&self) -> (u64, u64) {
        (self.tenths, self.board_half_points())
    }
}

impl<'a> TeamStandings<'a> {
    /// Ranks the teams of an event. Returns `None` if no game names both teams.
    pub(crate) fn of(event: &Event<'a>, points: Option<PointScale>) -> Option<Self> {
        let mut teams = teams_by_name(event);
        if teams.is_empty() {
            return None;
        }

        let scale = points.unwrap_or(PointScale::OF_TEAM_MATCHES);
        for team in &mut teams {
            let results = team.matches.iter().filter_map(TeamMatch::result);
            team.tenths = results
                .map(|result| scale.tenths(result.half_points(), true))
                .sum();
        }
        teams.sort_unstable_by_key(|team| (Reverse(team.merit()), team.name));
        let mut rank = 1;
        for tied in teams.chunk_by_mut(|one, other| one.merit() == other.merit()) {
            for team in tied.iter_mut() {
                team.rank = rank;
            }
            rank += tied.len();
        }

        let matches = teams.iter().flat_map(|team| &team.matches);
        let mut rounds: Vec<u32> = matches.filter_map(|each| each.round).collect();
        rounds.sort_unstable();
        rounds.dedup();
        Some(Self {
            notes: notes(event, &teams, &rounds, scale),
            teams,
            rounds,
        })
    }
}

fn teams_by_name<'a>(event: &Event<'a>) -> Vec<Team<'a>> {
    let mut matches: BTreeMap<(&str, Option<u32>, &str), TeamMatch<'a>> = BTreeMap::new();
    for pairing in event.pairings() {
        let Some([white, black]) = pairing.teams.as_deref() else {
            continue;
        };
        let round = pairing.round_number();
        for side in Color::ALL {
            let team: &str = side.pick(white, black);
            let opponent: &str = side.pick(black, white);
            if Play::NoMoves.is_bye(team, None) {
                continue;
            }

            let entry = matches.entry((team, round, opponent));
            let team_match = entry.or_insert_with(|| TeamMatch {
                round,
                opponent,
                ..TeamMatch::default()
            });
            team_match.half_points += pairing.half_points(side).unwrap_or(0);
            team_match.opponent_half_points += pairing.half_points(!side).unwrap_or(0);
            team_match.boards += 1;
            team_match.unfinished_boards += u64::from(!pairing.has_result());
        }
    }

    let mut teams: Vec<Team<'a>> = Vec::new();
    for ((name, ..), team_match) in matches {
        match teams.last_mut() {
            Some(team) if team.name == name => team.matches.push(team_match),
            _ => teams.push(Team {
                name,
                matches: vec![team_match],
                ..Team::default()
            }),
        }
    }
    teams
}

fn notes(event: &Event<'_>, teams: &[Team<'_>], rounds: &[u32], scale: PointScale) -> Vec<String> {
    let matches: Vec<&TeamMatch<'_>> = teams.iter().flat_map(|team| &team.matches).collect();
    let usual_boards = usual_boards(&matches);
    // Each match is listed once for each of its two teams.
    let count = |is_counted: &dyn Fn(&TeamMatch<'_>) -> bool| {
        let sides = matches.iter().filter(|each| is_counted(each)).count();
        sides.div_ceil(2) as u64
    };
    let missed = |team: &Team<'_>| {
        let is_missed = |&&round: &&u32| team.matches.iter().all(|each| each.round != Some(round));
        rounds.iter().filter(is_missed).count() as u64
    };
    let without_teams = event.pairings().filter(|game| game.teams.is_none());

    let short_matches =
        format!("matches that do not have the usual {usual_boards} boards, scored as they are");

    let order = format!(
        "ranked by match points, {}, then board points",
        scale.in_words()
    );
    let mut notes = vec![order];
    notes.extend(tallied(&[
        (
            "games without both WhiteTeam and BlackTeam, left out",
            without_teams.count() as u64,
        ),
        (
            "matches that unfinished games leave open, which give no match points",
            count(&|each| each.result().is_none()),
        ),
        (
            "pairs of teams whose games have no round, each taken as one match",
            count(&|each| each.round.is_none()),
        ),
        (
            "rounds in which a team has no match, for no points",
            teams.iter().map(missed).sum(),
        ),
        (&short_matches, count(&|each| each.boards != usual_boards)),
    ]));
    notes
}

fn usual_boards(matches: &[&TeamMatch<'_>]) -> usize {
    let mut counts: FxHashMap<usize, usize> = FxHashMap::default();
    for team_match in matches {
        *counts.entry(team_match.boards).or_default() += 1;
    }
    let commonest = counts
        .into_iter()
        .max_by_key(|&(boards, count)| (count, boards));
    commonest.map_or(0, |(boards, _)| boards)
}
