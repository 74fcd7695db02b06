//! Every name of a run, and which of them stand for one player.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use xxhash_rust::xxh3::xxh3_64;

use super::appearance::{Appearance, Career};
use crate::pgn::{Likeness, PlayerName, are_different};

/// With more names than this that sound alike, a likeness shows nothing.
const MAX_NAMESAKES: usize = 32;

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
    name: PlayerName,
    first_place: At,
    games: u64,
    fide_id: Option<u32>,
    /// The event, year and rating of the latest game under this spelling.
    career: Career,
    /// The index of the first spelling of the same player.
    player: usize,
    /// The index of a spelling that is linked to this one only because the names are alike.
    twin: Option<usize>,
    /// Whether later games showed that this spelling may be another player's, or that of several.
    is_doubtful: bool,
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
    /// By the hash of a spelling, an event and a round: the first letter of the opponent.
    opponents: FxHashMap<u32, u8>,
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
            opponents: FxHashMap::default(),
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
                name: PlayerName::new(&seen.name),
                first_place: place.clone(),
                games: 0,
                fide_id: seen.fide_id,
                career: seen.career,
                player: index,
                twin: None,
                is_doubtful: false,
            });
        }
        self.note_game(index, seen);

        let mut found = self.find_by_fide_id(index, seen);
        if index == next_index {
            let name = &self.spellings[index].name;
            let sound = name.keys()[0];
            let words_hash = name.words_hash;
            found = found.or_else(|| self.find_by_name(index, sound, words_hash, seen));
            self.by_words.entry(words_hash).or_insert(index);
            self.by_sound.entry(sound).or_default().push(index);
        }

        let (other, link) = found?;
        self.spellings[index].player = self.spellings[other].player;
        let other = &self.spellings[other];
        Some(OtherSpelling {
            name: &other.name.text,
            place: &other.first_place,
            link,
        })
    }

    fn given_names_key(&self, index: usize, seen: &Appearance) -> u64 {
        FxBuildHasher.hash_one((
            seen.career.event,
            self.spellings[index].name.given_names().next(),
        ))
    }

    fn note_game(&mut self, index: usize, seen: &Appearance) {
        let is_new_in_event = self.spellings[index].games == 0
            || self.spellings[index].career.event != seen.career.event;
        if is_new_in_event && seen.round.is_some() {
            let key = self.given_names_key(index, seen);
            let alike = self.by_given_names.entry(key).or_default();
            if alike.len() < MAX_NAMESAKES {
                alike.push(index);
            }
        }
        if let Some(twin) = self.spellings[index].twin
            && self.is_someone_else(twin, seen)
        {
            self.spellings[index.max(twin)].is_doubtful = true;
        }
        if let Some((seat, opponent)) = seat(index, seen) {
            self.opponents.insert(seat, opponent);
        }

        let spelling = &mut self.spellings[index];
        spelling.games += 1;
        spelling.career = seen.career;
        spelling.is_doubtful |= are_different(spelling.fide_id, seen.fide_id);
        spelling.fide_id = spelling.fide_id.or(seen.fide_id);
    }

    /// Whether a game shows that its player is not the one with this spelling.
    fn is_someone_else(&self, index: usize, seen: &Appearance) -> bool {
        let spelling = &self.spellings[index];
        let plays_elsewhere = seat(index, seen).is_some_and(|(seat, opponent)| {
            are_different(self.opponents.get(&seat), Some(&opponent))
        });
        plays_elsewhere
            || seen.is_against(&spelling.name.text)
            || are_different(spelling.fide_id, seen.fide_id)
    }

    fn find_by_fide_id(&mut self, index: usize, seen: &Appearance) -> Option<(usize, Link)> {
        let id = seen.fide_id?;
        let other = *self.by_fide_id.entry(id).or_insert(index);
        let (one, two) = (&self.spellings[index], &self.spellings[other]);
        // Both sides of one game with one ID are a self-pairing.
        let is_news = one.player != two.player && !seen.is_against(&two.name.text);
        is_news.then_some((other, Link::FideId(id)))
    }

    fn find_by_name(
        &mut self,
        index: usize,
        sound: u64,
        words_hash: u64,
        seen: &Appearance,
    ) -> Option<(usize, Link)> {
        let is_match = |&other: &usize| other != index && self.is_same_player(index, other, seen);
        let other = match self.by_words.get(&words_hash).copied().filter(is_match) {
            Some(other) => other,
            None => {
                let mut namesakes = self
                    .by_sound
                    .get(&sound)
                    .map_or(&[][..], Vec::as_slice)
                    .iter()
                    .take(MAX_NAMESAKES + 1)
                    .copied()
                    .collect::<Vec<_>>();
                if namesakes.len() > MAX_NAMESAKES {
                    return None;
                }
                namesakes.extend(
                    self.by_given_names
                        .get(&self.given_names_key(index, seen))
                        .into_iter()
                        .flatten()
                        .take(MAX_NAMESAKES),
                );
                namesakes.sort_unstable();
                namesakes.dedup();
                let matches: Vec<usize> = namesakes.iter().copied().filter(is_match).collect();
                self.only_player_among(&matches, index)?
            }
        };
        self.spellings[index].twin = Some(other);
        self.spellings[other].twin.get_or_insert(index);
        Some((other, Link::Name))
    }

    fn is_same_player(&self, index: usize, other: usize, seen: &Appearance) -> bool {
        let earlier = &self.spellings[other];
        let is_alike = match self.spellings[index].name.likeness(&earlier.name) {
            Some(Likeness::SameWords) => earlier.career.may_be_one_life(seen.career),
            Some(Likeness::Close) => earlier.career.may_be_same(seen.career),
            Some(Likeness::Faint) => earlier.career.event == seen.career.event,
            None => self.may_be_misspelt(index, other, seen),
        };
        is_alike && !self.is_someone_else(other, seen)
    }

    /// Whether one letter of a surname seems mistyped. Only the rounds of one event can show that there is one player.
    fn may_be_misspelt(&self, index: usize, other: usize, seen: &Appearance) -> bool {
        let earlier = &self.spellings[other];
        seen.round.is_some()
            && earlier.career.event == seen.career.event
            && !are_different(earlier.career.rating, seen.career.rating)
            && self.spellings[index].name.is_misspelling_of(&earlier.name)
    }

    /// The first match, if all are one player's. `Smith, J` matches nobody once there are both a John and a Jane.
    fn only_player_among(&mut self, matches: &[usize], index: usize) -> Option<usize> {
        let &first = matches.first()?;
        let player = self.spellings[first].player;
        if matches
            .iter()
            .any(|&other| self.spellings[other].player != player)
        {
            return None;
        }
        if let [only] = *matches
            && let Some(twin) = self.spellings[only].twin
            && !self.spellings[twin]
                .name
                .may_be_same_person(&self.spellings[index].name)
        {
            self.spellings[only].is_doubtful = true;
            return None;
        }
        Some(first)
    }
}

/// The key of a spelling's game in this round, and the first letter of the opponent's name. Only that letter is
/// compared, since two sources may hold one game under two spellings of the opponent.
fn seat(index: usize, seen: &Appearance) -> Option<(u32, u8)> {
    let key = FxBuildHasher.hash_one((index, seen.career.event, seen.round?));
    Some((key as u32, seen.opponent?.first_letter))
}

impl<At> Spellings<At> {
    /// Each name that should be replaced, with the spelling proposed for it, in order of the latter.
    pub(crate) fn proposals(&self) -> Vec<(&str, &str)> {
        let mut by_player: BTreeMap<usize, Vec<&Spelling<At>>> = BTreeMap::new();
        for spelling in self
            .spellings
            .iter()
            .filter(|spelling| !spelling.is_doubtful)
        {
            by_player.entry(spelling.player).or_default().push(spelling);
        }

        let mut proposals = Vec::new();
        for spellings in by_player.values() {
            let Some(best) = best_of(spellings) else {
                continue;
            };
            for Spelling { name, .. } in spellings {
                // One FIDE ID on names with nothing in common is more likely a wrong ID.
                if name.text != best.text && name.shares_a_word_with(best) {
                    proposals.push((&*name.text, &*best.text));
                }
            }
        }
        proposals.sort_unstable_by_key(|&(from, to)| (to, from));
        proposals
    }
}

/// The preferred spelling: a full name, then the one with most games, then `Surname, Name`, then the first seen.
fn best_of<'a, At>(spellings: &[&'a Spelling<At>]) -> Option<&'a PlayerName> {
    let rivals = &spellings[..spellings.len().min(MAX_NAMESAKES)];
    let best = rivals.iter().min_by_key(|spelling| {
        let name = &spelling.name;
        let is_short = rivals.iter().any(|other| name.is_short_for(&other.name));
        (is_short, Reverse(spelling.games), !name.text.contains(", "))
    })?;
    Some(&best.name)
}
