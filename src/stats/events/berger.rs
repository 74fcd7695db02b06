//! Tells the first rounds of a round robin from those of a Swiss.
//!
//! Berger's tables seat the players round a circle, one of them in its middle if their number is even. Each
//! round pairs them across an axis, which turns by the same step every time. So the pairings of any round are
//! those of two rounds before, mirrored in the round between. A Swiss is most unlikely to be paired so.

use super::entrant::Entrant;

/// The minimum number of pairings that must fit the tables. With fewer, a small Swiss could fit by chance.
const MIN_CONFIRMATIONS: usize = 9;
/// The largest event that is tested. No round robin is larger, and the work grows with the square of the players.
const MAX_PLAYERS: usize = 64;

/// Each player's opponent in one round, where the games show one.
type Opponents = Vec<Option<usize>>;

pub(super) fn follows_berger_tables(entrants: &[Entrant<'_>]) -> bool {
    if entrants.len() > MAX_PLAYERS {
        return false;
    }
    let rounds = opponents_by_round(entrants);
    let mut middles = (0..entrants.len()).map(Some).chain([None]);
    middles.any(|middle| confirmations(&rounds, middle) >= Some(MIN_CONFIRMATIONS))
}

/// Each player's opponent in each round of the first cycle, from round 1.
fn opponents_by_round(entrants: &[Entrant<'_>]) -> Vec<Opponents> {
    let mut rounds = vec![vec![None; entrants.len()]; entrants.len()];
    for (player, entrant) in entrants.iter().enumerate() {
        for (round, games) in entrant.rounds() {
            let index = (round as usize).checked_sub(1);
            if let Some(opponents) = index.and_then(|index| rounds.get_mut(index)) {
                opponents[player] = games[0].opponent;
            }
        }
    }
    rounds
}

/// Counts the pairings that match what the two rounds before them predict, with this player in the middle.
/// Returns `None` if any pairing contradicts the prediction.
fn confirmations(rounds: &[Opponents], middle: Option<usize>) -> Option<usize> {
    // Whoever meets the player in the middle sits on the axis.
    let mirror = |round: &Opponents, player: usize| match round[player]? {
        opponent if Some(opponent) == middle => Some(player),
        opponent => Some(opponent),
    };

    let mut count = 0;
    for [first, second, third] in rounds.array_windows() {
        for player in (0..first.len()).filter(|&player| Some(player) != middle) {
            let predicted = [second, first, second]
                .into_iter()
                .try_fold(player, |seat, round| mirror(round, seat));
            match predicted.zip(mirror(third, player)) {
                Some((predicted, paired)) if predicted == paired => count += 1,
                Some(_) => return None,
                None => {}
            }
        }
    }
    Some(count)
}
