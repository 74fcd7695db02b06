//! Finds binary data: NUL bytes, and bytes that are invalid in the text's encoding.

use memchr::{memchr, memmem, memrchr};

use super::tag_syntax::opens_tag;
use crate::pgn::text::{Span, Text, is_space};

/// How many UTF-16 code units are examined to recognise plain text that was misread as UTF-16.
const MISREAD_CHARS: usize = 12;

const LANDMARKS: [&[u8]; 4] = [b"[Event \"", b"[White \"", b"[Result ", b" 2. "];

/// Finds binary data in a batch. It notes first which searches the batch needs, which is nearly always none.
pub(super) struct BinaryFinder {
    has_zero: bool,
    may_be_undecodable: bool,
}

impl BinaryFinder {
    pub(super) fn of(text: Text<'_>) -> Self {
        // The default code page has a character for every byte.
        let can_fail = text.is_transcoded || text.code_page.named.is_some();
        Self {
            has_zero: memchr(0, text.bytes).is_some(),
            may_be_undecodable: can_fail && !text.bytes.is_ascii(),
        }
    }

    /// The first zero bytes in a span of the text.
    pub(super) fn zero_bytes(&self, text: Text<'_>, span: Span) -> Option<Span> {
        if !self.has_zero {
            return None;
        }
        let start = span.start() + memchr(0, text.slice(span))?;
        let end = text
            .until(span.end())
            .skip_while(start, |letter| letter == '\0');
        Some(Span::new(start, end))
    }

    /// The zero bytes that stand at this offset, if nothing but the next game or the end of the text follows them.
    pub(super) fn padding(&self, text: Text<'_>, at: usize) -> Option<Span> {
        if !self.has_zero {
            return None;
        }
        let start = text.skip_space(at);
        let next = text.skip_while(start, |letter| letter == '\0' || is_space(letter));
        let length = memrchr(0, &text.bytes[start..next])? + 1;
        (next == text.len() || opens_tag(text, next)).then(|| Span::new(start, start + length))
    }

    /// The first bytes in a span of the text that are invalid in its encoding.
    pub(super) fn undecodable(&self, text: Text<'_>, span: Span) -> Option<Span> {
        if !self.may_be_undecodable {
            return None;
        }
        if text.is_transcoded {
            first_misread(text, span)
        } else {
            first_unmapped_byte(text, span)
        }
    }
}

/// The first character that the decoder could not convert, or that is plain text appended to UTF-16 and misread.
pub(crate) fn first_misread(text: Text<'_>, span: Span) -> Option<Span> {
    let decoded = text.decode(span);
    for (offset, letter) in decoded.char_indices() {
        if letter == char::REPLACEMENT_CHARACTER
            || (!letter.is_ascii() && is_misread_pgn(&decoded[offset..]))
        {
            let start = span.start() + offset;
            return Some(Span::new(start, start + letter.len_utf8()));
        }
    }
    None
}

/// Whether the start of a text, as UTF-16, has the bytes of a tag or of numbered moves. Chinese and
/// Japanese can have the bytes of ASCII too, but not in those patterns.
fn is_misread_pgn(text: &str) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let is_pgn = |to_bytes: fn(u16) -> [u8; 2]| {
        let units = text.encode_utf16().take(MISREAD_CHARS);
        let bytes: Vec<u8> = units.flat_map(to_bytes).collect();
        let is_found = |landmark: &&[u8]| memmem::find(&bytes, landmark).is_some();
        bytes.iter().all(is_plain) && LANDMARKS.iter().any(is_found)
    };
    is_pgn(u16::to_le_bytes) || is_pgn(u16::to_be_bytes)
}

fn first_unmapped_byte(text: Text<'_>, span: Span) -> Option<Span> {
    let bytes = text.slice(span);
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    // In a code page, each byte is one character.
    let decoded = text.code_page.decode(bytes);
    let index = decoded
        .chars()
        .position(|letter| letter == char::REPLACEMENT_CHARACTER)?;
    let start = span.start() + index;
    Some(Span::new(start, start + 1))
}
