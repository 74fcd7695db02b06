//! What is compared of a game, and the keys under which its copies are found.

use arrayvec::ArrayVec;

use super::summary::{GameSummary, hash};
use crate::pgn::{Game, KnownTag, PlayerName};
use crate::replay::Replay;

/// A game is filed by this many half-moves and its players, so a copy that is cut shorter is not
/// recognised.
const OPENING_PLIES: usize = 10;
/// A copy under other names, or with a change in its opening, is found by a run of so many half-moves.
const RUN_PLIES: usize = 12;
/// One run starts here, where most games have left the book. The other is the game's end.
const MIDDLE_PLY: usize = 28;

/// A game is filed under so many keys.
pub(super) const KEYS: usize = 4;

/// Workers make it, so that the comparing, which goes in order, is quick.
pub(crate) struct Fingerprint {
    /// White and Black.
    pub(super) players: [PlayerName; 2],
    pub(super) summary: GameSummary,
    /// Where the game is filed.
    pub(super) keys: [Option<u32>; KEYS],
    /// Where a copy may be filed that has another word of a name for its surname.
    pub(super) other_opening_keys: ArrayVec<u32, 16>,
}

impl Fingerprint {
    /// The index of the key that goes by the opening and the surnames.
    pub(super) const OPENING_KEY: usize = 1;

    /// `None` if the game breaks before its first move.
    pub(crate) fn of(game: &Game<'_>, replay: &Replay) -> Option<Self> {
        let start = replay.start()?;
        if replay.moves().is_empty() && !replay.is_complete {
            return None;
        }
        let players =
            KnownTag::PLAYERS.map(|side| PlayerName::new(&game.value(side).unwrap_or_default()));
        Some(Self::new(players, GameSummary::of(game, replay, start)))
    }

    pub(super) fn new(players: [PlayerName; 2], summary: GameSummary) -> Self {
        let moves = &summary.moves[..];
        let opening = hash((
            summary.start().key(),
            &moves[..moves.len().min(OPENING_PLIES)],
        ));
        let [white_keys, black_keys] = players.each_ref().map(|name| name.keys());
        let mut opening_keys = ArrayVec::new();
        for white in &white_keys {
            for black in &black_keys {
                // In either order, so that a copy with the colours swapped is found too.
                opening_keys.push(hash((opening, white.min(black), white.max(black))) as u32);
            }
        }

        // However crowded the other keys are, this one finds a plain copy.
        let names = players.each_ref().map(|name| &name.words);
        let exact = hash((
            opening,
            moves,
            names,
            summary.date.map(|date| date.to_number()),
            summary.round,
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
