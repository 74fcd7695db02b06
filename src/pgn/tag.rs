//! Tags, such as `[White "Morphy"]`.

use wide::u8x16;

use super::text::is_line_end;
use super::{Span, Text};
use crate::names::{Named, named_enum};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    /// From bracket to bracket.
    pub(crate) span: Span,
    pub(crate) name: Span,
    /// Between the quotes, escapes and all.
    pub(crate) value: Span,
}

named_enum! {
    /// The tags that are asked for in every game, and so are indexed as they are read.
    pub(crate) enum KnownTag {
        Event = "Event",
        Site = "Site",
        Date = "Date",
        Round = "Round",
        White = "White",
        Black = "Black",
        Result = "Result",
        Fen = "FEN",
        Variant = "Variant",
        Termination = "Termination",
        PlyCount = "PlyCount",
        WhiteElo = "WhiteElo",
        BlackElo = "BlackElo",
        TimeControl = "TimeControl",
        Eco = "ECO",
        Opening = "Opening",
        UtcDate = "UTCDate",
        Waiver = "ChesstoolIgnore",
    }
}

impl KnownTag {
    pub(super) const COUNT: usize = Self::ALL.len();
    /// The seven tags that the standard asks of every game, in its order.
    pub(crate) const ROSTER: [Self; 7] = [
        Self::Event,
        Self::Site,
        Self::Date,
        Self::Round,
        Self::White,
        Self::Black,
        Self::Result,
    ];

    /// In any letter case.
    #[inline(always)]
    pub(super) fn find(name: &[u8]) -> Option<Self> {
        static BY_HASH: [Option<(KnownTag, &[u8])>; NAME_HASHES] = {
            let (mut table, mut index) = ([None; NAME_HASHES], 0);
            while index < KnownTag::COUNT {
                let (known, name) = (KnownTag::ALL[index], KnownTag::NAMES[index].as_bytes());
                assert!(
                    table[hash_name(name)].is_none(),
                    "two known tags have one hash"
                );
                table[hash_name(name)] = Some((known, name));
                index += 1;
            }
            table
        };
        let (known, spelling) = BY_HASH[hash_name(name)]?;
        // The two ends cover a short name, and comparing them takes no loop.
        let is_same = (4..=8).contains(&name.len())
            && spelling.len() == name.len()
            && spelling.first_chunk::<4>() == name.first_chunk()
            && spelling.last_chunk::<4>() == name.last_chunk();
        (is_same || spelling.eq_ignore_ascii_case(name)).then_some(known)
    }
}

/// As many as a `u128` has bits.
const NAME_HASHES: usize = 128;

/// Ignores letter case. The factors give each of the thirty commonest names a hash of its own.
#[inline(always)]
pub(super) const fn hash_name(name: &[u8]) -> usize {
    let ([first, ..], [.., last]) = (name, name) else {
        return 0;
    };
    let (first, inner, last) = (
        *first as usize | 32,
        name[name.len().saturating_sub(4)] as usize | 32,
        *last as usize | 32,
    );
    (first * 3 + inner + last + name.len() * 10) % NAME_HASHES
}

/// A tag that cannot be read: where it ends, and what it lacks.
pub(super) struct BrokenTag {
    pub(super) end: usize,
    pub(super) lack: &'static str,
}

/// Reads the tag whose `[` is at this offset. Its value runs to the first quote that a `]` follows, so quotes
/// and brackets inside it need no escape.
#[inline(always)]
pub(super) fn read(text: Text<'_>, start: usize) -> Result<Tag, BrokenTag> {
    let Some((name, value_start)) = opening(text, start) else {
        let close = text.find(start, [b']', b'\n', b'\r']);
        let end = close + usize::from(text.byte(close) == Some(b']'));
        return Err(BrokenTag {
            end,
            lack: "it needs a name of one word, then a value in quotes",
        });
    };
    let tag = |value_end, end| Tag {
        span: Span::new(start, end),
        name,
        value: Span::new(value_start, value_end),
    };
    // An escaped quote, or one of another kind, closes the tag only if nothing later on the line does. That happens
    // when the value is a Windows folder, and when a word processor has curled only one of the two.
    let is_doubtful = |value: &[u8]| {
        let (opening, closing) = (
            text.bytes[value_start - 1],
            text.bytes[value_start + value.len()],
        );
        opening != closing && (opening == b'"' || closing == b'\'') || ends_in_escape(value)
    };
    let mut doubtful_close = None;
    let mut at = value_start;
    loop {
        at = text.find(at, [b']', b'[', b'\n', b'\r']);
        match text.byte(at) {
            Some(b']') => match closing_quote(&text.bytes[value_start..at]) {
                Some(value) if is_doubtful(value) => {
                    doubtful_close = Some(tag(value_start + value.len(), at + 1))
                }
                Some(value) => return Ok(tag(value_start + value.len(), at + 1)),
                None => {}
            },
            Some(b'[') if !starts_another(text, at) => {}
            _ => {
                let has_quote = closing_quote(&text.bytes[value_start..at]).is_some();
                let lack = if has_quote {
                    "it has no closing `]`"
                } else {
                    "its value has no closing quote"
                };
                return doubtful_close.ok_or(BrokenTag { end: at, lack });
            }
        }
        at += 1;
    }
}

/// The name and the start of the value, if a bracket, a name and a quote stand here.
#[inline(always)]
pub(super) fn opening(text: Text<'_>, start: usize) -> Option<(Span, usize)> {
    let rest = &text.bytes[start + 1..];
    let letters = rest.first_chunk().map_or(0, |&ahead| {
        let place_in_alphabet = (u8x16::from_array(ahead) | u8x16::splat(32)) - u8x16::splat(b'a');
        place_in_alphabet
            .min(u8x16::splat(25))
            .simd_eq(place_in_alphabet)
            .to_bitmask()
            .trailing_ones() as usize
    });
    if letters > 0 && rest[letters..].starts_with(b" \"") {
        return Some((
            Span::new(start + 1, start + 1 + letters),
            start + letters + 3,
        ));
    }
    untidy_opening(text, start)
}

fn untidy_opening(text: Text<'_>, start: usize) -> Option<(Span, usize)> {
    let name = name(text, start);
    let (quote, value_start) = text.char_at(text.skip_blanks(name.end()))?;
    (name.len() > 0 && QUOTES.contains(&quote)).then_some((name, value_start))
}

/// The word after the `[` at this offset.
pub(super) fn name(text: Text<'_>, start: usize) -> Span {
    let name_start = text.skip_blanks(start + 1);
    Span::new(
        name_start,
        text.skip_while(name_start, |letter| {
            letter.is_alphanumeric() || "_+#=:-.".contains(letter)
        }),
    )
}

const QUOTES: [char; 11] = ['"', '“', '”', '„', '«', '»', '″', '\'', '‘', '’', '״'];

/// What comes before the quote, if these bytes end in one.
#[inline(always)]
fn closing_quote(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [value @ .., b'"'] => Some(value),
        _ => untidy_closing_quote(bytes),
    }
}

fn untidy_closing_quote(mut bytes: &[u8]) -> Option<&[u8]> {
    while let [rest @ .., b' ' | b'\t']
    | [rest @ .., 0xC2, 0xA0]
    | [rest @ .., 0xE2, 0x80, 0x8E | 0x8F] = bytes
    {
        bytes = rest;
    }
    let in_utf8 = QUOTES
        .iter()
        .find_map(|quote| bytes.strip_suffix(quote.encode_utf8(&mut [0; 4]).as_bytes()));
    // Every Windows code page has its curly quotes at these bytes.
    let tail = &bytes[bytes.len().saturating_sub(4)..];
    let ends_in_stray_byte = tail
        .utf8_chunks()
        .last()
        .is_some_and(|chunk| !chunk.invalid().is_empty());
    match bytes {
        [value @ .., 0x91..=0x94 | 0xAB | 0xBB] if in_utf8.is_none() && ends_in_stray_byte => {
            Some(value)
        }
        _ => in_utf8,
    }
}

#[inline(always)]
fn ends_in_escape(value: &[u8]) -> bool {
    value
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'\\')
        .count()
        % 2
        == 1
}

/// Whether a `[` inside a value is really the next tag, after one that never closed.
fn starts_another(text: Text<'_>, at: usize) -> bool {
    opening(text, at).is_some_and(|(name, value_start)| {
        let is_quoted_value = text.bytes[name.end()..value_start] == *b" \"";
        is_quoted_value
            && text
                .byte(value_start)
                .is_some_and(|byte| byte != b']' && !is_line_end(byte))
    })
}

/// Whether a line without a `[` ends as a tag does.
pub(super) fn is_tail(line: &[u8]) -> bool {
    line.trim_ascii_end()
        .strip_suffix(b"]")
        .is_some_and(|rest| rest.is_empty() || closing_quote(rest).is_some())
}
