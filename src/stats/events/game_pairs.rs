//! Finds the pairs of games in which an engine match plays one opening with each colour.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::chess::Color;

/// A finished game, from the side of one of the two players.
#[derive(Clone, Copy)]
pub(super) struct MatchGame<'a> {
    pub(super) event: &'a str,
    pub(super) round: Option<u32>,
    pub(super) opening: Option<u64>,
    pub(super) side: Color,
    pub(super) half_points: u64,
}

/// What the games of a pair share: the event, and the round or the opening or both.
type PairKey<'a> = (&'a str, Option<u32>, Option<u64>);

/// Counts the pairs that gave the player 0, ½, 1, 1½ and 2 points. The games must be in the order of the input.
pub(super) fn pentanomial(games: &[MatchGame<'_>]) -> [u64; 5] {
    let mut counts = [0; 5];
    // Games that run side by side end in any order, so neighbours in a file need not be a pair.
    let left_over = pair_up(games, &mut counts, |game| {
        Some((game.event, Some(game.round?), game.opening))
    });
    // Some runners give each game a round of its own.
    pair_up(&left_over, &mut counts, |game| {
        Some((game.event, None, Some(game.opening?)))
    });
    counts
}

/// Pairs each game with the earliest that has the same key and the other colour. Returns the unpaired games.
fn pair_up<'a>(
    games: &[MatchGame<'a>],
    counts: &mut [u64; 5],
    key: fn(&MatchGame<'a>) -> Option<PairKey<'a>>,
) -> Vec<MatchGame<'a>> {
    let mut waiting: FxHashMap<PairKey<'_>, VecDeque<usize>> = FxHashMap::default();
    let mut is_paired = vec![false; games.len()];
    for (index, game) in games.iter().enumerate() {
        let Some(key) = key(game) else { continue };
        // All that wait under one key have the same colour.
        let queue = waiting.entry(key).or_default();
        match queue.pop_front_if(|earlier| games[*earlier].side != game.side) {
            Some(earlier) => {
                counts[(games[earlier].half_points + game.half_points) as usize] += 1;
                is_paired[earlier] = true;
                is_paired[index] = true;
            }
            None => queue.push_back(index),
        }
    }

    let flagged = games.iter().zip(is_paired);
    let left_over = flagged.filter(|(_, is_paired)| !is_paired);
    left_over.map(|(&game, _)| game).collect()
}
