//! An index of every game so far, in which a game's duplicates are found in a few steps.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::conflict::Conflict;
use super::fingerprint::{Fingerprint, KEYS};
use super::keyed_name::KeyedName;
use super::relation::{Candidate, Relation, relation};
use super::summary::GameSummary;

/// Thousands of games can share a key. Only so many of the latest are compared, which keeps the work
/// for each game bounded.
const MAX_COMPARISONS: usize = 32;

/// Games that were only remembered may be copies of each other, which crowd their keys.
const MAX_COMPARISONS_WITH_COPIES: usize = 1024;

/// Marks the end of a chain of games.
const NO_GAME: u32 = u32::MAX;

struct SeenGame<At> {
    place: At,
    /// White and Black, as indices into `DuplicateIndex::names`.
    players: [u32; 2],
    summary: GameSummary,
    /// For each of its keys, the index of the game before it under that key.
    previous: [u32; KEYS],
    /// Whether a more complete duplicate has taken its place.
    is_replaced: bool,
}

pub(crate) enum EarlierGame<At> {
    /// The earlier game is at least as complete as the new one.
    AsComplete(At),
    /// The new game is more complete, as with more moves, annotations or tags, and replaces these earlier ones.
    LessComplete(Vec<At>),
    /// Each has annotations, moves or a result that the other lacks. Both are kept.
    Complementary(At),
    /// The earlier game is the same game, but disagrees with the new one. Both are kept.
    Conflicting(At, Conflict),
}

/// What a game is to one in the index.
pub(crate) enum CopyKind {
    /// `is_whole` says whether it has all that the indexed game has.
    Duplicate {
        is_whole: bool,
    },
    Conflicting(Conflict),
}

/// The games seen so far, no two of which are duplicates. Each has an `At` that says where it was.
pub(crate) struct DuplicateIndex<At> {
    games: Vec<SeenGame<At>>,
    /// For each kind of key, the latest game under each.
    latest: [FxHashMap<u32, u32>; KEYS],
    names: Vec<Arc<KeyedName>>,
    /// The index of each name in `names`, by the hash of the name as it is written.
    name_indices: FxHashMap<u64, u32>,
    /// Whether a search has stopped at `MAX_COMPARISONS`.
    was_crowded: bool,
}

impl<At> Default for DuplicateIndex<At> {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            latest: Default::default(),
            names: Vec::new(),
            name_indices: FxHashMap::default(),
            was_crowded: false,
        }
    }
}

impl<At: Clone> DuplicateIndex<At> {
    /// Finds an earlier duplicate of a game, and adds the game unless that duplicate is at least as complete.
    pub(crate) fn add(&mut self, game: Fingerprint, place: At) -> Option<EarlierGame<At>> {
        let (candidates, is_crowded) = self.candidates(&game, MAX_COMPARISONS);
        self.was_crowded |= is_crowded;
        let new = game.candidate();
        let mut shorter = Vec::new();
        let mut conflicting = None;
        let mut complementary = None;
        for index in candidates {
            let seen = &self.games[index];
            match relation(new, self.candidate_of(seen)) {
                Some(Relation::Duplicate) if seen.summary.outranks(&game.summary) => {
                    return Some(EarlierGame::AsComplete(seen.place.clone()));
                }
                Some(Relation::Duplicate) if game.summary.covers(&seen.summary) => {
                    shorter.push(index);
                }
                Some(Relation::Duplicate) => complementary = complementary.or(Some(seen)),
                Some(Relation::Conflicting(players)) => {
                    conflicting = conflicting.or(Some((seen, players)));
                }
                None => {}
            }
        }

        let earlier = if !shorter.is_empty() {
            let places = shorter.into_iter().map(|index| self.replace(index));
            Some(EarlierGame::LessComplete(places.collect()))
        } else if let Some((seen, players)) = conflicting {
            let conflict = Conflict::between(new, self.candidate_of(seen), players);
            Some(EarlierGame::Conflicting(seen.place.clone(), conflict))
        } else {
            complementary.map(|seen| EarlierGame::Complementary(seen.place.clone()))
        };
        self.remember(game, place);
        earlier
    }

    /// The games of the index that another game is a copy of, which is not added.
    pub(crate) fn copied_by(&self, game: &Fingerprint) -> Vec<(&At, CopyKind)> {
        let copy = game.candidate();
        let compare = |index: usize| {
            let seen = &self.games[index];
            let own = self.candidate_of(seen);
            let kind = match relation(own, copy)? {
                Relation::Duplicate => CopyKind::Duplicate {
                    is_whole: game.summary.covers(&seen.summary),
                },
                Relation::Conflicting(players) => {
                    CopyKind::Conflicting(Conflict::between(own, copy, players))
                }
            };
            Some((&seen.place, kind))
        };
        let (candidates, _) = self.candidates(game, MAX_COMPARISONS_WITH_COPIES);
        candidates.into_iter().filter_map(compare).collect()
    }

    /// Whether a second pass over the remaining games could find more duplicates, since some games that crowded a key
    /// have been replaced.
    pub(crate) fn may_hide_duplicates(&self) -> bool {
        self.was_crowded && self.games.iter().any(|game| game.is_replaced)
    }

    /// The games that no duplicate has replaced, in their order.
    pub(crate) fn into_remaining(self) -> impl Iterator<Item = (Fingerprint, At)> {
        let remaining = self.games.into_iter().filter(|game| !game.is_replaced);
        remaining.map(move |game| {
            let players = game.players.map(|index| self.names[index as usize].clone());
            (Fingerprint::new(players, game.summary), game.place)
        })
    }

    /// The indices of the games that share a key with this one, earliest first, and whether a key has more than
    /// `most` games.
    fn candidates(&self, game: &Fingerprint, most: usize) -> (Vec<usize>, bool) {
        let mut is_crowded = false;
        let own_keys = (0..KEYS).filter_map(|kind| Some((kind, game.keys[kind]?)));
        let other_keys = game
            .other_opening_keys
            .iter()
            .map(|&key| (Fingerprint::OPENING_KEY, key));

        let mut candidates = Vec::new();
        for (kind, key) in own_keys.chain(other_keys) {
            let mut next = self.latest[kind].get(&key).copied().unwrap_or(NO_GAME);
            for _ in 0..most {
                let Some(seen) = self.games.get(next as usize) else {
                    break;
                };
                if !seen.is_replaced {
                    candidates.push(next as usize);
                }
                next = seen.previous[kind];
            }
            is_crowded |= next != NO_GAME;
        }
        candidates.sort_unstable();
        candidates.dedup();
        (candidates, is_crowded)
    }

    fn candidate_of<'a>(&'a self, game: &'a SeenGame<At>) -> Candidate<'a> {
        Candidate {
            players: game.players.map(|index| &self.names[index as usize].name),
            summary: &game.summary,
        }
    }

    fn replace(&mut self, index: usize) -> At {
        self.games[index].is_replaced = true;
        self.games[index].place.clone()
    }

    /// Adds a game, whether or not it has a duplicate.
    pub(crate) fn remember(&mut self, game: Fingerprint, place: At) {
        let index = self.games.len() as u32;
        let previous = std::array::from_fn(|kind| {
            let latest = game.keys[kind].and_then(|key| self.latest[kind].insert(key, index));
            latest.unwrap_or(NO_GAME)
        });
        let players = game.players.map(|player| self.index_of(player));
        self.games.push(SeenGame {
            place,
            players,
            summary: game.summary,
            previous,
            is_replaced: false,
        });
    }

    fn index_of(&mut self, player: Arc<KeyedName>) -> u32 {
        let entry = self
            .name_indices
            .entry(xxh3_64(player.name.text.as_bytes()));
        *entry.or_insert_with(|| {
            self.names.push(player);
            self.names.len() as u32 - 1
        })
    }
}
