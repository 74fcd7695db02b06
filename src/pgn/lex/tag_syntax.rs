//! Reads one tag, with the quotes and spaces that word processors leave.
//!
//! Tags are a tenth of the time of a check, so the path for standard tags is forced inline and the rest is cold.

use wide::u8x16;

use crate::chess::Masks;
use crate::pgn::damage::TagFault;
use crate::pgn::tag::Tag;
use crate::pgn::text::{Span, Text, is_among, is_line_end};

const QUOTES: [char; 11] = ['"', '“', '”', '„', '«', '»', '″', '\'', '‘', '’', '״'];

/// How much white space may stand between two parts of a tag.
const MAX_GAP_BYTES: usize = 256;

/// The start of a tag: its bracket, its name and its opening quote.
#[derive(Clone, Copy)]
pub(super) struct TagOpening {
    pub(super) name: Span,
    value_start: usize,
}

/// A tag that cannot be read.
pub(super) struct BrokenTag {
    pub(super) end: usize,
    pub(super) fault: TagFault,
}

/// Reads a tag like `[White "Morphy"]` quickly, if a tag or the first move comes next, and gives the offset of that too.
#[inline(always)]
pub(super) fn read_plain_tag(masks: Masks, text: Text<'_>, start: usize) -> Option<(Tag, usize)> {
    const STOPS: [u8; 6] = [b'"', b'\\', b']', b'[', b'\n', b'\r'];

    let line: &[u8; 64] = text.bytes.get(start..)?.first_chunk()?;
    let letters = count_leading_letters(*line[1..].first_chunk()?).min(16);
    if line[0] != b'[' || letters == 0 || line[letters + 1..letters + 3] != *b" \"" {
        return None;
    }

    // The first two stops are the bracket and the opening quote. Dropping them by count, and not by place, lets the
    // next line start without waiting for the name.
    let mut stops = masks.of(|at| is_among(line[at], STOPS));
    for _ in 0..2 {
        stops &= stops.wrapping_sub(1);
    }
    let value_start = start + letters + 3;
    let value_end = match stops {
        0 => text.find(start + line.len(), STOPS),
        _ => start + stops.trailing_zeros() as usize,
    };
    let end = value_end + 2;
    let next = match text.bytes[value_end..] {
        [b'"', b']', b'\n', b'[', ..] => end + 1,
        [b'"', b']', b'\r', b'\n', b'[', ..] => end + 2,
        [b'"', b']', b'\n', b'\n', b'1', b'.', ..] => end + 2,
        [b'"', b']', b'\r', b'\n', b'\r', b'\n', b'1', b'.', ..] => end + 4,
        _ => return None,
    };
    let tag = Tag {
        span: Span::new(start, end),
        name: Span::new(start + 1, start + 1 + letters),
        value: Span::new(value_start, value_end),
    };
    Some((tag, next))
}

/// Reads the tag whose `[` is at this offset. Its value runs to the first quote that a `]` follows,
/// so quotes and brackets inside it need no escape.
#[inline(always)]
pub(super) fn read_tag(text: Text<'_>, start: usize) -> Result<Tag, BrokenTag> {
    let Some(TagOpening { name, value_start }) = tag_opening(text, start) else {
        return Err(tag_without_opening(text, start));
    };

    let mut doubtful_tag = None;
    let mut at = value_start;
    loop {
        at = text.find(at, [b']', b'[', b'\n', b'\r']);
        let inside = &text.bytes[value_start..at];
        match text.byte(at) {
            Some(b']') => {
                if let Some(value) = strip_closing_quote(inside) {
                    let tag = Tag {
                        span: Span::new(start, at + 1),
                        name,
                        value: Span::new(value_start, value_start + value.len()),
                    };
                    if !has_doubtful_close(text, tag.value) {
                        return Ok(tag);
                    }
                    doubtful_tag = Some(tag);
                }
            }
            Some(b'[') if !starts_another_tag(text, at) => {}
            _ => {
                let Some((value_end, end)) = close_on_later_line(text, value_start, at) else {
                    return doubtful_tag.ok_or_else(|| unclosed_tag(inside, at));
                };
                return Ok(Tag {
                    span: Span::new(start, end),
                    name,
                    value: Span::new(value_start, value_end),
                });
            }
        }
        at += 1;
    }
}

/// Whether the closing quote is escaped or of another kind, and so counts only if no later one on the line does.
/// That happens when the value is a Windows folder, and when only one of the two quotes was curled.
#[inline]
fn has_doubtful_close(text: Text<'_>, value: Span) -> bool {
    let opening = text.bytes[value.start() - 1];
    let closing = text.bytes[value.end()];
    let is_other_kind = opening != closing && (opening == b'"' || closing == b'\'');

    let backslashes = text
        .slice(value)
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'\\');
    is_other_kind || backslashes.count() % 2 == 1
}

#[cold]
fn tag_without_opening(text: Text<'_>, start: usize) -> BrokenTag {
    let mut end = start + 1;
    loop {
        end = text.find(end, [b']', b'[', b'\n', b'\r']);
        match text.byte(end) {
            Some(b'[') if !starts_another_tag(text, end) => end += 1,
            Some(b']') => {
                end += 1;
                break;
            }
            _ => break,
        }
    }
    BrokenTag {
        end,
        fault: TagFault::NoNameAndValue,
    }
}

#[cold]
fn unclosed_tag(inside: &[u8], end: usize) -> BrokenTag {
    let fault = match strip_closing_quote(inside) {
        Some(_) => TagFault::NoClosingBracket,
        None => TagFault::NoClosingQuote,
    };
    BrokenTag { end, fault }
}

/// The tag's name and the start of its value, if the `[` at this offset opens a tag.
#[inline(always)]
pub(super) fn tag_opening(text: Text<'_>, start: usize) -> Option<TagOpening> {
    let name_start = start + 1;
    if let Some(&ahead) = text.bytes[name_start..].first_chunk() {
        let name_end = name_start + count_leading_letters(ahead);
        if name_end > name_start && text.has_at(name_end, b" \"") {
            return Some(TagOpening {
                name: Span::new(name_start, name_end),
                value_start: name_end + 2,
            });
        }
    }
    non_standard_opening(text, start)
}

/// Whether a `[` stands here that opens a tag.
pub(super) fn opens_tag(text: Text<'_>, at: usize) -> bool {
    text.byte(at) == Some(b'[') && tag_opening(text, at).is_some()
}

#[inline]
fn count_leading_letters(bytes: [u8; 16]) -> usize {
    let lower_case = u8x16::from_array(bytes) | u8x16::splat(32);
    let place_in_alphabet = lower_case - u8x16::splat(b'a');
    let is_letter = place_in_alphabet
        .min(u8x16::splat(25))
        .simd_eq(place_in_alphabet);
    is_letter.to_bitmask().trailing_ones() as usize
}

#[cold]
fn non_standard_opening(text: Text<'_>, start: usize) -> Option<TagOpening> {
    let name = tag_name(text, start);
    let gap_end = skip_gap(text, name.end());
    let (quote, value_start) = text.char_at(gap_end)?;
    let is_opening = name.len() > 0 && QUOTES.contains(&quote);
    is_opening.then_some(TagOpening { name, value_start })
}

/// Whether a quote of any kind that can open a value stands here.
pub(super) fn is_quote_at(text: Text<'_>, at: usize) -> bool {
    text.char_at(at)
        .is_some_and(|(letter, _)| QUOTES.contains(&letter))
}

/// The word after the `[` at this offset.
pub(super) fn tag_name(text: Text<'_>, start: usize) -> Span {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_+#=:-.".contains(letter);
    let name_start = skip_gap(text, start + 1);
    Span::new(name_start, text.skip_while(name_start, is_in_name))
}

/// What comes before the quote, if these bytes end in one.
#[inline]
fn strip_closing_quote(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [value @ .., b'"'] => Some(value),
        _ => strip_non_standard_quote(bytes),
    }
}

#[cold]
fn strip_non_standard_quote(mut bytes: &[u8]) -> Option<&[u8]> {
    // Spaces, no-break spaces and direction marks.
    while let [rest @ .., b' ' | b'\t']
    | [rest @ .., 0xC2, 0xA0]
    | [rest @ .., 0xE2, 0x80, 0x8E | 0x8F] = bytes
    {
        bytes = rest;
    }

    for quote in QUOTES {
        if let Some(value) = bytes.strip_suffix(quote.encode_utf8(&mut [0; 4]).as_bytes()) {
            return Some(value);
        }
    }

    // Every Windows code page has its curly quotes at these bytes.
    let [value @ .., 0x91..=0x94 | 0xAB | 0xBB] = bytes else {
        return None;
    };
    let tail = &bytes[bytes.len().saturating_sub(4)..];
    let ends_in_utf8 = tail.utf8_chunks().last()?.invalid().is_empty();
    (!ends_in_utf8).then_some(value)
}

/// Whether a `[` inside a value is really the next tag, after one that never closed.
fn starts_another_tag(text: Text<'_>, at: usize) -> bool {
    let Some(TagOpening { name, value_start }) = tag_opening(text, at) else {
        return false;
    };
    let has_plain_quote = text.bytes[name.end()..value_start] == *b" \"";
    let has_value = text
        .byte(value_start)
        .is_some_and(|byte| byte != b']' && !is_line_end(byte));
    has_plain_quote && has_value
}

/// Whether a line without a `[` ends as a tag does.
pub(super) fn ends_like_tag(line: &[u8]) -> bool {
    match line.trim_ascii_end().strip_suffix(b"]") {
        Some(rest) => rest.is_empty() || strip_closing_quote(rest).is_some(),
        None => false,
    }
}

/// Whether an Event tag opens here.
pub(super) fn opens_event_tag(text: Text<'_>, at: usize) -> bool {
    text.byte(at) == Some(b'[')
        && tag_opening(text, at)
            .is_some_and(|opening| text.slice(opening.name).eq_ignore_ascii_case(b"Event"))
}

/// Skips the white space between two parts of a tag, where the standard lets a line end.
fn skip_gap(text: Text<'_>, at: usize) -> usize {
    text.until(at + MAX_GAP_BYTES).skip_space(at)
}

/// The ends of the value and of the tag, if a line ends in the closing quote and the `]` comes next.
#[cold]
fn close_on_later_line(
    text: Text<'_>,
    value_start: usize,
    line_end: usize,
) -> Option<(usize, usize)> {
    let value = strip_closing_quote(&text.bytes[value_start..line_end])?;
    let bracket = skip_gap(text, line_end);
    (text.byte(bracket) == Some(b']')).then_some((value_start + value.len(), bracket + 1))
}
