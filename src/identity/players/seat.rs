//! Whether a player has two opponents in one round.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::pgn::{Date, Occasion, PlayerName};

/// A rating does not change by more than this within a round.
const MAX_RATING_CHANGE: u32 = 100;

/// A wrong number is that of a neighbouring round, which may be a rest day away.
const MAX_DAYS_APART: u32 = 2;

/// One game of a round, from the side of one player.
#[derive(Clone, Copy)]
pub(crate) struct Seat<'a> {
    pub(crate) opponent: &'a str,
    /// The player's own rating.
    pub(crate) rating: Option<u32>,
    pub(crate) occasion: &'a Occasion,
    /// The two teams, as [`match_of_teams`] gives them.
    pub(crate) teams: Option<u64>,
}

impl Seat<'_> {
    /// Whether two games with one event's name, one round and one player's name cannot both be right. They
    /// can be games of one match, of namesakes, or of two events or stages.
    pub(crate) fn conflicts_with(self, other: Self) -> bool {
        // In some leagues each player of a team meets each of the other in one week.
        let is_one_match = self.teams.is_some() && self.teams == other.teams;
        if is_one_match
            || self.opponent == other.opponent
            || self.occasion.is_apart_from(other.occasion)
        {
            return false;
        }
        let ratings = self.rating.zip(other.rating);
        let days = self.day_of_play().zip(other.day_of_play());
        ratings.is_none_or(|(one, two)| one.abs_diff(two) <= MAX_RATING_CHANGE)
            && days.is_none_or(|(one, two)| one.abs_diff(two) <= MAX_DAYS_APART)
            && !PlayerName::new(self.opponent).may_be_same_person(&PlayerName::new(other.opponent))
    }

    /// The day of the game, counted from 1970. `None` if an EventDate already shows whether the games share an event.
    fn day_of_play(self) -> Option<i32> {
        let date = self
            .occasion
            .date
            .filter(|date| date.day.is_some() && !self.occasion.has_start_date);
        date.map(Date::days_since_1970)
    }
}

/// A hash of two teams, in either order.
pub(crate) fn match_of_teams([one, other]: [&str; 2]) -> u64 {
    FxBuildHasher.hash_one((one.min(other), one.max(other)))
}
