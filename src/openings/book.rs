//! A repertoire or a reference book, and where a game leaves it.

use std::io::BufRead;

use rustc_hash::FxHashSet;

use crate::analysis::{Judgement, Remarks};
use crate::base::{Error, Result, ensure};
use crate::chess::{
    Color, GameState, Move, MoveKey, PolyglotEntry, PositionStore, Speller, hashes_of_line,
    move_code, polyglot_hash,
};
use crate::pgn::{Game, Token, TokenKind};
use crate::replay::{Replay, Step};

/// A bit that no Polyglot code has. With it, a key says that its move is marked as an error.
const ERROR_BIT: u16 = 1 << 15;

/// Appends the moves of all the lines of a game of chess, and the positions in which they end.
pub(crate) fn add_book_moves(keys: &mut Vec<MoveKey>, game: &Game<'_>, replay: &Replay) {
    if replay.is_variant() {
        return;
    }
    let hashes = hashes_of_line(replay.states(), replay.moves());
    let next_moves = replay.moves().iter().copied().map(Some).chain([None]);
    let line = hashes.into_iter().zip(next_moves);
    keys.extend(line.map(|(hash, played)| MoveKey::new(hash, played)));

    for Step { ply, .. } in replay.variation_steps() {
        keys.push(MoveKey::new(polyglot_hash(&ply.before, None), ply.played));
        keys.push(MoveKey::new(polyglot_hash(&ply.after(), ply.played), None));
    }
    let marks_error = |token: &Token| matches!(token.kind, TokenKind::Nag(nag) if is_error(nag));
    if game.tokens.iter().any(marks_error) {
        add_errors(keys, game, replay);
    }
}

/// Appends a key with [`ERROR_BIT`] for each move that has a `?` or a `??`.
fn add_errors(keys: &mut Vec<MoveKey>, game: &Game<'_>, replay: &Replay) {
    let steps = replay.steps(game);
    for step in &steps {
        let nags = Remarks::AfterToken(game, step.token).nags();
        if nags.into_iter().any(is_error) {
            let last_move = step.previous.and_then(|index| steps[index].ply.played);
            let mut key = MoveKey::new(polyglot_hash(&step.ply.before, last_move), step.ply.played);
            key.code |= ERROR_BIT;
            keys.push(key);
        }
    }
}

fn is_error(nag: u8) -> bool {
    nag == Judgement::Mistake.nag() || nag == Judgement::Blunder.nag()
}

#[derive(Debug)]
pub(crate) struct Book {
    moves: PositionStore<()>,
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

impl Book {
    pub(crate) fn new(mut moves: PositionStore<()>) -> Self {
        moves.compact();
        Self { moves }
    }

    pub(crate) fn from_polyglot(mut reader: impl BufRead) -> Result<Self> {
        let mut moves = PositionStore::default();
        let mut last_position = 0;
        let mut offset = 0;
        while !reader.fill_buf().map_err(Error::bad_file)?.is_empty() {
            let mut bytes = [0; PolyglotEntry::BYTES];
            ensure!(
                reader.read_exact(&mut bytes).is_ok(),
                BadFile,
                "its entry at byte {offset} is cut off"
            );
            let PolyglotEntry { key, weight } = PolyglotEntry::from_bytes(bytes);
            ensure!(
                key.position >= last_position,
                BadFile,
                "its entry at byte {offset} is out of order, so it is damaged or not Polyglot"
            );

            // A weight of 0 marks a move as deleted.
            if weight > 0 {
                moves.add(key, ());
            }
            last_position = key.position;
            offset += PolyglotEntry::BYTES;
        }
        Ok(Self::new(moves).with_ends_of_lines())
    }

    /// Adds the positions in which the lines from the usual start end, which a Polyglot file does not list.
    fn with_ends_of_lines(mut self) -> Self {
        let mut seen = FxHashSet::default();
        let mut ends = Vec::new();
        let mut unexplored = vec![(GameState::START, polyglot_hash(&GameState::START, None))];
        while let Some((state, own_hash)) = unexplored.pop() {
            for played in self.moves_in(&state, own_hash) {
                let after = state.play(played);
                let hash = polyglot_hash(&after, Some(played));
                if !self.reaches(hash) {
                    ends.push(MoveKey::new(hash, None));
                } else if seen.insert(hash) {
                    unexplored.push((after, hash));
                }
            }
        }
        for end in ends {
            self.moves.add(end, ());
        }
        Self::new(self.moves)
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.moves
            .entries()
            .any(|entry| entry.key.code != MoveKey::NO_MOVE)
    }

    /// A number that keeps statistics of different books apart. Saved statistics hold it, so it must never change:
    /// it is of the low 48 bits of each hash with the move, sorted among those that share their first 12 bits.
    pub(crate) fn checksum(&self) -> u32 {
        let mut crc = flate2::Crc::new();
        let mut keys = self.moves.entries().map(|entry| entry.key).peekable();
        while let Some(first) = keys.peek().copied() {
            let group = std::iter::from_fn(|| {
                keys.next_if(|key| key.position >> 52 == first.position >> 52)
            });
            let mut packed: Vec<u64> = group
                .map(|key| key.position << u16::BITS | u64::from(key.code))
                .collect();
            packed.sort_unstable();
            packed
                .iter()
                .for_each(|entry| crc.update(&entry.to_le_bytes()));
        }
        crc.sum()
    }

    /// Where a line leaves the book for the last time. `None` if the book reaches none of its positions.
    pub(crate) fn exit_of(&self, states: &[GameState], moves: &[Move]) -> Option<BookExit> {
        let hashes = hashes_of_line(states, moves);
        let last_listed = hashes.iter().rposition(|&hash| self.reaches(hash))?;
        let goes_on_in_book = moves.get(last_listed).is_some_and(|played| {
            self.moves_in(&states[last_listed], hashes[last_listed])
                .contains(played)
        });
        let ply = last_listed + usize::from(goes_on_in_book);

        let state = states[ply];
        let mut in_san: Vec<String> = self
            .moves_in(&state, hashes[ply])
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
    fn moves_in(&self, state: &GameState, hash: u64) -> Vec<Move> {
        let codes: Vec<u16> = self.moves.at(hash).map(|entry| entry.key.code).collect();
        let is_listed = |code: u16| codes.contains(&code) && !codes.contains(&(code | ERROR_BIT));
        state
            .legal_moves()
            .into_iter()
            .filter(|&played| is_listed(move_code(played)))
            .collect()
    }

    fn reaches(&self, position: u64) -> bool {
        self.moves.at(position).next().is_some()
    }
}
