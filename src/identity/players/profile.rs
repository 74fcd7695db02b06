//! All that the games of a run tell about one spelling of a name.

use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::appearance::{Appearance, Career, Opponent};
use crate::pgn::{PlayerName, are_different};

/// One player's ratings in one year are never further apart than this.
const MAX_RATINGS_APART_IN_A_YEAR: u32 = 400;

pub(crate) struct Profile {
    pub(crate) name: PlayerName,
    pub(crate) games: u64,
    /// The first and the last year in which it has a game.
    pub(crate) years: Option<RangeInclusive<u16>>,
    pub(super) fide_id: Option<u32>,
    /// Whether it has come with more than one FIDE ID, and so is the name of several people.
    pub(super) has_several_ids: bool,
    /// The event, year and rating of its latest game.
    pub(super) latest: Career,
    /// Its ratings in each year, in order. `None` stands for the games with no date.
    ratings: Vec<(Option<u16>, Mean)>,
    /// By the hash of an event and a round: the first letter of the opponent. Only that letter is compared, since two
    /// sources may hold one game under two spellings of the opponent.
    seats: FxHashMap<u32, u8>,
    /// The opponents whose names begin as this one does, and so could be taken for it.
    like_opponents: FxHashSet<Opponent>,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    fn value(self) -> u32 {
        (self.sum as f64 / self.count as f64).round() as u32
    }
}

/// How two spellings' ratings compare where their years are nearest to each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RatingGap {
    pub(super) years: u16,
    pub(super) points: u32,
}

impl Profile {
    /// The profile of a name that has no game yet.
    pub(super) fn new(seen: &Appearance) -> Self {
        Self {
            name: PlayerName::new(&seen.name),
            games: 0,
            years: None,
            fide_id: None,
            has_several_ids: false,
            latest: seen.career,
            ratings: Vec::new(),
            seats: FxHashMap::default(),
            like_opponents: FxHashSet::default(),
        }
    }

    pub(super) fn add(&mut self, seen: &Appearance) {
        self.games += 1;
        self.latest = seen.career;
        self.has_several_ids |= are_different(self.fide_id, seen.fide_id);
        self.fide_id = self.fide_id.or(seen.fide_id);
        if let Some(year) = seen.career.year {
            let years = self.years.get_or_insert(year..=year);
            *years = year.min(*years.start())..=year.max(*years.end());
        }
        if let Some(rating) = seen.career.rating {
            let year = seen.career.year;
            let index = self.years_before(year);
            let next_year = self.ratings.get(index).map(|&(next, _)| next);
            if next_year != Some(year) {
                self.ratings.insert(index, (year, Mean::default()));
            }
            let (_, mean) = &mut self.ratings[index];
            mean.sum += u64::from(rating);
            mean.count += 1;
        }
        if let Some(opponent) = seen.opponent {
            if let Some(round) = seen.round {
                let seat = FxBuildHasher.hash_one((seen.career.event, round)) as u32;
                self.seats.insert(seat, opponent.first_letter);
            }
            if self.name.has_word_with_initial(opponent.first_letter) {
                self.like_opponents.insert(opponent);
            }
        }
    }

    /// The mean of its ratings in all its games.
    pub(crate) fn rating(&self) -> Option<u32> {
        let add = |one: Mean, other: Mean| Mean {
            sum: one.sum + other.sum,
            count: one.count + other.count,
        };
        let means = self.ratings.iter().map(|&(_, mean)| mean);
        means.reduce(add).map(Mean::value)
    }

    /// Whether the games show that two spellings are two people: by their FIDE IDs or their ratings, by a game between
    /// them, or by other opponents in one round.
    pub(super) fn is_apart_from(&self, other: &Self) -> bool {
        let is_far_apart =
            |gap: RatingGap| gap.years == 0 && gap.points > MAX_RATINGS_APART_IN_A_YEAR;
        are_different(self.fide_id, other.fide_id)
            || self.has_met(other)
            || other.has_met(self)
            || self.plays_elsewhere_than(other)
            || self.rating_gaps(other).any(is_far_apart)
    }

    fn has_met(&self, other: &Self) -> bool {
        Opponent::named(&other.name.text).is_some_and(|other| self.like_opponents.contains(&other))
    }

    fn plays_elsewhere_than(&self, other: &Self) -> bool {
        if self.seats.len() > other.seats.len() {
            return other.plays_elsewhere_than(self);
        }
        let mut seats = self.seats.iter();
        seats.any(|(seat, letter)| are_different(other.seats.get(seat), Some(letter)))
    }

    /// The years from the last game of one to the first of the other. It is 0 if they overlap or are not known.
    pub(super) fn years_apart(&self, other: &Self) -> u16 {
        let (Some(own), Some(theirs)) = (&self.years, &other.years) else {
            return 0;
        };
        let later_start = own.start().max(theirs.start());
        later_start.saturating_sub(*own.end().min(theirs.end()))
    }

    /// The difference of the ratings that are nearest in time. `None` unless both have a rating.
    pub(super) fn nearest_ratings(&self, other: &Self) -> Option<RatingGap> {
        self.rating_gaps(other).min()
    }

    /// Compares each of its years with the nearest years of the other.
    fn rating_gaps(&self, other: &Self) -> impl Iterator<Item = RatingGap> {
        self.ratings.iter().flat_map(|&(year, own)| {
            let (earlier, later) = other.ratings.split_at(other.years_before(year));
            let nearest = earlier.last().into_iter().chain(later.first());
            nearest.map(move |(their_year, theirs)| RatingGap {
                years: year.unwrap_or(0).abs_diff(their_year.unwrap_or(0)),
                points: own.value().abs_diff(theirs.value()),
            })
        })
    }

    /// How many of its ratings are of earlier years than this.
    fn years_before(&self, year: Option<u16>) -> usize {
        self.ratings.partition_point(|&(rated, _)| rated < year)
    }
}
