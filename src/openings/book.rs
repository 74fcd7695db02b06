//! A repertoire or a reference book, and where a game leaves it.

use std::fmt;

use crate::analysis::{Judgement, Remarks};
use crate::chess::{
    Color, GameState, Move, MoveKey, PositionStore, Speller, hashes_of_line, move_code,
    position_hash,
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
    let hashes = hashes_of_line(replay.states(), &[]);
    let next_moves = replay.moves().iter().copied().map(Some).chain([None]);
    let line = hashes.into_iter().zip(next_moves);
    keys.extend(line.map(|(hash, played)| MoveKey::new(hash, played)));

    for Step { ply, .. } in replay.variation_steps() {
        keys.push(MoveKey::new(position_hash(&ply.before), ply.played));
        keys.push(MoveKey::new(position_hash(&ply.after()), None));
    }
    if marks_errors(game) {
        add_errors(keys, game, replay);
    }
}

/// Whether a game gives a book more than the moves of its mainline.
pub(crate) fn has_more_than_mainline(game: &Game<'_>, replay: &Replay) -> bool {
    !replay.variation_steps().is_empty() || marks_errors(game)
}

fn marks_errors(game: &Game<'_>) -> bool {
    let marks_error = |token: &Token| matches!(token.kind, TokenKind::Nag(nag) if is_error(nag));
    game.tokens.iter().any(marks_error)
}

/// Appends a key with [`ERROR_BIT`] for each move that has a `?` or a `??`.
fn add_errors(keys: &mut Vec<MoveKey>, game: &Game<'_>, replay: &Replay) {
    for step in replay.steps(game) {
        let nags = Remarks::AfterToken(game, step.token).nags();
        if nags.into_iter().any(is_error) {
            let mut key = MoveKey::new(position_hash(&step.ply.before), step.ply.played);
            key.code |= ERROR_BIT;
            keys.push(key);
        }
    }
}

fn is_error(nag: u8) -> bool {
    nag == Judgement::Mistake.nag() || nag == Judgement::Blunder.nag()
}

/// Where the moves of a book are looked up.
pub(crate) trait BookSource: Send + Sync {
    /// The hash under which it has each position of a line.
    fn hashes(&self, states: &[GameState], _moves: &[Move]) -> Vec<u64> {
        hashes_of_line(states, &[])
    }

    /// The code of each [`MoveKey`] that it has for a position. There is none unless it reaches the position.
    fn codes_at(&self, state: &GameState, hash: u64) -> Vec<u16>;

    /// A number that keeps statistics of different books apart.
    fn checksum(&self) -> u32;

    /// Why it could not be read during the run, in which case its answers are wrong.
    fn failure(&self) -> Option<String> {
        None
    }
}

/// A book that is all in memory. The store must be compact.
impl BookSource for PositionStore<()> {
    fn codes_at(&self, _: &GameState, hash: u64) -> Vec<u16> {
        self.at(hash).map(|entry| entry.key.code).collect()
    }

    /// Saved statistics hold it, so it must never change: it is of the low 48 bits of each hash with the move, sorted among
    /// those that share their first 12 bits.
    fn checksum(&self) -> u32 {
        let mut crc = flate2::Crc::new();
        let mut keys = self.entries().map(|entry| entry.key).peekable();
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
}

pub(crate) struct Book(pub(crate) Box<dyn BookSource>);

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Book")
    }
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
    /// Where a line leaves the book for the last time. `None` if the book reaches none of its positions.
    pub(crate) fn exit_of(&self, states: &[GameState], moves: &[Move]) -> Option<BookExit> {
        let hashes = self.0.hashes(states, moves);
        let is_listed = |&ply: &usize| !self.0.codes_at(&states[ply], hashes[ply]).is_empty();
        let last_listed = (0..hashes.len()).rfind(is_listed)?;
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

    /// The moves that the book has in a position, however that was reached.
    pub(crate) fn moves_at(&self, state: &GameState) -> Vec<Move> {
        let hashes = self.0.hashes(&[*state], &[]);
        hashes
            .first()
            .map_or(Vec::new(), |&hash| self.moves_in(state, hash))
    }

    /// Says of each move of a line whether the book has it.
    pub(crate) fn has_each(&self, states: &[GameState], moves: &[Move]) -> Vec<bool> {
        let positions = states.iter().zip(self.0.hashes(states, moves));
        let is_listed = |((state, hash), played)| self.moves_in(state, hash).contains(played);
        positions.zip(moves).map(is_listed).collect()
    }

    /// The legal moves that the book has in a position, apart from those that it marks as errors anywhere.
    fn moves_in(&self, state: &GameState, hash: u64) -> Vec<Move> {
        let codes = self.0.codes_at(state, hash);
        let is_listed = |code: u16| codes.contains(&code) && !codes.contains(&(code | ERROR_BIT));
        state
            .legal_moves()
            .into_iter()
            .filter(|&played| is_listed(move_code(played)))
            .collect()
    }
}
