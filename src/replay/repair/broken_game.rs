//! A game whose mainline stopped, in the form in which repairs are tried on it.

use crate::chess::{CheckMark, GameState, Move, Speller, WrittenMove};
use crate::pgn::{Game, Outcome, Span, Text, TokenKind, Vocabulary};
use crate::replay::distance::{distance, distance_from_word};
use crate::replay::move_error::MoveErrorKind;
use crate::replay::played::{Movetext, Played};

/// A word of the mainline.
#[derive(Clone, Copy)]
pub(super) struct BrokenWord {
    /// The word as a move, or `None` if it cannot be read.
    pub(super) written: Option<WrittenMove>,
    /// The word with its `b` read as a bishop, in a game that is typed all in lowercase.
    pub(super) as_bishop_move: Option<WrittenMove>,
    pub(super) span: Span,
}

impl BrokenWord {
    pub(super) fn readings(&self) -> impl Iterator<Item = WrittenMove> {
        self.written.into_iter().chain(self.as_bishop_move)
    }

    pub(super) fn is_unreadable(&self) -> bool {
        self.readings().next().is_none()
    }

    pub(super) fn has_capture_mark(&self) -> bool {
        self.readings().any(|written| written.has_capture_mark)
    }

    /// The move and the state after it, if it is legal. Inlined, to gain from [`crate::chess::Cpu::run`].
    #[inline(always)]
    pub(super) fn play(&self, state: &GameState) -> Option<(Move, GameState)> {
        let us = state.turn();
        if let Some(in_chess) = state.as_chess()
            && let Some(plain) = self.written.as_ref().and_then(WrittenMove::as_plain)
            && let Some((played, next)) = in_chess.play_plain(us, plain)
            && !next.position.board().is_in_check(us)
        {
            return Some((played, next.into()));
        }
        self.play_carefully(*state)
    }

    #[inline(never)]
    fn play_carefully(&self, state: GameState) -> Option<(Move, GameState)> {
        let played = self
            .readings()
            .find_map(|written| state.resolve(written).ok())?;
        Some((played, state.play(played)))
    }
}

pub(super) struct BrokenGame<'a> {
    text: Text<'a>,
    pub(super) words: Vec<BrokenWord>,
    /// The states up to the word that failed.
    pub(super) states: &'a [GameState],
    /// The moves that were played.
    pub(super) moves: &'a [Move],
    /// The indices of the words whose move numbers are out of sequence.
    pub(super) misnumbered: Vec<usize>,
    pub(super) result: Outcome,
    speller: Speller,
}

impl<'a> BrokenGame<'a> {
    pub(super) fn new(
        game: &Game<'a>,
        movetext: &Movetext<'_>,
        played: &'a Played,
        speller: Speller,
        vocabulary: &mut Vocabulary,
    ) -> Self {
        let is_lower_case = movetext.is_lower_case();
        let mut words = Vec::new();
        for (index, token) in game.mainline_words() {
            let mut word = BrokenWord {
                written: None,
                as_bishop_move: None,
                span: token.span,
            };
            if let TokenKind::Move(written) = movetext.tokens[index].kind {
                word.written = Some(written);
            }
            if is_lower_case {
                word.as_bishop_move = movetext.as_bishop_move(token.span, vocabulary);
            }
            words.push(word);
        }

        let mut misnumbered = Vec::new();
        for error in &played.errors {
            if !error.is_in_variation && matches!(error.kind, MoveErrorKind::WrongNumber { .. }) {
                misnumbered.push(error.ply - 1);
            }
        }

        Self {
            text: game.text,
            words,
            states: &played.states,
            moves: &played.moves,
            misnumbered,
            result: game.result(),
            speller,
        }
    }

    /// The index of the word that failed.
    pub(super) fn failed(&self) -> usize {
        self.moves.len()
    }

    /// How many half-moves follow the one that failed. They are the evidence for a repair.
    pub(super) fn plies_after_break(&self) -> usize {
        self.words.len() - self.failed() - 1
    }

    /// Whether the last move has a `#`. If so, a repair that leads to mate needs no later moves as evidence.
    pub(super) fn ends_in_marked_mate(&self) -> bool {
        let last = self.words.last().and_then(|word| word.written);
        last.is_some_and(|written| written.check_mark == Some(CheckMark::Mate))
    }

    /// Whether the `length` words from `at` on repeat those just before them.
    pub(super) fn repeats_earlier_words(&self, at: usize, length: usize) -> bool {
        let is_duplicate =
            |index: usize| self.words[index].written == self.words[index - length].written;
        at >= length && at + length <= self.words.len() && (at..at + length).all(is_duplicate)
    }

    /// How far a legal move is from the word with this index, which must not be past the break.
    pub(super) fn distance(&self, index: usize, meant: Move) -> u32 {
        let word = &self.words[index];
        let state = &self.states[index];
        let distances = word
            .readings()
            .map(|written| distance(state, written, meant));
        distances.min().unwrap_or_else(|| {
            let san = state.san(meant, self.speller);
            distance_from_word(&self.text.decode(word.span), &san)
        })
    }
}
