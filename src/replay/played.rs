//! The tokens of a game in one language, and what came of playing them.

use super::move_error::MoveError;
use super::steps::Step;
use crate::base::Stack;
use crate::chess::{GameState, Language, Move, WrittenMove};
use crate::pgn::{Span, Text, Token, Vocabulary};

/// A game's tokens, and where they start from.
#[derive(Clone, Copy)]
pub(super) struct Movetext<'a> {
    pub(super) text: Text<'a>,
    pub(super) tokens: &'a [Token],
    /// The language in which the tokens were read.
    pub(super) language: Language,
    pub(super) start: GameState,
    /// Whether `start` has a known move number. If not, the first number in the text says which move it is.
    pub(super) has_move_number: bool,
    /// Whether a side may pass in the mainline too.
    pub(super) plays_null_moves: bool,
}

impl Movetext<'_> {
    /// Whether no piece letter is a capital. Castling may be.
    pub(super) fn is_lower_case(&self) -> bool {
        let is_capital = |&byte: &u8| byte != b'O' && byte.is_ascii_uppercase();
        let mut words = self
            .tokens
            .iter()
            .filter(|token| token.kind.is_move_or_word());
        !words.any(|word| self.text.slice(word.span).iter().any(is_capital))
    }

    /// The word as a bishop's move, if it starts with a lowercase `b`.
    pub(super) fn as_bishop_move(
        &self,
        word: Span,
        vocabulary: &mut Vocabulary,
    ) -> Option<WrittenMove> {
        let rest = self.text.slice(word).strip_prefix(b"b")?;
        let capitalised = [b"B", rest].concat();
        let text = Text {
            bytes: &capitalised,
            ..self.text
        };
        vocabulary.read(text, Span::new(0, text.len()), self.language)
    }
}

/// The result of playing a game's tokens. It is reused from game to game, so that playing allocates nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Played {
    /// The states of the mainline, from its start up to any error in it.
    pub(super) states: Stack<GameState>,
    /// The moves between those states, with [`Move::NULL`] for a pass.
    pub(super) moves: Stack<Move>,
    /// Every move that was played in a variation.
    pub(super) variation_steps: Vec<Step>,
    pub(super) errors: Vec<MoveError>,
    /// The tokens of unreadable words in lines that had already stopped.
    pub(super) later_words: Vec<usize>,
    pub(super) stopped_lines: usize,
    pub(super) has_mainline_stopped: bool,
}

impl Played {
    pub(super) fn has_same_moves(&self, other: &Self) -> bool {
        self.moves == other.moves && self.variation_steps == other.variation_steps
    }

    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.moves.clear();
        self.variation_steps.clear();
        self.errors.clear();
        self.later_words.clear();
        self.stopped_lines = 0;
        self.has_mainline_stopped = false;
    }
}
