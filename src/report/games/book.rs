//! Counts the games in which each move was played, and writes the counts as a Polyglot book.

use std::cmp::Reverse;

use super::Aggregator;
use crate::base::Result;
use crate::chess::{Entry, MoveKey, PolyglotEntry, PositionStore, polyglot_hash};
use crate::pgn::GameTree;
use crate::report::Print;

const PRINTED_AT_ONCE: usize = 1 << 16;

pub(crate) struct BookWriter {
    games: PositionStore<u32>,
    /// The number of games in which a move must have been played.
    min_games: u32,
}

impl BookWriter {
    pub(crate) fn new(min_games: u32) -> Self {
        Self {
            games: PositionStore::default(),
            min_games,
        }
    }

    /// Writes the moves of one position, the most played first.
    fn write_position(&self, out: &mut Vec<u8>, all_moves: &[Entry<u32>]) {
        let mut moves: Vec<_> = all_moves
            .iter()
            .filter(|entry| entry.tally >= self.min_games)
            .collect();
        moves.sort_unstable_by_key(|entry| (Reverse(entry.tally), entry.key));
        for entry in &moves {
            let weight = weight(entry.tally, moves[0].tally);
            let key = entry.key;
            out.extend(PolyglotEntry { key, weight }.to_bytes());
        }
    }
}

impl Aggregator for BookWriter {
    fn add(&mut self, written: &[u8], _: Print<'_>) -> Result<()> {
        for &bytes in written.as_chunks().0 {
            self.games.add(PolyglotEntry::from_bytes(bytes).key, 1);
        }
        Ok(())
    }

    fn finish(&mut self, print: Print<'_>) -> Result<()> {
        self.games.compact();
        let mut bytes = Vec::new();
        for moves in self.games.positions() {
            self.write_position(&mut bytes, moves);
            if bytes.len() >= PRINTED_AT_ONCE {
                print(&bytes)?;
                bytes.clear();
            }
        }
        print(&bytes)
    }
}

/// A move's weight. If the most played move has too many games for 16 bits, all are scaled alike. None gets 0, which
/// readers take for a move that was deleted.
fn weight(games: u32, most_games: u32) -> u16 {
    let max_weight = u64::from(u16::MAX);
    let scaled = u64::from(games) * max_weight / u64::from(most_games).max(max_weight);
    scaled.max(1) as u16
}

/// Writes an entry for each move of a game of chess.
pub(crate) fn write_moves(out: &mut Vec<u8>, tree: &GameTree) {
    let mut keys = Vec::new();
    let mut last_move = None;
    for ply in tree.mainline() {
        let is_wanted = |played| {
            tree.matches
                .as_ref()
                .is_none_or(|matches| matches.has_move(&ply.before, played))
        };
        // A book cannot hold a null move.
        if ply.played.is_some_and(is_wanted) && ply.before.is_chess() {
            let position = polyglot_hash(&ply.before, last_move);
            keys.push(MoveKey::new(position, ply.played));
        }
        last_move = ply.played;
    }

    // A game that repeats a position and its move is still one game.
    keys.sort_unstable();
    keys.dedup();
    for key in keys {
        out.extend(PolyglotEntry { key, weight: 1 }.to_bytes());
    }
}
