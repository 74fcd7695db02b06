//! Bytes of text in an encoding that may change from game to game.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::Encoding;
use memchr::{memchr, memchr_iter};
use wide::u8x16;

use crate::chess::is_invisible;

/// A range of bytes in a [`Text`]. Batches are far smaller than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    /// The empty span at an offset.
    pub(crate) fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub(crate) fn start(self) -> usize {
        self.start as usize
    }

    pub(crate) fn end(self) -> usize {
        self.end as usize
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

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

/// The one-byte encoding of whatever is not UTF-8. The default is assumed to be Windows-1252.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CodePage {
    pub(crate) named: Option<&'static Encoding>,
}

impl CodePage {
    pub(crate) const ASSUMED: &'static Encoding = encoding_rs::WINDOWS_1252;

    pub(crate) fn encoding(self) -> &'static Encoding {
        self.named.unwrap_or(Self::ASSUMED)
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, _) = self.encoding().decode_without_bom_handling(bytes);
        text
    }
}

/// An encoding's name as `--encoding` takes it.
pub(crate) fn encoding_label(encoding: &'static Encoding) -> String {
    encoding.name().to_ascii_lowercase()
}

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) code_page: CodePage,
    /// Whether the text was converted from UTF-16 or the like, and so may hold replacement characters.
    pub(crate) is_transcoded: bool,
}

impl<'a> Text<'a> {
    /// Wraps bytes that are UTF-8 or in the default code page, Windows-1252.
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            code_page: CodePage::default(),
            is_transcoded: false,
        }
    }

    pub(crate) fn len(self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub(super) fn byte(self, at: usize) -> Option<u8> {
        self.bytes.get(at).copied()
    }

    #[inline]
    pub(crate) fn slice(self, span: Span) -> &'a [u8] {
        &self.bytes[span.range()]
    }

    /// Whether these bytes stand at an offset.
    #[inline]
    pub(super) fn has_at(self, at: usize, wanted: &[u8]) -> bool {
        self.bytes[at..].starts_with(wanted)
    }

    /// The text cut off at `end`, so that a look ahead stays short.
    #[inline]
    pub(super) fn until(self, end: usize) -> Self {
        Self {
            bytes: &self.bytes[..end.min(self.len())],
            ..self
        }
    }

    /// Decodes a span: as UTF-8 if it is valid UTF-8, else with the code page.
    #[inline]
    pub(crate) fn decode(self, span: Span) -> Cow<'a, str> {
        let bytes = self.slice(span);
        match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => self.code_page.decode(bytes),
        }
    }

    /// The character at an offset, and the offset after it.
    #[inline]
    pub(crate) fn char_at(self, at: usize) -> Option<(char, usize)> {
        let first = self.byte(at)?;
        if first.is_ascii() {
            return Some((first.into(), at + 1));
        }
        self.non_ascii_char_at(at)
    }

    /// The slow path of [`Text::char_at`]. A byte that starts no UTF-8 character is read with the code page.
    #[cold]
    fn non_ascii_char_at(self, at: usize) -> Option<(char, usize)> {
        let ahead = &self.until(at + char::MAX.len_utf8()).bytes[at..];
        if let Some(letter) = ahead.utf8_chunks().next()?.valid().chars().next() {
            return Some((letter, at + letter.len_utf8()));
        }
        let letter = self.code_page.decode(&ahead[..1]).chars().next()?;
        Some((letter, at + 1))
    }

    /// The first offset from `at` on whose character is not wanted.
    #[inline]
    pub(super) fn skip_while(self, mut at: usize, is_wanted: impl Fn(char) -> bool) -> usize {
        while let Some((letter, next)) = self.char_at(at)
            && is_wanted(letter)
        {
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
    pub(super) fn skip_blanks(self, at: usize) -> usize {
        self.skip_while(at, |letter| {
            is_space(letter) && letter != '\n' && letter != '\r'
        })
    }

    /// The offset just after the last byte before `at` that is not ASCII white space.
    pub(super) fn trim_end(self, at: usize) -> usize {
        self.bytes[..at].trim_ascii_end().len()
    }

    /// The offset of the first of these bytes from `at` on, or the end of the text.
    ///
    /// Tags and clock comments are only a vector or two long, so a call of `memchr` would cost more
    /// than the search. Inlining makes the needles constants.
    #[inline(always)]
    pub(super) fn find<const N: usize>(self, mut at: usize, needles: [u8; N]) -> usize {
        while let Some(&chunk) = self.bytes[at..].first_chunk::<16>() {
            let mask = needle_mask(chunk, needles);
            if mask != 0 {
                return at + mask.trailing_zeros() as usize;
            }
            at += 16;
        }
        while at < self.len() && !needles.contains(&self.bytes[at]) {
            at += 1;
        }
        at
    }

    /// Whether a short span holds a byte.
    #[inline]
    pub(super) fn holds(self, span: Span, byte: u8) -> bool {
        // With some text after the span, its last bytes are compared as a whole vector too.
        let with_slack = self.until(span.end() + size_of::<u8x16>() - 1);
        with_slack.find(span.start(), [byte]) < span.end()
    }

    #[inline]
    pub(crate) fn line_end(self, at: usize) -> usize {
        self.find(at, [b'\n', b'\r'])
    }

    /// How many lines end between two offsets. CR, LF and CRLF each end one.
    pub(crate) fn count_line_ends(self, range: Range<usize>) -> usize {
        let bytes = &self.bytes[range.clone()];
        let line_feeds = memchr_iter(b'\n', bytes).count();
        if memchr(b'\r', bytes).is_none() {
            return line_feeds;
        }

        // Short sums in a byte let the compiler compare whole vectors.
        let next_bytes = &self.bytes[range.start + 1..self.len().min(range.end + 1)];
        let count_lone = |(part, next): (&[u8], &[u8])| {
            let flags = part
                .iter()
                .zip(next)
                .map(|(&byte, &next)| u8::from((byte == b'\r') & (next != b'\n')));
            usize::from(flags.fold(0, u8::wrapping_add))
        };
        let lone_returns: usize = bytes
            .chunks(128)
            .zip(next_bytes.chunks(128))
            .map(count_lone)
            .sum();
        line_feeds + lone_returns + usize::from(range.end == self.len() && bytes.ends_with(b"\r"))
    }

    /// The start of the line, if only spaces, tabs and byte order marks stand between it and `at`.
    pub(super) fn indentation_start(self, at: usize) -> Option<usize> {
        let mut before = &self.bytes[..at];
        while let [rest @ .., b' ' | b'\t'] | [rest @ .., 0xEF, 0xBB, 0xBF] = before {
            before = rest;
        }
        let is_line_start = before.last().is_none_or(|&byte| is_line_end(byte));
        is_line_start.then_some(before.len())
    }

    /// Whether only indentation comes before this offset on its line.
    pub(super) fn starts_line(self, at: usize) -> bool {
        self.indentation_start(at).is_some()
    }
}

/// A bit for each byte of the chunk that is one of the needles. Inlined for the sake of [`Text::find`].
#[inline(always)]
pub(super) fn needle_mask<const N: usize>(chunk: [u8; 16], needles: [u8; N]) -> u32 {
    let chunk = u8x16::from_array(chunk);
    let mut hits = u8x16::splat(0);
    for needle in needles {
        hits |= chunk.simd_eq(u8x16::splat(needle));
    }
    hits.to_bitmask()
}

/// Whether a byte is one of the needles. It has no branch, so that a loop over it can be vectorised.
#[inline(always)]
pub(super) fn is_among<const N: usize>(byte: u8, needles: [u8; N]) -> bool {
    let mut is_found = false;
    for needle in needles {
        is_found |= byte == needle;
    }
    is_found
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether a character is white space, an invisible character or the end-of-file mark of DOS.
#[inline]
pub(crate) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{1A}' || (!letter.is_ascii() && is_invisible(letter))
}

/// Whether a word is in a list, in any letter case.
pub(super) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

/// The kind of line end that some text uses last.
pub(crate) fn line_end_in(text: &[u8]) -> &'static str {
    let last = text.iter().rposition(|&byte| is_line_end(byte));
    match last.map(|at| &text[..=at]) {
        Some([.., b'\r', b'\n']) => "\r\n",
        Some([.., b'\r']) => "\r",
        _ => "\n",
    }
}
