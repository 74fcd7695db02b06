//! Proposes one spelling for each player, once all games are known.
//!
//! Names are taken from the fullest to the shortest. Each either starts a player, or joins the one player whose first
//! spelling it fits. No name is reached through another, so two full names never meet through an initial.

use std::borrow::Cow;
use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::appearance::Career;
use super::profile::{Profile, RatingGap};
use crate::pgn::{Likeness, PlayerName};

/// A shortened name is not joined to one that has had no game for longer than this.
const MAX_YEARS_TO_SHORT_NAME: u16 = 25;

/// Ratings that are this near tell which of several players a shortened name means.
const TELLING_RATINGS: RatingGap = RatingGap {
    years: 5,
    points: 100,
};

/// A spelling with the one that should replace it.
pub(crate) struct Proposal<'a> {
    pub(crate) from: &'a Profile,
    pub(crate) to: &'a Profile,
}

/// A spelling, with the index of another that the games of one event tie it to.
pub(super) type LinkedProfile<'a> = (&'a Profile, Option<usize>);

/// What the spellings of one player have in common, and are looked up by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    FideId(u32),
    Words(u64),
    SoundAndInitial(u64, Option<u8>),
}

/// The proposals, in the order of the names that are proposed.
pub(super) fn proposals<'a>(spellings: &[LinkedProfile<'a>]) -> Vec<Proposal<'a>> {
    let mut order = Vec::from_iter(0..spellings.len());
    order.retain(|&index| !spellings[index].0.has_several_ids);
    order.sort_by_cached_key(|&index| preference(spellings[index].0));

    let mut players = PlayerGroups::new(spellings);
    let mut proposals = Vec::new();
    for index in order {
        match players.player_of(index) {
            Some(player) => {
                players.other_spellings[player].push(index);
                proposals.push(Proposal {
                    from: spellings[index].0,
                    to: spellings[player].0,
                });
            }
            None => players.start(index),
        }
    }
    proposals.sort_by_key(|proposal| (&proposal.to.name.text, &proposal.from.name.text));
    proposals
}

/// Orders spellings: a full name first, then the one with most games, then `Surname, Name`.
fn preference(profile: &Profile) -> impl Ord {
    let name = &profile.name;
    (
        Reverse(name.fullness()),
        Reverse(profile.games),
        !name.text.contains(", "),
    )
}

/// The players so far. Each is known by the index of the spelling that started it.
struct PlayerGroups<'a> {
    spellings: &'a [LinkedProfile<'a>],
    by_key: FxHashMap<Key, Vec<usize>>,
    /// How many players have each surname.
    surname_counts: FxHashMap<Cow<'a, str>, usize>,
    /// For each spelling, the players that the games of an event tie it to.
    linked: Vec<Vec<usize>>,
    is_player: Vec<bool>,
    other_spellings: Vec<Vec<usize>>,
}

impl<'a> PlayerGroups<'a> {
    fn new(spellings: &'a [LinkedProfile<'a>]) -> Self {
        let mut linked = vec![Vec::new(); spellings.len()];
        for (index, &(_, link)) in spellings.iter().enumerate() {
            if let Some(other) = link {
                linked[index].push(other);
                linked[other].push(index);
            }
        }
        Self {
            spellings,
            by_key: FxHashMap::default(),
            surname_counts: FxHashMap::default(),
            linked,
            is_player: vec![false; spellings.len()],
            other_spellings: vec![Vec::new(); spellings.len()],
        }
    }

    fn profile(&self, index: usize) -> &'a Profile {
        self.spellings[index].0
    }

    fn keys(&self, index: usize) -> ArrayVec<Key, 3> {
        let Profile { name, fide_id, .. } = self.profile(index);
        let mut keys = ArrayVec::from_iter(fide_id.map(Key::FideId));
        keys.push(Key::Words(name.words_hash));
        keys.push(Key::SoundAndInitial(name.keys()[0], name.initial));
        keys
    }

    fn start(&mut self, index: usize) {
        self.is_player[index] = true;
        let surname = self.profile(index).name.surname();
        *self.surname_counts.entry(surname).or_default() += 1;
        for key in self.keys(index) {
            self.by_key.entry(key).or_default().push(index);
        }
    }

    /// The one player that a spelling belongs to, if there is one.
    fn player_of(&self, index: usize) -> Option<usize> {
        let mut players = self.candidates(index);
        players
            .retain(|&player| self.fits(index, player) && self.is_consistent_with(index, player));

        let own = self.profile(index);
        let has_same_id = |other: &Profile| own.fide_id.is_some() && own.fide_id == other.fide_id;
        let has_same_words = |other: &Profile| own.name.words_hash == other.name.words_hash;
        let has_telling_rating = |other: &Profile| {
            own.nearest_ratings(other).is_some_and(|gap| {
                gap.years <= TELLING_RATINGS.years && gap.points <= TELLING_RATINGS.points
            })
        };
        self.only_one(&players, has_same_id)
            .or_else(|| self.only_one(&players, has_same_words))
            .or_else(|| self.only_one(&players, |_| true))
            .or_else(|| self.only_one(&players, has_telling_rating))
    }

    /// The one player among these that passes a test.
    fn only_one(&self, players: &[usize], passes: impl Fn(&Profile) -> bool) -> Option<usize> {
        let mut passing = players
            .iter()
            .copied()
            .filter(|&player| passes(self.profile(player)));
        let first = passing.next()?;
        passing.next().is_none().then_some(first)
    }

    fn candidates(&self, index: usize) -> Vec<usize> {
        let mut players = self.linked[index].clone();
        players.retain(|&other| self.is_player[other]);
        for key in self.keys(index) {
            let namesakes = self
                .by_key
                .get(&key)
                .filter(|all| all.len() <= MAX_NAMESAKES);
            players.extend(namesakes.into_iter().flatten());
        }
        players.sort_unstable();
        players.dedup();
        players
    }

    /// Whether a spelling may be another of the name that a player is known by.
    fn fits(&self, index: usize, player: usize) -> bool {
        let (own, full) = (self.profile(index), self.profile(player));
        // One FIDE ID on names with nothing in common is more likely a wrong ID.
        if own.fide_id.is_some() && own.fide_id == full.fide_id {
            return own.name.shares_a_word_with(&full.name);
        }
        let max_years = if own.name.is_short_for(&full.name) {
            MAX_YEARS_TO_SHORT_NAME
        } else {
            Career::MAX_YEARS_APART
        };
        let are_ratings_near = own
            .nearest_ratings(full)
            .is_none_or(|gap| gap.points <= Career::MAX_RATINGS_APART);
        match own.name.likeness(&full.name) {
            Some(Likeness::SameWords) => own.years_apart(full) <= max_years,
            Some(Likeness::Close) => own.years_apart(full) <= max_years && are_ratings_near,
            Some(Likeness::Faint) | None => {
                self.linked[index].contains(&player) && !self.is_surname_of_several(&own.name)
            }
        }
    }

    /// Whether a name is a surname alone, and more than one player has it.
    fn is_surname_of_several(&self, name: &PlayerName) -> bool {
        let players = || self.surname_counts.get(&*name.surname());
        name.initial.is_none() && players().is_some_and(|&count| count > 1)
    }

    /// Whether no spelling of a player is shown to be someone else than this one.
    fn is_consistent_with(&self, index: usize, player: usize) -> bool {
        let others = self.other_spellings[player].iter().take(MAX_NAMESAKES);
        let mut spellings = others.chain([&player]);
        !spellings.any(|&other| self.profile(index).is_apart_from(self.profile(other)))
    }
}

/// With more names than this that sound alike, a likeness shows nothing.
pub(super) const MAX_NAMESAKES: usize = 32;
