//! Every name of a run, and which earlier one each new name may be another spelling of.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use xxhash_rust::xxh3::xxh3_64;

use super::appearance::Appearance;
use super::profile::Profile;
use super::proposals::{MAX_NAMESAKES, Proposal, proposals};
use crate::pgn::{Likeness, are_different};

/// Why two names are taken for one player's.
#[derive(Clone, Copy)]
pub(crate) enum Link {
    FideId(u32),
    Name,
}

/// An earlier name of the same player.
pub(crate) struct OtherSpelling<'a, At> {
    pub(crate) name: &'a str,
    pub(crate) place: &'a At,
    pub(crate) link: Link,
}

struct Spelling<At> {
    profile: Profile,
    first_place: At,
    /// The index of the first spelling of the same player.
    player: usize,
    /// The index of a spelling that is linked to this one only because the names are alike.
    twin: Option<usize>,
}

/// The names seen so far, grouped by player. Each has an `At` that says where it was first seen.
pub(crate) struct Spellings<At> {
    spellings: Vec<Spelling<At>>,
    by_text: FxHashMap<u64, usize>,
    by_words: FxHashMap<u64, usize>,
    by_sound: FxHashMap<u64, Vec<usize>>,
    by_fide_id: FxHashMap<u32, usize>,
    /// By the hash of an event and the given names: the first few spellings that have them.
    by_given_names: FxHashMap<u64, Vec<usize>>,
}

impl<At> Default for Spellings<At> {
    fn default() -> Self {
        Self {
            spellings: Vec::new(),
            by_text: FxHashMap::default(),
            by_words: FxHashMap::default(),
            by_sound: FxHashMap::default(),
            by_fide_id: FxHashMap::default(),
            by_given_names: FxHashMap::default(),
        }
    }
}

impl<At: Clone> Spellings<At> {
    /// Records an appearance. Returns an earlier name of the player, the first time that this name is linked to one.
    pub(crate) fn add(&mut self, seen: &Appearance, place: &At) -> Option<OtherSpelling<'_, At>> {
        let next_index = self.spellings.len();
        let index = *self
            .by_text
            .entry(xxh3_64(seen.name.as_bytes()))
            .or_insert(next_index);
        if index == next_index {
            self.spellings.push(Spelling {
                profile: Profile::new(seen),
                first_place: place.clone(),
                player: index,
                twin: None,
            });
        }
        self.note_game(index, seen);

        let mut found = self.find_by_fide_id(index, seen);
        if index == next_index {
            let name = &self.profile(index).name;
            let sound = name.keys()[0];
            let words_hash = name.words_hash;
            found = found.or_else(|| self.find_by_name(index, sound, seen));
            self.by_words.entry(words_hash).or_insert(index);
            self.by_sound.entry(sound).or_default().push(index);
        }

        let (other, link) = found?;
        self.spellings[index].player = self.spellings[other].player;
        let other = &self.spellings[other];
        Some(OtherSpelling {
            name: &other.profile.name.text,
            place: &other.first_place,
            link,
        })
    }

    /// Each name that should be replaced, with the spelling proposed for it, in order of the latter.
    pub(crate) fn proposals(&self) -> Vec<Proposal<'_>> {
        let spellings = self.spellings.iter();
        proposals(&Vec::from_iter(
            spellings.map(|spelling| (&spelling.profile, spelling.twin)),
        ))
    }

    fn profile(&self, index: usize) -> &Profile {
        &self.spellings[index].profile
    }

    fn given_names_key(&self, index: usize, seen: &Appearance) -> u64 {
        let first_name = self.profile(index).name.given_names().next();
        FxBuildHasher.hash_one((seen.career.event, first_name))
    }

    fn note_game(&mut self, index: usize, seen: &Appearance) {
        let profile = self.profile(index);
        let is_new_in_event = profile.games == 0 || profile.latest.event != seen.career.event;
        if is_new_in_event && seen.round.is_some() {
            let key = self.given_names_key(index, seen);
            let alike = self.by_given_names.entry(key).or_default();
            if alike.len() < MAX_NAMESAKES {
                alike.push(index);
            }
        }
        self.spellings[index].profile.add(seen);
    }

    fn find_by_fide_id(&mut self, index: usize, seen: &Appearance) -> Option<(usize, Link)> {
        let id = seen.fide_id?;
        let other = *self.by_fide_id.entry(id).or_insert(index);
        let (one, two) = (&self.spellings[index], &self.spellings[other]);
        // Both sides of one game with one ID are a self-pairing.
        let is_news = one.player != two.player && !seen.is_against(&two.profile.name.text);
        is_news.then_some((other, Link::FideId(id)))
    }

    fn find_by_name(
        &mut self,
        index: usize,
        sound: u64,
        seen: &Appearance,
    ) -> Option<(usize, Link)> {
        let is_match = |&other: &usize| other != index && self.is_same_player(index, other, seen);
        let with_same_words = self.by_words.get(&self.profile(index).name.words_hash);
        let other = match with_same_words.copied().filter(is_match) {
            Some(other) => other,
            None => {
                let mut matches = self.namesakes(index, sound, seen);
                matches.retain(is_match);
                self.only_player_among(&matches, index)?
            }
        };
        self.spellings[index].twin = Some(other);
        self.spellings[other].twin.get_or_insert(index);
        Some((other, Link::Name))
    }

    /// The spellings whose surnames sound alike, and those of this event that have the same first name.
    fn namesakes(&self, index: usize, sound: u64, seen: &Appearance) -> Vec<usize> {
        let by_sound = self.by_sound.get(&sound).map_or(&[][..], Vec::as_slice);
        if by_sound.len() > MAX_NAMESAKES {
            return Vec::new();
        }
        let mut namesakes = by_sound.to_vec();
        let in_event = self.by_given_names.get(&self.given_names_key(index, seen));
        namesakes.extend(in_event.into_iter().flatten());
        namesakes.sort_unstable();
        namesakes.dedup();
        namesakes
    }

    fn is_same_player(&self, index: usize, other: usize, seen: &Appearance) -> bool {
        let (new, earlier) = (self.profile(index), self.profile(other));
        let is_alike = match new.name.likeness(&earlier.name) {
            Some(Likeness::SameWords) => earlier.latest.may_be_one_life(seen.career),
            Some(Likeness::Close) => earlier.latest.may_be_same(seen.career),
            Some(Likeness::Faint) => earlier.latest.event == seen.career.event,
            None => may_be_misspelt(new, earlier, seen),
        };
        is_alike && !new.is_apart_from(earlier)
    }

    /// The first match, if all are one player's. `Smith, J` matches nobody once there are both a John and a Jane.
    fn only_player_among(&self, matches: &[usize], index: usize) -> Option<usize> {
        let &first = matches.first()?;
        let player = self.spellings[first].player;
        let is_other_player = |&other: &usize| self.spellings[other].player != player;
        if matches.iter().any(is_other_player) {
            return None;
        }
        let name_of = |index| &self.profile(index).name;
        if let [only] = *matches
            && let Some(twin) = self.spellings[only].twin
            && !name_of(twin).may_be_same_person(name_of(index))
        {
            return None;
        }
        Some(first)
    }
}

/// Whether one letter of a surname seems mistyped. Only the rounds of one event can show that there is one player.
fn may_be_misspelt(new: &Profile, earlier: &Profile, seen: &Appearance) -> bool {
    seen.round.is_some()
        && earlier.latest.event == seen.career.event
        && !are_different(earlier.latest.rating, seen.career.rating)
        && new.name.is_misspelling_of(&earlier.name)
}
