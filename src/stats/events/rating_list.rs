//! The most likely rating of each player, from all the games of the input.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::elo::{EloEstimate, Z_95};
use super::entrant::{Entrant, entrants};
use super::event::{Event, events};
use super::options::EventOptions;
use super::rating_model::{MAX_PLAYERS_FOR_EXACT_ERRORS, PairResults, RatingModel};
use super::remarks::tallied;
use super::tournament::Tournament;
use crate::pgn::{Outcome, UNKNOWN};
use crate::stats::counts::Counts;
use crate::stats::table::Table;

/// The points of Elo in one unit of the natural logistic scale.
const ELO_PER_UNIT: f64 = 400.0 / std::f64::consts::LN_10;

pub(crate) struct RatingList<'a> {
    /// The players, best first, and then those who have no rating.
    pub(crate) lines: Vec<RatedPlayer<'a>>,
    pub(crate) notes: Vec<String>,
}

pub(crate) struct RatedPlayer<'a> {
    pub(crate) name: &'a str,
    pub(crate) elo: EloEstimate,
    pub(crate) games: u64,
    pub(crate) points: f64,
}

impl<'a> RatingList<'a> {
    pub(crate) fn of(tournaments: &'a Table<Tournament>, options: &EventOptions) -> Self {
        let mut all_games = events(tournaments, true).pop();
        let other_variants = all_games.as_mut().map_or(0, keep_commonest_variant);
        let entrants = all_games
            .as_ref()
            .map(|event| entrants(event, options.points_of_games()))
            .unwrap_or_default();
        let line = |entrant: &Entrant<'a>| RatedPlayer {
            name: entrant.name,
            elo: EloEstimate::default(),
            games: entrant.score.games,
            points: entrant.points(),
        };
        let mut lines: Vec<RatedPlayer<'a>> = entrants.iter().map(line).collect();

        let rated = largest_group(&entrants);
        let model = RatingModel {
            players: rated.len(),
            pairs: pairs_within(&rated, &entrants),
        };
        let estimates = estimates(&model);
        for (&player, &elo) in rated.iter().zip(estimates.iter().flatten()) {
            lines[player].elo = elo;
        }

        // Ratings that differ only by rounding are equal, and stay in the order of their names.
        let rounded = |elo: f64| (elo * 1e4).round() as i64;
        lines.sort_unstable_by_key(|line| (Reverse(line.elo.difference.map(rounded)), line.name));
        let mut notes = vec!["the most likely ratings with a mean of 0, each with half the width of its 95% interval".to_owned()];
        if estimates.is_none() {
            notes.push("no rating is shown, since the fit does not converge on these games".into());
        }
        let unrated =
            "players with no rating, who won or lost every game or are not connected with the rest";
        notes.extend(tallied(&[
            (unrated, (lines.len() - rated.len()) as u64),
            (
                "games of other variants than the commonest, left out",
                other_variants,
            ),
        ]));
        if rated.len() > MAX_PLAYERS_FOR_EXACT_ERRORS {
            notes.push("with so many players, each error takes the opponents' ratings as certain, and so is too small".to_owned());
        }
        Self { lines, notes }
    }
}

/// The rating of each player of the model. `None` if the fit does not converge.
fn estimates(model: &RatingModel) -> Option<Vec<EloEstimate>> {
    let strengths = model.most_likely_strengths()?;
    let estimate = |(strength, deviation): (&f64, f64)| EloEstimate {
        difference: Some(strength * ELO_PER_UNIT),
        error: Some(Z_95 * deviation * ELO_PER_UNIT),
    };
    let deviations = model.standard_errors(&strengths);
    Some(strengths.iter().zip(deviations).map(estimate).collect())
}

/// Takes out the games of all but one variant, since a player has another strength in each. Returns their number.
fn keep_commonest_variant(event: &mut Event<'_>) -> u64 {
    let mut counts = Counts::default();
    for pairing in event.pairings() {
        counts.add(pairing.variant);
    }
    let Some((&commonest, kept)) = counts.iter().min_by_key(|&(_, count)| Reverse(count)) else {
        return 0;
    };
    event.games.retain(|game| game.pairing.variant == commonest);
    counts.total() - kept
}

/// The opponent and the player's half points in each game that says something of their strengths.
fn rated_games(player: usize, entrants: &[Entrant<'_>]) -> impl Iterator<Item = (usize, u64)> {
    let is_named = |index: usize| entrants[index].name != UNKNOWN;
    let games = entrants[player]
        .encounters
        .iter()
        .filter(|game| game.was_played && game.pairing.result != Outcome::Unknown);
    games
        .filter_map(|game| game.opponent.zip(game.half_points))
        .filter(move |&(opponent, _)| opponent != player && is_named(player) && is_named(opponent))
}

/// The largest group in which a chain of wins or draws leads from each player to every other. Only within such a
/// group are the most likely ratings finite. It is empty unless it has two players.
fn largest_group(entrants: &[Entrant<'_>]) -> Vec<usize> {
    let mut graph = DiGraphMap::<usize, ()>::new();
    for player in 0..entrants.len() {
        let not_lost = rated_games(player, entrants).filter(|&(_, scored)| scored > 0);
        graph.extend(not_lost.map(|(opponent, _)| (player, opponent)));
    }
    let groups = kosaraju_scc(&graph)
        .into_iter()
        .filter(|group| group.len() > 1);
    let mut largest = groups
        .max_by_key(|group| (group.len(), Reverse(group.iter().min().copied())))
        .unwrap_or_default();
    largest.sort_unstable();
    largest
}

/// The results between the members of a sorted group, who are named by their indices in it.
fn pairs_within(group: &[usize], entrants: &[Entrant<'_>]) -> Vec<PairResults> {
    let mut pairs = Vec::new();
    for (one, &player) in group.iter().enumerate() {
        let mut results: BTreeMap<usize, [u32; 3]> = BTreeMap::new();
        for (opponent, half_points) in rated_games(player, entrants) {
            if let Ok(other) = group.binary_search(&opponent)
                && other > one
            {
                results.entry(other).or_default()[half_points as usize] += 1;
            }
        }
        pairs.extend(results.into_iter().map(|(other, counts)| PairResults {
            one,
            other,
            counts: counts.map(f64::from),
        }));
    }
    pairs
}
