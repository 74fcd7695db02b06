//! Bytes of text in an encoding that may change from game to game.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::Encoding;
use wide::u8x16;

use crate::notation::is_invisible;

/// A range of bytes in a [`Text`]. Batches are far smaller than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline(always)]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    #[inline(always)]
    pub(crate) fn start(self) -> usize {
        self.start as usize
    }

    #[inline(always)]
    pub(crate) fn end(self) -> usize {
        self.end as usize
    }

    #[inline(always)]
    pub(crate) fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.end() - self.start()
    }

    /// From the start of this span to the end of a later one.
    pub(crate) fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }
}

/// The one-byte encoding of whatever is not UTF-8.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CodePage(pub(crate) &'static Encoding);

impl Default for CodePage {
    fn default() -> Self {
        Self(encoding_rs::WINDOWS_1252)
    }
}

impl CodePage {
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) code_page: CodePage,
}

#[inline(always)]
pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

impl<'a> Text<'a> {
    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub(super) fn byte(self, at: usize) -> Option<u8> {
        self.bytes.get(at).copied()
    }

    #[inline(always)]
    pub(crate) fn slice(self, span: Span) -> &'a [u8] {
        &self.bytes[span.range()]
    }

    /// The text cut off at `end`, so that a look ahead stays short.
    pub(super) fn until(self, end: usize) -> Self {
        Self {
            bytes: &self.bytes[..end.min(self.len())],
            ..self
        }
    }

    /// UTF-8 if the span is that, else the code page.
    pub(crate) fn decode(self, span: Span) -> Cow<'a, str> {
        let bytes = self.slice(span);
        str::from_utf8(bytes).map_or_else(|_| self.code_page.decode(bytes), Cow::Borrowed)
    }

    /// The character at an offset, and the offset after it. A byte that starts no UTF-8 is from the code page.
    #[inline]
    pub(crate) fn char_at(self, at: usize) -> Option<(char, usize)> {
        let first = self.byte(at)?;
        if first.is_ascii() {
            return Some((first.into(), at + 1));
        }
        let ahead = &self.bytes[at..self.len().min(at + 4)];
        match ahead.utf8_chunks().next()?.valid().chars().next() {
            Some(letter) => Some((letter, at + letter.len_utf8())),
            None => Some((self.code_page.decode(&[first]).chars().next()?, at + 1)),
        }
    }

    /// The first offset from `at` on whose character is not wanted.
    #[inline]
    pub(super) fn skip_while(
        self,
        mut at: usize,
        mut is_wanted: impl FnMut(char) -> bool,
    ) -> usize {
        while let Some((_, next)) = self.char_at(at).filter(|&(letter, _)| is_wanted(letter)) {
            at = next;
        }
        at
    }

    /// Skips white space, line ends included.
    #[inline]
    pub(crate) fn skip_space(self, at: usize) -> usize {
        self.skip_while(at, is_space)
    }

    /// Skips white space within the line.
    #[inline]
    pub(super) fn skip_blanks(self, at: usize) -> usize {
        self.skip_while(at, |letter| {
            is_space(letter) && letter != '\n' && letter != '\r'
        })
    }

    /// The first of these bytes from `at` on, or the end of the text. Unlike `memchr` it is inlined, which
    /// matters because tags and clock comments are only a vector or two long.
    #[inline(always)]
    pub(super) fn find<const N: usize>(self, mut at: usize, needles: [u8; N]) -> usize {
        while let Some(&chunk) = self.bytes[at..].first_chunk::<16>() {
            match places_of(chunk, needles) {
                0 => at += 16,
                mask => return at + mask.trailing_zeros() as usize,
            }
        }
        self.bytes[at..]
            .iter()
            .position(|byte| needles.contains(byte))
            .map_or(self.len(), |found| at + found)
    }

    #[inline(always)]
    pub(crate) fn line_end(self, at: usize) -> usize {
        self.find(at, [b'\n', b'\r'])
    }

    /// How many lines end between two offsets. CR, LF and CRLF each end one.
    pub(crate) fn line_ends(self, range: Range<usize>) -> usize {
        let bytes = &self.bytes[range.clone()];
        let lone_returns = memchr::memchr_iter(b'\r', bytes)
            .filter(|at| self.byte(range.start + at + 1) != Some(b'\n'));
        memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
    }

    /// The start of the line, if only spaces, tabs and byte order marks stand between it and `at`.
    pub(super) fn indentation_start(self, at: usize) -> Option<usize> {
        let mut before = &self.bytes[..at];
        while let [rest @ .., b' ' | b'\t'] | [rest @ .., 0xEF, 0xBB, 0xBF] = before {
            before = rest;
        }
        before
            .last()
            .is_none_or(|&byte| is_line_end(byte))
            .then_some(before.len())
    }
}

/// A bit for each byte of the chunk that is one of the needles.
#[inline(always)]
pub(super) fn places_of<const N: usize>(chunk: [u8; 16], needles: [u8; N]) -> u32 {
    let chunk = u8x16::from_array(chunk);
    needles
        .iter()
        .fold(u8x16::splat(0), |hits, &needle| {
            hits | chunk.simd_eq(u8x16::splat(needle))
        })
        .to_bitmask()
}

/// White space, invisible characters and the end-of-file mark of DOS.
#[inline]
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{1A}' || !letter.is_ascii() && is_invisible(letter)
}
