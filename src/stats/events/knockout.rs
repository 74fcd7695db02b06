//! Recognises a knockout, and ranks its players by the round that they reached.

use std::cmp::Reverse;

use super::entrant::{Encounter, Entrant};
use crate::pgn::Round;

/// A player's games against one opponent in one round.
struct Duel {
    round: Option<u32>,
    /// The whole Round tag of the first game, which may number the board.
    first_game: Round,
    opponent: usize,
    /// The player's half points minus the opponent's.
    lead: i64,
    games: usize,
}

fn duels(entrant: &Entrant<'_>) -> Vec<Duel> {
    let groups = entrant
        .encounters
        .chunk_by(|one, next| one.opponent == next.opponent);
    let duel = |games: &[Encounter<'_>]| {
        Some(Duel {
            round: games[0].round,
            first_game: games[0].pairing.round(),
            opponent: games[0].opponent?,
            games: games.len(),
            lead: games
                .iter()
                .filter_map(|game| game.half_points)
                .map(|scored| 2 * scored as i64 - 2)
                .sum(),
        })
    };
    groups.filter_map(duel).collect()
}

/// Whether each round is a set of matches after which at most one player goes on, and not the loser. The losers of
/// the semi-finals may play for third place.
pub(super) fn is_knockout(entrants: &[Entrant<'_>]) -> bool {
    let duels: Vec<Vec<Duel>> = entrants.iter().map(duels).collect();
    let rounds = duels.iter().flatten().map(|duel| duel.round);
    // A duel with no round sorts first.
    let first_round = rounds.clone().min().flatten();
    if entrants.len() < 3 || first_round.is_none() || first_round == rounds.max().flatten() {
        return false;
    }
    // With single games, a small Swiss that some players leave looks the same, and so does one player's run of wins.
    let has_matches = duels.iter().flatten().any(|duel| duel.games > 1);
    let mut games = entrants.iter().flat_map(|entrant| &entrant.encounters);
    let are_all_won = games.all(|game| game.was_played && game.half_points != Some(1));
    let is_one_players_run = duels.iter().filter(|own| own.len() > 1).count() < 2;
    if !has_matches && (!are_all_won || is_one_players_run) {
        return false;
    }
    let semi_final_round = round_before_third_place_match(&duels);

    let goes_on = |player: usize, after: Option<u32>| {
        duels[player].last().is_some_and(|duel| duel.round > after)
    };
    let fits = |[duel, next]: &[Duel; 2]| {
        let is_next_round = duel.round.is_some_and(|own| next.round == Some(own + 1));
        duel.round == semi_final_round
            || (is_next_round && duel.lead >= 0 && !goes_on(duel.opponent, duel.round))
    };
    duels.iter().all(|own| own.array_windows().all(fits))
}

/// The round of the semi-finals, if all four of their players play exactly one more match.
fn round_before_third_place_match(duels: &[Vec<Duel>]) -> Option<u32> {
    let rounds_of_last_two = |own: &Vec<Duel>| {
        own.last_chunk()
            .map(|[before, last]: &[Duel; 2]| (last.round, before.round))
    };
    let (_, semi_final_round) = duels.iter().filter_map(rounds_of_last_two).max()?;
    let later_duels = duels
        .iter()
        .flatten()
        .filter(|duel| duel.round > semi_final_round);
    // Four players who meet twice, in single games, are more likely a Swiss.
    let is_credible = duels.len() > 4 || duels.iter().flatten().all(|duel| duel.games > 1);
    semi_final_round.filter(|_| later_duels.count() == 4 && is_credible)
}

/// For each player, a number that is greater the further they got. Those who play for third place stand between the
/// finalists and all who went out earlier, whichever round their match is in.
pub(super) fn progress(entrants: &[Entrant<'_>]) -> Vec<f64> {
    let duels: Vec<Vec<Duel>> = entrants.iter().map(duels).collect();
    let progress_of = |own: &Vec<Duel>| {
        let has_won = own.last().is_some_and(|last| last.lead > 0);
        let (counted, rank_in_round) = if plays_for_a_place(own, &duels) {
            (&own[..own.len() - 1], 1 + u32::from(has_won))
        } else {
            (&own[..], 3 * u32::from(has_won))
        };
        let round = counted
            .last()
            .and_then(|last| last.round)
            .unwrap_or(counted.len() as u32);
        4.0 * f64::from(round) + f64::from(rank_in_round)
    };
    duels.iter().map(progress_of).collect()
}

/// Whether a player's last match is between two who went out in the match before.
fn plays_for_a_place(own: &[Duel], duels: &[Vec<Duel>]) -> bool {
    let [.., before, last] = own else {
        return false;
    };
    let opponents_lead = match &duels[last.opponent][..] {
        [.., before, _] => before.lead,
        _ => 0,
    };
    if before.lead != 0 || opponents_lead != 0 {
        return before.lead.signum() + opponents_lead.signum() < 0;
    }

    // Both were level, and were decided in a way that the games do not show. If the other two also play on, the final
    // is the longer match, or else the later one, or else the one on the first board.
    let importance = |duel: &Duel| (duel.games, duel.round, Reverse(duel.first_game));
    let other_match = duels[before.opponent]
        .last()
        .filter(|duel| duel.round > before.round);
    other_match.is_some_and(|other| importance(other) > importance(last))
}
