//! Words that have been read before.
//!
//! An archive of any size has only a few thousand different words. Each is tidied and parsed by pgn-reader the
//! first time that a worker meets it; after that it costs one look-up.

use rustc_hash::FxHashMap;

use super::{Span, Text, Token, TokenKind};
use crate::notation::{Language, WrittenMove, read_move};

/// A table that has grown to this size is full of junk, and starts again.
const MOST_WORDS: usize = 50_000;

/// A word of at most eight bytes, none of them zero, packed into a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WordKey(u64);

impl WordKey {
    pub(super) fn of(word: &[u8]) -> Option<Self> {
        let packed = || word.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte));
        (word.len() <= 8 && !word.contains(&0)).then(|| Self(packed()))
    }

    /// The word at the start of these bytes and its length, if a space or control character ends it among them.
    #[inline(always)]
    pub(super) fn at_start(bytes: [u8; 8]) -> Option<(Self, usize)> {
        const ONES: u64 = u64::MAX / 0xFF;
        let packed = u64::from_le_bytes(bytes);
        // The lowest bit that is set marks the first byte below `!`.
        let gaps = packed.wrapping_sub(ONES * u64::from(b'!')) & !packed & (ONES * 0x80);
        let word = packed & ((gaps ^ gaps.wrapping_sub(1)) >> 8);
        (gaps != 0).then_some((Self(word), gaps.trailing_zeros() as usize / 8))
    }
}

#[derive(Default)]
pub(crate) struct Vocabulary {
    /// Only words that mean the same wherever they stand.
    english: FxHashMap<WordKey, TokenKind>,
    foreign: FxHashMap<(Language, WordKey), Option<WrittenMove>>,
}

impl Vocabulary {
    #[inline(always)]
    pub(super) fn recall(&self, key: WordKey) -> Option<TokenKind> {
        self.english.get(&key).copied()
    }

    pub(super) fn learn(&mut self, word: &[u8], kind: TokenKind) {
        if self.english.len() >= MOST_WORDS {
            self.english.clear();
        }
        self.english.extend(WordKey::of(word).map(|key| (key, kind)));
    }

    /// Reads a word as a move in some language.
    pub(crate) fn read(&mut self, text: Text<'_>, word: Span, language: Language) -> Option<WrittenMove> {
        let read = || read_move(&text.decode(word), language);
        let Some(key) = WordKey::of(text.slice(word)) else { return read() };
        if self.foreign.len() >= MOST_WORDS {
            self.foreign.clear();
        }
        *self.foreign.entry((language, key)).or_insert_with(read)
    }

    /// The same tokens with every move read in another language.
    pub(crate) fn reread(&mut self, text: Text<'_>, tokens: &[Token], language: Language) -> Vec<Token> {
        let mut tokens = tokens.to_vec();
        for token in tokens.iter_mut().filter(|token| token.kind.is_move_or_word()) {
            token.kind = self.read(text, token.span, language).map_or(TokenKind::Word, TokenKind::Move);
        }
        tokens
    }
}
