//! Ranks tied players by their games against each other: article 6 of FIDE's C.07.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::entrant::Entrant;
use super::points::PointScale;
use super::system::PairingSystem;

/// Scores are counted in this many parts of a tenth. Every number up to 16 divides it, so the
/// average of that many games is exact.
const PARTS: u64 = 720_720;

/// What decides which games count, and for how much.
#[derive(Clone, Copy)]
pub(super) struct Scoring {
    pub(super) system: PairingSystem,
    pub(super) scale: PointScale,
}

/// One player's results against the others of a tie.
struct EncounterTally {
    player: usize,
    score: u64,
    /// The score that the player would have with a win against each tied player whom they have not met.
    best_possible: u64,
}

/// Splits the tied players, who are indices among the entrants, into groups that stay tied, best first.
pub(super) fn separate(
    tied: &[usize],
    entrants: &[Entrant<'_>],
    scoring: Scoring,
) -> Vec<Vec<usize>> {
    let mut settled = Vec::new();
    let mut pending = vec![tied.to_vec()];
    // The rule applies again to each smaller group that it leaves.
    while let Some(group) = pending.pop() {
        let parts = separate_once(&group, entrants, scoring);
        if parts.len() == 1 {
            settled.push(group);
        } else {
            pending.extend(parts.into_iter().rev());
        }
    }
    settled
}

fn separate_once(tied: &[usize], entrants: &[Entrant<'_>], scoring: Scoring) -> Vec<Vec<usize>> {
    let members: FxHashSet<usize> = tied.iter().copied().collect();
    let mut tallies: Vec<EncounterTally> = tied
        .iter()
        .map(|&player| tally(player, &members, entrants, scoring))
        .collect();
    tallies.sort_unstable_by_key(|tally| (Reverse(tally.score), tally.player));

    let players = |tallies: &[EncounterTally]| tallies.iter().map(|tally| tally.player).collect();
    let have_all_met = tallies.iter().all(|one| one.score == one.best_possible);
    if have_all_met {
        let groups = tallies.chunk_by(|one, other| one.score == other.score);
        return groups.map(players).collect();
    }

    let (leaders, rest) = tallies.split_at(count_out_of_reach(&tallies));
    let mut groups: Vec<Vec<usize>> = leaders.chunks(1).map(players).collect();
    groups.push(players(rest));
    groups
}

/// How many of the first players, one after another, stay ahead whatever the missing games would give.
fn count_out_of_reach(tallies: &[EncounterTally]) -> usize {
    let mut count = tallies.len() - 1;
    let mut best_behind = 0;
    for (index, [ahead, next]) in tallies.array_windows().enumerate().rev() {
        best_behind = best_behind.max(next.best_possible);
        if ahead.score <= best_behind {
            count = index;
        }
    }
    count
}

fn tally(
    player: usize,
    members: &FxHashSet<usize>,
    entrants: &[Entrant<'_>],
    scoring: Scoring,
) -> EncounterTally {
    let mut results: FxHashMap<usize, Vec<u64>> = FxHashMap::default();
    for game in &entrants[player].encounters {
        // Forfeits count only where the pairings were fixed beforehand.
        let counts = game.was_played || scoring.system == PairingSystem::RoundRobin;
        if let (Some(opponent), Some(scored)) = (game.opponent, game.tenths)
            && counts
            && opponent != player
            && members.contains(&opponent)
        {
            results.entry(opponent).or_default().push(scored);
        }
    }

    let average = |games: &Vec<u64>| games.iter().sum::<u64>() * PARTS / games.len() as u64;
    let score = results.values().map(average).sum();
    let not_met = (members.len() - 1 - results.len()) as u64;
    EncounterTally {
        player,
        score,
        best_possible: score + not_met * scoring.scale.win() * PARTS,
    }
}
