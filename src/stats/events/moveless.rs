//! Wins with no moves, kept until it is known whether they count in the players' performance ratings.
//!
//! Only the other games of its event tell whether such a win is a forfeit, and those may be in another shard.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::pairing::Pairing;
use super::play::{Play, YearsWithMoves, names_a_player};
use super::tournament::Tournament;
use crate::base::merge_fields;
use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::stats::results::Results;
use crate::stats::table::{Row, Table, clip};
use crate::stats::tags;

/// The wins with no moves under one event name, and the years in which its other games have moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MovelessGames {
    years_with_moves: YearsWithMoves,
    wins: Tournament,
}

merge_fields!(MovelessGames: years_with_moves, wins);

impl Row for MovelessGames {
    fn games(&self) -> u64 {
        self.wins.games()
    }

    fn size(&self) -> usize {
        self.wins.size() + 1
    }
}

impl Table<MovelessGames> {
    pub(crate) fn add_game(&mut self, checked: CheckedGame<'_>) {
        let game = checked.game;
        if !names_a_player(game) {
            return;
        }

        match Play::of(checked) {
            Play::Moves => self.update(&tags::event_name(checked), |event| {
                event.years_with_moves.add(game.occasion().date);
            }),
            Play::NoMoves => {
                let mut pairing = Pairing::of(checked);
                if may_count_in_a_performance(&pairing) {
                    // The table of players keeps each variant apart.
                    for name in &mut pairing.players {
                        let with_variant = tags::with_variant(name.as_ref().into(), checked.replay);
                        *name = clip(&with_variant).into();
                    }
                    self.update(&tags::event_name(checked), |event| {
                        event.wins.pairings.push(pairing);
                    });
                }
            }
            Play::Unplayed | Play::NotRecorded => {}
        }
    }

    /// What the wins that turn out to have been played add to each player's performance.
    pub(crate) fn performances(&self, is_one_event: bool) -> FxHashMap<&str, Results> {
        let events = self.ranked();
        let has_no_moves = |(_, event): &(_, &MovelessGames)| event.years_with_moves.is_empty();
        let whole_has_moves = is_one_event && !events.iter().all(has_no_moves);

        let mut scores: FxHashMap<&str, Results> = FxHashMap::default();
        for (_, event) in events {
            for pairing in &event.wins.pairings {
                if whole_has_moves || event.years_with_moves.include(pairing.date()) {
                    continue;
                }
                for side in Color::ALL {
                    if let Some(name) = pairing.player(side) {
                        let score = scores.entry(name).or_default();
                        score.add_to_performance(pairing.result_of(side), pairing.rating(!side));
                    }
                }
            }
        }
        scores
    }
}

fn may_count_in_a_performance(pairing: &Pairing) -> bool {
    let is_rated = |side| pairing.rating(side).is_some();
    pairing.is_sound()
        && pairing.result.winner().is_some()
        && pairing.both_players().is_some()
        && Color::ALL.into_iter().any(is_rated)
}
