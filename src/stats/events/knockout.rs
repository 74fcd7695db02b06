//! Recognises a knockout, and ranks its players by the round that they reached.

use std::collections::BTreeSet;

use super::entrant::{Encounter, Entrant};

/// A player's games against one opponent in one round.
struct Duel {
    round: Option<u32>,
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
    let rounds: BTreeSet<Option<u32>> = duels.iter().flatten().map(|duel| duel.round).collect();
    if entrants.len() < 3 || rounds.len() < 2 || rounds.contains(&None) {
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
    let last_round = rounds.last().copied().flatten();
    let finalists = duels
        .iter()
        .filter(|own| own.last().is_some_and(|duel| duel.round == last_round))
        .count();
    // Four players who meet twice, in single games, are more likely a Swiss.
    let has_third_place =
        finalists == 4 && (entrants.len() > 4 || duels.iter().flatten().all(|duel| duel.games > 1));

    let goes_on = |player: usize, after: Option<u32>| {
        duels[player].last().is_some_and(|duel| duel.round > after)
    };
    let fits = |[duel, next]: &[Duel; 2]| {
        let is_semi_final = has_third_place && next.round == last_round;
        next.round
            .zip(duel.round)
            .is_some_and(|(next, own)| next == own + 1)
            && (is_semi_final || (duel.lead >= 0 && !goes_on(duel.opponent, duel.round)))
    };
    duels.iter().all(|own| own.array_windows().all(fits))
}

/// A number that is greater the further a player got: by the last round, then a final before a match for third place,
/// then the winner first.
pub(super) fn progress(entrant: &Entrant<'_>) -> f64 {
    let duels = duels(entrant);
    let Some((last, earlier)) = duels.split_last() else {
        return 0.0;
    };
    let round = last.round.map_or(duels.len() as f64, f64::from);
    let has_lost_before = earlier.last().is_some_and(|duel| duel.lead < 0);
    4.0 * round + 2.0 * f64::from(!has_lost_before) + f64::from(last.lead > 0)
}
