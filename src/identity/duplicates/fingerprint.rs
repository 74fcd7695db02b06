//! The parts of a game that are compared, and the hash keys under which its duplicates are found.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::identity::hash;
use super::keyed_name::KeyedName;
use super::relation::Candidate;
use super::summary::GameSummary;
use crate::pgn::{Game, KnownTag};
use crate::replay::Replay;

/// The opening key hashes this many half-moves and the players, so a duplicate that is cut shorter than this is not
/// recognised.
const OPENING_PLIES: usize = 10;
/// A duplicate with other names, or with a change in its opening, is found by a run of this many half-moves.
const RUN_PLIES: usize = 12;
/// One run starts here, where most games have left the book. The other is the game's end.
const MIDDLE_PLY: usize = 28;

/// The number of keys that a game is indexed by: exact, opening, middle run and last run.
pub(super) const KEYS: usize = 4;

/// All that the index needs of a game. Workers compute it in parallel, so that the sequential comparison is quick.
pub(crate) struct Fingerprint {
    /// The names of White and Black.
    pub(super) players: [Arc<KeyedName>; 2],
    pub(super) summary: GameSummary,
    /// The keys that the game is indexed by. A game that is too short for a run lacks that key.
    pub(super) keys: [Option<u32>; KEYS],
    /// Further opening keys to look up, for a duplicate in which another word of a name is taken as the surname.
    pub(super) other_opening_keys: ArrayVec<u32, 16>,
}

impl Fingerprint {
    /// The index in `keys` of the hash of the opening and the surnames.
    pub(super) const OPENING_KEY: usize = 1;

    /// Computes a game's fingerprint. `None` if the game breaks before its first move.
    pub(crate) fn of(game: &Game<'_>, replay: &Replay) -> Option<Self> {
        let start = replay.start()?;
        if replay.moves().is_empty() && !replay.is_complete {
            return None;
        }
        let players =
            KnownTag::PLAYERS.map(|side| KeyedName::of(&game.value(side).unwrap_or_default()));
        Some(Self::new(players, GameSummary::of(game, replay, start)))
    }

    pub(super) fn candidate(&self) -> Candidate<'_> {
        Candidate {
            players: self.players.each_ref().map(|player| &player.name),
            summary: &self.summary,
        }
    }

    pub(super) fn new(players: [Arc<KeyedName>; 2], summary: GameSummary) -> Self {
        let moves = &summary.moves[..];
        let opening = hash((
            summary.start().key(),
            &moves[..moves.len().min(OPENING_PLIES)],
        ));
        let [white_keys, black_keys] = players.each_ref().map(|player| &player.keys);
        let mut opening_keys = ArrayVec::new();
        for white in white_keys {
            for black in black_keys {
                // In either order, so that a game with the colours swapped is found too.
                opening_keys.push(hash((opening, white.min(black), white.max(black))) as u32);
            }
        }

        // However crowded the other keys are, this one finds an exact duplicate.
        let names = players.each_ref().map(|player| &player.name.words);
        let exact = hash((
            opening,
            moves,
            names,
            summary.date.map(|date| date.to_number()),
            summary.round,
            summary.identity,
        ));
        let middle = moves.get(MIDDLE_PLY..MIDDLE_PLY + RUN_PLIES);
        let end = moves
            .last_chunk::<RUN_PLIES>()
            .filter(|_| moves.len() > MIDDLE_PLY);
        let keys = [
            Some(exact as u32),
            Some(opening_keys.remove(0)),
            middle.map(|run| hash(run) as u32),
            end.map(|run| hash(run) as u32),
        ];
        Self {
            players,
            summary,
            keys,
            other_opening_keys: opening_keys,
        }
    }
}
