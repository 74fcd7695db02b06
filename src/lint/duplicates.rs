//! Finds the same game twice, though the names are spelt otherwise or one copy is cut short.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::chess::Move;
use crate::pgn::{Date, Game, KnownTag, Outcome, PlayerName, TokenKind};
use crate::replay::Replay;

/// Games are filed by this many half-moves, so a copy that is cut shorter is not recognised.
const OPENING_PLIES: usize = 10;
/// The same players can play fewer half-moves than this twice, on other days or in other rounds.
const UNIQUE_PLIES: usize = 60;
/// Two engines can play one opening thousands of times. Only so many of the latest are compared.
const MAX_COMPARISONS: usize = 1000;

/// What is compared of a game. Workers make it, so that the comparing, which goes in order, is quick.
pub(crate) struct Fingerprint {
    players: [PlayerName; 2],
    /// Where to look for a copy. The game is filed under the first.
    keys: Vec<u64>,
    content: Content,
}

/// All of a game but its players.
struct Content {
    moves: Box<[u16]>,
    date: Option<Date>,
    round: Option<u16>,
    result: Outcome,
    /// Of the event's name if neither player has one, else 0.
    event_hash: u16,
    /// Comments, signs and variations, which make one of two equal copies the fuller.
    annotations: u16,
}

impl Fingerprint {
    /// `None` if the game breaks before its first move.
    pub(crate) fn of(game: &Game<'_>, replay: &Replay) -> Option<Self> {
        let start = replay.start()?;
        if replay.moves().is_empty() && !replay.is_complete {
            return None;
        }

        let content = Content::of(game, replay);
        let opening = &content.moves[..content.moves.len().min(OPENING_PLIES)];
        let opening_hash = hash((start.position, opening));

        let players =
            KnownTag::PLAYERS.map(|side| PlayerName::new(&game.value(side).unwrap_or_default()));
        let black_keys = players[1].keys();
        let mut keys = Vec::new();
        for white_key in players[0].keys() {
            for black_key in &black_keys {
                keys.push(hash((opening_hash, &white_key, black_key)));
            }
        }
        Some(Self {
            players,
            keys,
            content,
        })
    }
}

impl Content {
    fn of(game: &Game<'_>, replay: &Replay) -> Self {
        let is_anonymous = KnownTag::PLAYERS
            .iter()
            .all(|&side| game.given_value(side).is_none());
        let event_hash = match game.given_value(KnownTag::Event) {
            Some(event) if is_anonymous => hash(event) as u16,
            _ => 0,
        };
        let is_annotation =
            |kind: TokenKind| !kind.is_move_or_word() && !matches!(kind, TokenKind::Number { .. });
        let annotations = game
            .tokens
            .iter()
            .filter(|token| is_annotation(token.kind))
            .count();

        Self {
            moves: packed_moves(game, replay),
            date: game.date(),
            round: round_number(game),
            result: replay.result,
            event_hash,
            annotations: u16::try_from(annotations).unwrap_or(u16::MAX),
        }
    }

    fn is_copy_of(&self, earlier: &Self) -> bool {
        let shared = self.moves.len().min(earlier.moves.len());
        if self.moves[..shared] != earlier.moves[..shared] {
            return false;
        }
        shared >= UNIQUE_PLIES
            || (self.may_be_same_occasion(earlier) && self.may_have_same_result(earlier))
    }

    fn may_be_same_occasion(&self, other: &Self) -> bool {
        let dates = self.date.zip(other.date);
        let rounds = self.round.zip(other.round);
        dates.is_none_or(|(one, other)| one.may_equal(other))
            && rounds.is_none_or(|(one, other)| one == other)
            && self.event_hash == other.event_hash
    }

    /// A short game with a result of its own is finished, and no stump of the longer one.
    fn may_have_same_result(&self, other: &Self) -> bool {
        let is_stump_of = |one: &Self, other: &Self| {
            one.result == Outcome::Unknown && one.moves.len() <= other.moves.len()
        };
        self.result == other.result || is_stump_of(self, other) || is_stump_of(other, self)
    }

    fn fullness(&self) -> (usize, u16) {
        (self.moves.len(), self.annotations)
    }
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// `6.2` is round 6.
fn round_number(game: &Game<'_>) -> Option<u16> {
    let round = game.value(KnownTag::Round)?;
    let number = round.split('.').next()?.trim().parse().ok()?;
    (number > 0).then_some(number)
}

fn packed_moves(game: &Game<'_>, replay: &Replay) -> Box<[u16]> {
    let mut moves: Vec<u16> = replay.moves().iter().copied().map(pack).collect();
    // Two broken games may differ only after the break.
    for (_, word) in game.mainline_words().skip(moves.len()) {
        moves.push(hash(game.text.slice(word.span)) as u16);
    }
    // The last word of one that is cut short may be a stump.
    if game.marker().is_none() && moves.len() > replay.moves().len() {
        moves.pop();
    }
    moves.into()
}

fn pack(played: Move) -> u16 {
    let squares = played.from.index() << 6 | played.to.index();
    let promotion = played.promotion().map_or(0, |role| role as u16);
    (squares as u16) << 3 | promotion
}

struct SeenGame<Place> {
    place: Place,
    /// Indices of names.
    players: [u32; 2],
    content: Content,
    /// The index of the game before it under the same key.
    previous: Option<u32>,
}

/// An earlier copy of a game.
pub(crate) struct EarlierCopy<Place> {
    pub(crate) place: Place,
    /// The new copy goes on further or has more annotations, and stands for the game from now on.
    pub(crate) is_shorter: bool,
}

/// Every game so far, each with a `Place` that says where it was.
pub(crate) struct Duplicates<Place> {
    games: Vec<SeenGame<Place>>,
    latest_by_key: FxHashMap<u64, u32>,
    names: Vec<PlayerName>,
    name_indices: FxHashMap<PlayerName, u32>,
}

impl<Place> Default for Duplicates<Place> {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            latest_by_key: FxHashMap::default(),
            names: Vec::new(),
            name_indices: FxHashMap::default(),
        }
    }
}

impl<Place: Clone> Duplicates<Place> {
    /// Finds the earlier copy of a game, or else remembers it.
    pub(crate) fn add(&mut self, game: Fingerprint, place: Place) -> Option<EarlierCopy<Place>> {
        let Some(index) = game.keys.iter().find_map(|&key| self.find_copy(&game, key)) else {
            self.remember(game, place);
            return None;
        };

        let seen = &mut self.games[index];
        let copy = EarlierCopy {
            place: seen.place.clone(),
            is_shorter: seen.content.fullness() < game.content.fullness(),
        };
        if copy.is_shorter {
            seen.place = place;
            seen.content = game.content;
        }
        Some(copy)
    }

    /// The index of a copy among the games that are filed under a key.
    fn find_copy(&self, game: &Fingerprint, key: u64) -> Option<usize> {
        let mut next = self.latest_by_key.get(&key).copied();
        for _ in 0..MAX_COMPARISONS {
            let index = next? as usize;
            let seen = &self.games[index];
            if game.content.is_copy_of(&seen.content) && self.has_same_players(seen, game) {
                return Some(index);
            }
            next = seen.previous;
        }
        None
    }

    fn has_same_players(&self, seen: &SeenGame<Place>, game: &Fingerprint) -> bool {
        let mut pairs = seen.players.iter().zip(&game.players);
        pairs.all(|(&index, name)| self.names[index as usize].is_like(name))
    }

    fn remember(&mut self, game: Fingerprint, place: Place) {
        let players = game.players.map(|name| self.index_of(name));
        let previous = self
            .latest_by_key
            .insert(game.keys[0], self.games.len() as u32);
        self.games.push(SeenGame {
            place,
            players,
            content: game.content,
            previous,
        });
    }

    fn index_of(&mut self, name: PlayerName) -> u32 {
        if let Some(&index) = self.name_indices.get(&name) {
            return index;
        }
        let index = self.names.len() as u32;
        self.names.push(name.clone());
        self.name_indices.insert(name, index);
        index
    }
}
