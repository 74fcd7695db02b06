//! The players of an event, each with their games.

use rustc_hash::FxHashMap;

use super::event::{Event, EventGame};
use super::pairing::Pairing;
use super::points::{PointScale, in_points};
use crate::chess::Color;
use crate::pgn::UNKNOWN;
use crate::stats::results::Results;

pub(super) const HALF_POINTS_FOR_WIN: u64 = 2;

#[derive(Default)]
pub(crate) struct Entrant<'a> {
    pub(crate) name: &'a str,
    pub(crate) rating: Option<u32>,
    pub(crate) score: Results,
    /// The points, in tenths.
    pub(super) tenths: u64,
    /// The player's games and byes, in the order of the rounds.
    pub(crate) encounters: Vec<Encounter<'a>>,
}

/// A game or a bye, from the side of one player.
pub(crate) struct Encounter<'a> {
    /// The opponent's index among the entrants, or `None` for a bye.
    pub(crate) opponent: Option<usize>,
    pub(crate) side: Color,
    /// The half points that the player scored, or `None` if the game was not finished.
    pub(crate) half_points: Option<u64>,
    /// What that is worth, in tenths of a point.
    pub(super) tenths: Option<u64>,
    pub(crate) was_played: bool,
    pub(crate) round: Option<u32>,
    pub(super) pairing: &'a Pairing,
}

impl Encounter<'_> {
    pub(super) fn is_win(&self) -> bool {
        self.half_points == Some(HALF_POINTS_FOR_WIN)
    }

    /// The number by which pages of games know the game.
    pub(crate) fn game_number(&self) -> Option<u64> {
        self.pairing.game_number
    }
}

impl<'a> Entrant<'a> {
    pub(crate) fn points(&self) -> f64 {
        in_points(self.tenths)
    }

    /// The games of each round in which the player has any. Those with no round are left out.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = (u32, &[Encounter<'a>])> {
        let rounds = self
            .encounters
            .chunk_by(|one, other| one.round == other.round);
        rounds.filter_map(|games| Some((games[0].round?, games)))
    }

    fn add_game(
        &mut self,
        game: EventGame<'a>,
        side: Color,
        opponent: Option<usize>,
        opponent_rating: Option<u32>,
        scale: PointScale,
    ) {
        let pairing = game.pairing;
        let half_points = pairing.half_points(side);

        let opponent_rating = opponent_rating.filter(|_| game.was_played);
        self.score.add(pairing.result_of(side), opponent_rating);
        let tenths = half_points.map(|half_points| scale.tenths(half_points, game.was_played));
        self.tenths += tenths.unwrap_or(0);
        self.encounters.push(Encounter {
            opponent,
            side,
            half_points,
            tenths,
            was_played: game.was_played,
            round: pairing.round_number(),
            pairing,
        });
    }
}

/// Collects the players of an event with their games, in the order of their names.
pub(super) fn entrants<'a>(event: &Event<'a>, scale: PointScale) -> Vec<Entrant<'a>> {
    let mut indices: FxHashMap<&str, usize> = FxHashMap::default();
    for pairing in event.pairings() {
        let names = Color::ALL.map(|side| pairing.player(side));
        indices.extend(names.into_iter().flatten().map(|name| (name, 0)));
    }
    let mut names: Vec<&str> = indices.keys().copied().collect();
    names.sort_unstable();

    let mut entrants = Vec::with_capacity(names.len());
    for (index, name) in names.into_iter().enumerate() {
        indices.insert(name, index);
        entrants.push(Entrant {
            name,
            ..Entrant::default()
        });
    }

    let index_in = |pairing: &Pairing, side| pairing.player(side).map(|name| indices[name]);
    for pairing in event.pairings() {
        for side in Color::ALL {
            if let Some(index) = index_in(pairing, side) {
                entrants[index].rating = entrants[index].rating.or(pairing.rating(side));
            }
        }
    }
    for &game in &event.games {
        for side in Color::ALL {
            let Some(index) = index_in(game.pairing, side) else {
                continue;
            };
            let opponent = index_in(game.pairing, !side);
            // Many files give a rating in only some of a player's games. An unknown player is not one person.
            let named_opponent = opponent
                .map(|opponent| &entrants[opponent])
                .filter(|opponent| opponent.name != UNKNOWN);
            let opponent_rating = game
                .pairing
                .rating(!side)
                .or(named_opponent.and_then(|opponent| opponent.rating));
            entrants[index].add_game(game, side, opponent, opponent_rating, scale);
        }
    }
    entrants
}
