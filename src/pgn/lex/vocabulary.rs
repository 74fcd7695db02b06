//! Words that have been read before.
//!
//! An archive of any size has only a few thousand different words. Each is normalised and parsed by
//! pgn-reader the first time that a worker meets it; after that it costs one look-up.

use rustc_hash::FxHashMap;

use super::word::read_numeric_move;
use super::word_table::{KnownWords, WordKey, WordTable};
use crate::base::Named;
use crate::chess::{Language, Position, WrittenMove, read_move};
use crate::pgn::text::{Span, Text};
use crate::pgn::token::{Token, TokenKind};

/// The size at which the cache of words by language is cleared, since that many must be mostly junk.
const MAX_FOREIGN_WORDS: usize = 50_000;

#[derive(Default)]
pub(crate) struct Vocabulary {
    /// The token of each word as it reads in English, for words that mean the same wherever they stand.
    english: WordTable,
    foreign: FxHashMap<(Language, WordKey), Option<WrittenMove>>,
    never_learns: bool,
}

impl Vocabulary {
    /// A vocabulary that makes the lexer parse every word, which must give the same tokens as the fast path.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn that_never_learns() -> Self {
        Self {
            never_learns: true,
            ..Self::default()
        }
    }

    /// Whether words are remembered. If not, the lexer takes no fast path.
    pub(super) fn learns(&self) -> bool {
        !self.never_learns
    }

    #[inline]
    pub(super) fn known_words(&self) -> KnownWords<'_> {
        self.english.known()
    }

    pub(super) fn recall_word(&self, word: &[u8]) -> Option<TokenKind> {
        self.known_words().get(WordKey::of(word)?).copied()
    }

    pub(super) fn learn(&mut self, word: &[u8], kind: TokenKind) {
        if let Some(key) = WordKey::of(word)
            && !self.never_learns
        {
            self.english.insert(key, kind);
        }
    }

    /// Reads a word as a move in some language.
    pub(crate) fn read(
        &mut self,
        text: Text<'_>,
        word: Span,
        language: Language,
    ) -> Option<WrittenMove> {
        let read = || read_move(&text.decode(word), language);
        let Some(key) = WordKey::of(text.slice(word)) else {
            return read();
        };

        if self.foreign.len() >= MAX_FOREIGN_WORDS {
            self.foreign.clear();
        }
        *self.foreign.entry((language, key)).or_insert_with(read)
    }

    /// Whether a word is one of the twenty moves with which chess can begin, in some language.
    pub(crate) fn is_first_move(&mut self, text: Text<'_>, word: Span) -> bool {
        let is_legal = |written: WrittenMove| written.resolve(&Position::START).is_ok();
        if let Some((written, _)) = read_numeric_move(text, word.start()) {
            return is_legal(written);
        }
        Language::ALL
            .iter()
            .any(|&language| self.read(text, word, language).is_some_and(is_legal))
    }

    /// The same tokens with every move read in another language.
    pub(crate) fn reread(
        &mut self,
        text: Text<'_>,
        tokens: &[Token],
        language: Language,
    ) -> Vec<Token> {
        let mut tokens = tokens.to_vec();
        for token in &mut tokens {
            if token.kind.is_move_or_word() {
                let written = self.read(text, token.span, language);
                token.kind = written.map_or(TokenKind::Word, TokenKind::Move);
            }
        }
        tokens
    }
}
