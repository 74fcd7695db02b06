//! Finds the same game twice, though the names are spelt otherwise or one copy is cut short.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::referee::with_waivers;
use super::{Code, Finding, Rules, Verdict};
use crate::chess::Move;
use crate::pgn::{Date, Game, KnownTag, Outcome, PlayerName, Token, TokenKind};

/// Games are filed by this many half-moves, so a copy that is cut shorter is not recognised.
const OPENING_PLIES: usize = 10;
/// The same players can play fewer half-moves than this twice, on other days or in other rounds.
const UNIQUE_PLIES: usize = 60;
/// Two engines can play one opening thousands of times. Only so many of the latest are compared.
const MAX_COMPARISONS: usize = 1000;

/// What is compared of a game. Workers make it, so that the comparing, which goes in order, is quick.
pub(crate) struct Fingerprint {
    players: [PlayerName; 2],
    /// Where to look for a twin. The game is filed under the first.
    keys: Vec<u64>,
    moves: Vec<u16>,
    occasion: Occasion,
}

#[derive(Clone, Copy)]
struct Occasion {
    date: Option<Date>,
    /// 0 if unknown.
    round: u16,
    result: Outcome,
    /// Of the event's name if neither player has one, else 0.
    event_hash: u16,
    /// Comments, signs and variations, which make one of two equal copies the fuller.
    notes: u16,
}

impl Fingerprint {
    /// `None` if no move of the game could be played.
    pub(crate) fn of(game: &Game<'_>, verdict: &Verdict) -> Option<Self> {
        let start = verdict
            .start
            .filter(|_| verdict.is_intact || !verdict.moves.is_empty())?;
        let players = [KnownTag::White, KnownTag::Black]
            .map(|side| PlayerName::new(&game.value(side).unwrap_or_default()));
        let mut moves: Vec<u16> = verdict.moves.iter().map(|&played| pack(played)).collect();
        // Two broken games may differ only after the break. The last word of one that is cut short may be a stump.
        let words = game
            .mainline()
            .filter(|(_, token)| token.kind.is_move_or_word())
            .skip(moves.len());
        moves.extend(
            words.map(|(_, token)| FxBuildHasher.hash_one(game.text.slice(token.span)) as u16),
        );
        moves.truncate(
            verdict
                .moves
                .len()
                .max(moves.len().saturating_sub(game.marker().is_none().into())),
        );
        let opening =
            FxBuildHasher.hash_one((start.position, &moves[..moves.len().min(OPENING_PLIES)]));
        let [white, black] = players.each_ref().map(PlayerName::keys);
        let key = |white, black| FxBuildHasher.hash_one((opening, white, black));
        let keys = white
            .iter()
            .flat_map(|white| black.iter().map(move |black| key(white, black)))
            .collect();

        let round = game
            .value(KnownTag::Round)
            .and_then(|round| round.split('.').next()?.trim().parse().ok());
        let is_anonymous = [KnownTag::White, KnownTag::Black]
            .into_iter()
            .all(|side| game.given_value(side).is_none());
        let event_hash = game
            .given_value(KnownTag::Event)
            .filter(|_| is_anonymous)
            .map_or(0, |event| FxBuildHasher.hash_one(event) as u16);
        let is_note = |token: &&Token| {
            !token.kind.is_move_or_word() && !matches!(token.kind, TokenKind::Number { .. })
        };
        let notes = u16::try_from(game.tokens.iter().filter(is_note).count()).unwrap_or(u16::MAX);
        let occasion = Occasion {
            date: game.date(),
            round: round.unwrap_or(0),
            result: verdict.result,
            event_hash,
            notes,
        };
        Some(Self {
            players,
            keys,
            moves,
            occasion,
        })
    }
}

fn pack(played: Move) -> u16 {
    (played.from.index() << 9 | played.to.index() << 3) as u16
        | played.promotion().map_or(0, |role| role as u16)
}

struct Known<Place> {
    place: Place,
    players: [u32; 2],
    moves: Box<[u16]>,
    occasion: Occasion,
    /// The game before it under the same key.
    previous: Option<u32>,
}

/// A game that was seen before.
pub(crate) struct Twin<Place> {
    pub(crate) place: Place,
    /// The new copy goes on further or has more notes, and stands for the game from now on.
    pub(crate) is_shorter: bool,
}

impl<Place> Twin<Place> {
    /// The finding on the later copy, unless it is switched off. `place` says where the earlier one is.
    pub(crate) fn findings(&self, game: &Game<'_>, place: &str, rules: &Rules) -> Vec<Finding> {
        let span = game.tags.first().map_or(game.content(), |tag| tag.span);
        let copy = if self.is_shorter {
            "a shorter copy of this game"
        } else {
            "this game"
        };
        let mut findings = vec![Finding::new(
            Code::DuplicateGame,
            span,
            format!("{copy} came before, at {place}"),
        )];
        with_waivers(*rules, game).apply(&mut findings);
        findings
    }
}

/// Every game so far, each with a `Place` that says where it was.
pub(crate) struct Duplicates<Place> {
    games: Vec<Known<Place>>,
    latest: FxHashMap<u64, u32>,
    names: Vec<PlayerName>,
    name_numbers: FxHashMap<PlayerName, u32>,
}

impl<Place> Default for Duplicates<Place> {
    fn default() -> Self {
        let (games, latest, names, name_numbers) = Default::default();
        Self {
            games,
            latest,
            names,
            name_numbers,
        }
    }
}

impl<Place: Clone> Duplicates<Place> {
    /// Finds the earlier copy of a game, or else remembers it.
    pub(crate) fn admit(&mut self, game: Fingerprint, place: Place) -> Option<Twin<Place>> {
        let filed_under = |key| {
            std::iter::successors(self.latest.get(key).copied(), |&at| {
                self.games[at as usize].previous
            })
        };
        let mut candidates = game
            .keys
            .iter()
            .flat_map(|key| filed_under(key).take(MAX_COMPARISONS));
        if let Some(at) = candidates.find(|&at| self.is_same(&self.games[at as usize], &game)) {
            let seen = &mut self.games[at as usize];
            let is_shorter =
                (seen.moves.len(), seen.occasion.notes) < (game.moves.len(), game.occasion.notes);
            let twin = Twin {
                place: seen.place.clone(),
                is_shorter,
            };
            if twin.is_shorter {
                (seen.place, seen.moves, seen.occasion) = (place, game.moves.into(), game.occasion);
            }
            return Some(twin);
        }
        let players = game.players.map(|name| {
            *self.name_numbers.entry(name).or_insert_with_key(|name| {
                self.names.push(name.clone());
                self.names.len() as u32 - 1
            })
        });
        let previous = self.latest.insert(game.keys[0], self.games.len() as u32);
        self.games.push(Known {
            place,
            players,
            moves: game.moves.into(),
            occasion: game.occasion,
            previous,
        });
        None
    }

    fn is_same(&self, seen: &Known<Place>, game: &Fingerprint) -> bool {
        let shared = seen.moves.len().min(game.moves.len());
        let (one, other) = (seen.occasion, game.occasion);
        let is_same_day = one
            .date
            .zip(other.date)
            .is_none_or(|(one, other)| one.may_equal(other))
            && (one.round == other.round || one.round.min(other.round) == 0);
        // A short game with a result of its own is finished, and no stump of the longer one.
        let shorter = if seen.moves.len() < game.moves.len() {
            one
        } else {
            other
        };
        let is_same_result = one.result == other.result
            || shorter.result == Outcome::Unknown
            || seen.moves.len() == game.moves.len() && one.result == Outcome::Unknown;
        seen.moves[..shared] == game.moves[..shared]
            && (shared >= UNIQUE_PLIES
                || is_same_day && is_same_result && one.event_hash == other.event_hash)
            && seen
                .players
                .iter()
                .zip(&game.players)
                .all(|(&number, name)| self.names[number as usize].is_like(name))
    }
}
