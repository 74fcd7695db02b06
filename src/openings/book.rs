//! A repertoire or a reference book, and where a game leaves it.

use std::io::BufRead;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::analysis::Judgement;
use crate::base::{Error, Result, ensure};
use crate::chess::notation::Speller;
use crate::chess::play::GameState;
use crate::chess::store::key::{PolyglotEntry, key, keys_of_line, move_code};
use crate::chess::{Color, Move, State};
use crate::pgn::{Game, Token, TokenKind};
use crate::replay::{Replay, Step};

/// The first bits of a position's key choose its bucket, which is small enough to be sorted in the cache.
const BUCKET_BITS: u32 = 12;

/// The move of an entry that only says that its position is reached. No move goes from a1 to a1.
const NO_MOVE: u16 = 0;

/// A bit that no Polyglot code has. With it, an entry says that its move is marked as an error.
const ERROR_BIT: u16 = 1 << 15;

/// A position by its Polyglot key, and a move there by its Polyglot code.
#[derive(Clone, Copy)]
pub(crate) struct BookMove {
    pub(crate) key: u64,
    pub(crate) code: u16,
}

impl BookMove {
    /// Appends the moves of all the lines of a game, and the positions in which they end.
    pub(crate) fn add_of_game(moves: &mut Vec<Self>, game: &Game<'_>, replay: &Replay) {
        let codes = replay
            .moves()
            .iter()
            .map(|&played| code_of(Some(played)))
            .chain([NO_MOVE]);
        moves.extend(
            keys_of(replay.states(), replay.moves())
                .into_iter()
                .zip(codes)
                .map(|(key, code)| Self { key, code }),
        );

        for Step { ply, .. } in replay.variation_steps() {
            if let (Some(before), Some(after)) = (ply.before.as_chess(), ply.after().as_chess()) {
                moves.push(Self {
                    key: key(&before.position, None),
                    code: code_of(ply.played),
                });
                moves.push(Self {
                    key: key(&after.position, ply.played),
                    code: NO_MOVE,
                });
            }
        }
        if game.tokens.iter().any(is_error_glyph) {
            Self::add_errors(moves, game, replay);
        }
    }

    /// Appends an entry with [`ERROR_BIT`] for each move that has a `?` or a `??`.
    fn add_errors(moves: &mut Vec<Self>, game: &Game<'_>, replay: &Replay) {
        let steps = replay.steps(game);
        for &Step {
            ply,
            token,
            previous,
            ..
        } in &steps
        {
            if let Some(before) = ply.before.as_chess()
                && game.tokens_about_move(token).any(is_error_glyph)
            {
                let last_move = previous.and_then(|previous| steps[previous].ply.played);
                moves.push(Self {
                    key: key(&before.position, last_move),
                    code: code_of(ply.played) | ERROR_BIT,
                });
            }
        }
    }

    fn bucket(self) -> usize {
        (self.key >> (u64::BITS - BUCKET_BITS)) as usize
    }

    /// The move below 48 more bits of the key. With the bucket's, that is enough for billions of positions.
    fn packed(self) -> u64 {
        self.key << u16::BITS | u64::from(self.code)
    }
}

fn is_error_glyph(token: &Token) -> bool {
    let nags = [Judgement::Mistake, Judgement::Blunder].map(Judgement::nag);
    matches!(token.kind, TokenKind::Nag(nag) if nags.contains(&nag))
}

fn code_of(played: Option<Move>) -> u16 {
    played
        .filter(|&played| played != Move::NULL)
        .map_or(NO_MOVE, move_code)
}

/// The keys of a line's positions. A variant has none.
fn keys_of(states: &[GameState], moves: &[Move]) -> Vec<u64> {
    keys_of_line(
        states
            .iter()
            .map_while(|state| Some(&state.as_chess()?.position)),
        moves,
    )
}

#[derive(Clone, Debug, Default)]
struct Bucket {
    entries: Vec<u64>,
    /// How many entries were left when it was last sorted.
    sorted: usize,
}

impl Bucket {
    fn sort(&mut self) {
        self.entries.sort_unstable();
        self.entries.dedup();
        self.sorted = self.entries.len();
    }
}

#[derive(Debug)]
pub(crate) struct Book {
    buckets: Vec<Bucket>,
}

/// The last position of a game that a book reaches.
pub(crate) struct BookExit {
    /// How many half-moves were played before it.
    pub(crate) ply: usize,
    pub(crate) state: GameState,
    /// The book's moves there in SAN, sorted.
    pub(crate) moves: Vec<String>,
    /// The side that played another move, if the book has any and the game goes on.
    pub(crate) left_by: Option<Color>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            buckets: vec![Bucket::default(); 1 << BUCKET_BITS],
        }
    }
}

impl Book {
    pub(crate) fn from_polyglot(mut reader: impl BufRead) -> Result<Self> {
        let mut book = Self::default();
        let mut last_key = 0;
        let mut offset = 0;
        while !reader
            .fill_buf()
            .map_err(Error::reading("its entries"))?
            .is_empty()
        {
            let mut entry = [0; PolyglotEntry::BYTES];
            reader
                .read_exact(&mut entry)
                .map_err(|_| Error::BadFile(format!("its entry at byte {offset} is cut off")))?;
            let PolyglotEntry {
                key,
                move_code,
                weight,
            } = PolyglotEntry::from_bytes(entry);
            ensure!(
                key >= last_key,
                BadFile,
                "its entry at byte {offset} is out of order, so it is damaged or not Polyglot"
            );

            // A weight of 0 marks a move as deleted.
            if weight > 0 {
                book.add(BookMove {
                    key,
                    code: move_code,
                });
            }
            last_key = key;
            offset += PolyglotEntry::BYTES;
        }
        book.finish();
        book.add_ends_of_lines();
        Ok(book)
    }

    /// Adds a move. Nothing can be looked up until [`Book::finish`] is called.
    pub(crate) fn add(&mut self, entry: BookMove) {
        let bucket = &mut self.buckets[entry.bucket()];
        bucket.entries.push(entry.packed());
        if bucket.entries.len() > 2 * bucket.sorted + 16 {
            bucket.sort();
        }
    }

    pub(crate) fn finish(&mut self) {
        self.buckets.par_iter_mut().for_each(|bucket| {
            bucket.sort();
            bucket.entries.shrink_to_fit();
        });
    }

    /// Adds the positions in which the lines from the usual start end, which a Polyglot file does not list.
    fn add_ends_of_lines(&mut self) {
        let mut seen = FxHashSet::default();
        let mut ends = Vec::new();
        let mut unexplored = vec![(State::START, key(&State::START.position, None))];
        while let Some((state, own_key)) = unexplored.pop() {
            for played in self.moves_in(&state.into(), own_key) {
                let after = state.play(played);
                let key = key(&after.position, Some(played));
                if self.codes_at(key).next().is_none() {
                    ends.push(BookMove { key, code: NO_MOVE });
                } else if seen.insert(key) {
                    unexplored.push((after, key));
                }
            }
        }
        for end in ends {
            self.add(end);
        }
        self.finish();
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.buckets
            .iter()
            .flat_map(|bucket| &bucket.entries)
            .any(|&entry| entry as u16 != NO_MOVE)
    }

    /// A number that keeps statistics of different books apart.
    pub(crate) fn checksum(&self) -> u32 {
        let mut crc = flate2::Crc::new();
        for entry in self.buckets.iter().flat_map(|bucket| &bucket.entries) {
            crc.update(&entry.to_le_bytes());
        }
        crc.sum()
    }

    /// Where a line leaves the book for the last time. `None` if the book reaches none of its positions.
    pub(crate) fn exit_of(&self, states: &[GameState], moves: &[Move]) -> Option<BookExit> {
        let keys = keys_of(states, moves);
        let last_listed = keys
            .iter()
            .rposition(|&key| self.codes_at(key).next().is_some())?;
        let goes_on_in_book = moves.get(last_listed).is_some_and(|played| {
            self.moves_in(&states[last_listed], keys[last_listed])
                .contains(played)
        });
        let ply = last_listed + usize::from(goes_on_in_book);

        let state = states[ply];
        let mut in_san: Vec<String> = self
            .moves_in(&state, keys[ply])
            .into_iter()
            .map(|played| state.san(played, Speller::default()))
            .collect();
        in_san.sort();
        let left_by = (!in_san.is_empty() && ply < moves.len()).then(|| state.turn());
        Some(BookExit {
            ply,
            state,
            moves: in_san,
            left_by,
        })
    }

    pub(crate) fn exit_of_game(&self, replay: &Replay) -> Option<BookExit> {
        self.exit_of(replay.states(), replay.moves())
    }

    /// The legal moves that the book has in a position, apart from those that it marks as errors anywhere.
    fn moves_in(&self, state: &GameState, key: u64) -> Vec<Move> {
        let codes: Vec<u16> = self.codes_at(key).collect();
        let is_listed = |code: u16| codes.contains(&code) && !codes.contains(&(code | ERROR_BIT));
        state
            .legal_moves()
            .into_iter()
            .filter(|&played| is_listed(move_code(played)))
            .collect()
    }

    fn codes_at(&self, key: u64) -> impl Iterator<Item = u16> {
        let first = BookMove { key, code: NO_MOVE };
        let entries = &self.buckets[first.bucket()].entries;
        let start = entries.partition_point(|&entry| entry < first.packed());
        entries[start..]
            .iter()
            .map_while(move |&entry| u16::try_from(entry - first.packed()).ok())
    }
}
