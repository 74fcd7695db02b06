//! Counts the games in which each move was played, and writes the counts as a Polyglot book.

use std::cmp::Reverse;

use super::Aggregator;
use crate::base::Result;
use crate::chess::store::key::{PolyglotEntry, key, move_code};
use crate::pgn::GameTree;
use crate::report::Print;

/// Below this many entries, adding up the repeats is not worth a sort.
const MIN_ENTRIES_TO_ADD_UP: usize = 1 << 16;
const PRINTED_AT_ONCE: usize = 1 << 16;

#[derive(Clone, Copy)]
struct BookEntry {
    key: u64,
    move_code: u16,
    games: u32,
}

/// A book, as a list whose repeated moves are added up whenever it doubles. A hash table would take twice the memory.
#[derive(Default)]
pub(crate) struct BookWriter {
    entries: Vec<BookEntry>,
    /// How many entries were left when the repeats were last added up.
    distinct_entries: usize,
    /// The number of games in which a move must have been played.
    min_games: u32,
}

impl Aggregator for BookWriter {
    fn add(&mut self, written: &[u8], _: Print<'_>) -> Result<()> {
        for &bytes in written.as_chunks().0 {
            let PolyglotEntry { key, move_code, .. } = PolyglotEntry::from_bytes(bytes);
            self.entries.push(BookEntry {
                key,
                move_code,
                games: 1,
            });
        }
        if self.entries.len() >= (2 * self.distinct_entries).max(MIN_ENTRIES_TO_ADD_UP) {
            self.add_up_repeats();
        }
        Ok(())
    }

    fn finish(&mut self, print: Print<'_>) -> Result<()> {
        self.add_up_repeats();
        self.entries.retain(|entry| entry.games >= self.min_games);

        let mut bytes = Vec::new();
        for moves in self.entries.chunk_by_mut(|one, other| one.key == other.key) {
            write_position(&mut bytes, moves);
            if bytes.len() >= PRINTED_AT_ONCE {
                print(&bytes)?;
                bytes.clear();
            }
        }
        print(&bytes)
    }
}

impl BookWriter {
    fn add_up_repeats(&mut self) {
        self.entries
            .sort_unstable_by_key(|entry| (entry.key, entry.move_code));
        self.entries.dedup_by(|later, first| {
            let is_repeat = later.key == first.key && later.move_code == first.move_code;
            if is_repeat {
                first.games = first.games.saturating_add(later.games);
            }
            is_repeat
        });
        self.distinct_entries = self.entries.len();
    }

    pub(crate) fn new(min_games: u32) -> Self {
        Self {
            min_games,
            ..Self::default()
        }
    }
}

/// Writes the moves of one position, the most played first.
fn write_position(out: &mut Vec<u8>, moves: &mut [BookEntry]) {
    moves.sort_by_key(|entry| Reverse(entry.games));
    let most_games = moves[0].games;
    for &mut BookEntry {
        key,
        move_code,
        games,
    } in moves
    {
        out.extend(
            PolyglotEntry {
                key,
                move_code,
                weight: weight(games, most_games),
            }
            .to_bytes(),
        );
    }
}

/// A move's weight. If the most played move has too many games for 16 bits, all are scaled alike. None gets 0, which
/// readers take for a move that was deleted.
fn weight(games: u32, most_games: u32) -> u16 {
    let max_weight = u64::from(u16::MAX);
    let scaled = u64::from(games) * max_weight / u64::from(most_games).max(max_weight);
    scaled.max(1) as u16
}

pub(crate) fn write_moves(out: &mut Vec<u8>, tree: &GameTree) {
    let mut book_moves = Vec::new();
    let mut last_move = None;
    for ply in tree.mainline() {
        // A book cannot hold a null move.
        if let (Some(played), Some(before)) = (ply.played, ply.before.as_chess())
            && tree
                .matches
                .as_ref()
                .is_none_or(|matches| matches.has_move(&ply.before, played))
        {
            let key = key(&before.position, last_move);
            book_moves.push(
                PolyglotEntry {
                    key,
                    move_code: move_code(played),
                    weight: 1,
                }
                .to_bytes(),
            );
        }
        last_move = ply.played;
    }

    // A game that repeats a position and its move is still one game.
    book_moves.sort_unstable();
    book_moves.dedup();
    out.extend_from_slice(book_moves.as_flattened());
}
