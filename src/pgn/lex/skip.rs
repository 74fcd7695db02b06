//! Skips the moves of a game that nobody wants. A scan shows that they are plain and finds their result;
//! doubtful text goes to the lexer.

use wide::u8x16;

use super::comment::plain_comment_end;
use super::fast_path::read_windows;
use super::lexer::Lexer;
use super::movetext::read_first_number;
use crate::base::Named;
use crate::chess::Cpu;
use crate::pgn::game::{Game, Marker};
use crate::pgn::outcome::Outcome;
use crate::pgn::text::{Span, Text};

/// Longer movetext is not skipped, since it may exceed a limit.
const MAX_SKIPPED_BYTES: usize = 64 << 10;

/// How many windows of movetext are read for a screen that cannot tell by the tags alone.
const MAX_WINDOWS: usize = 16;

/// What a screen makes of the start of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Interest {
    Unwanted,
    MayBeWanted,
    NeedsMoreMoves,
}

/// Sees a game with all its tags and no tokens, and then with more and more tokens if it asks for them.
pub(crate) type Screen<'a> = &'a dyn Fn(&Game<'_>) -> Interest;

/// Moves past the movetext that starts here if the screen rejects its game, and says whether it did.
pub(super) fn skip_if_unwanted(lexer: &mut Lexer<'_>, screen: Screen<'_>) -> bool {
    let start = lexer.at;
    let is_unwanted = lexer.tokens().is_empty() && is_unwanted(lexer, screen);
    lexer.at = start;
    if is_unwanted
        && let Some(marker) = Cpu::chosen().run(
            #[inline(always)]
            || find_result(lexer.text, start),
        )
    {
        lexer.segment.marker = Some(marker);
        lexer.segment.is_screened_out = true;
        lexer.at = marker.span.end();
    }
    lexer.segment.is_screened_out
}

/// Asks the screen, and takes back any tokens that were read for it.
fn is_unwanted(lexer: &mut Lexer<'_>, screen: Screen<'_>) -> bool {
    let ask = |lexer: &Lexer<'_>| screen(&lexer.parsed.unfinished_game(lexer.text, &lexer.segment));
    let mut interest = ask(lexer);
    if interest == Interest::NeedsMoreMoves {
        read_first_number(lexer);
        for _ in 0..MAX_WINDOWS {
            let has_more = read_windows(lexer, 1);
            interest = ask(lexer);
            if interest != Interest::NeedsMoreMoves || !has_more {
                break;
            }
        }
        lexer.parsed.tokens.truncate(lexer.segment.tokens.start);
    }
    interest == Interest::Unwanted
}

/// The result that ends the movetext, if nothing before it could end the game and a tag follows it.
#[inline(always)]
fn find_result(text: Text<'_>, start: usize) -> Option<Marker> {
    let text = text.until(start + MAX_SKIPPED_BYTES);
    if !text.has_at(start, b"1.") {
        return None;
    }

    let mut at = start + 1;
    loop {
        let special = next_special(text, at)?;
        at = match text.bytes[special - 1..] {
            [_, b'{', ..] => plain_comment_end(text, special)?,
            [b'O', b'-', b'O', ..] | [b'1' | b'8', b'=', b'B'..=b'R', ..] => special + 1,
            [_, b'1', ..] if text.has_at(special, b"1..") || !text.starts_line(special) => {
                special + 1
            }
            [_, b'*', ..] => return result_at(text, special),
            _ => return result_at(text, special - 1),
        };
    }
}

/// The offset of the next byte that may start or be part of a result, a comment, a tag, markup or a new `1.`.
#[inline(always)]
fn next_special(text: Text<'_>, mut at: usize) -> Option<usize> {
    loop {
        let around: &[u8; 18] = text.bytes[at - 1..].first_chunk()?;
        let chunk =
            |offset: usize| u8x16::from_array(std::array::from_fn(|index| around[offset + index]));
        let (before, bytes, after) = (chunk(0), chunk(1), chunk(2));
        let is = |bytes: u8x16, wanted: u8| bytes.simd_eq(u8x16::splat(wanted));
        let is_within = |bytes: u8x16, first: u8, last: u8| {
            let offsets = bytes - u8x16::splat(first);
            offsets.min(u8x16::splat(last - first)).simd_eq(offsets)
        };

        let in_result = is(bytes, b'-') | is(bytes, b'/') | is(bytes, b'*');
        let is_bracket_or_bar = is_within(bytes | u8x16::splat(0x20), b'{', b'|');
        let is_first_number = is(bytes, b'1') & is(after, b'.') & !is_within(before, b'0', b'9');
        let special = in_result
            | is_bracket_or_bar
            | is_first_number
            | is_within(bytes, b':', b'>')
            | is(bytes, b'%');

        // The top bit of a byte marks it as special too, since it is not ASCII.
        let mask = (special | bytes).to_bitmask();
        if mask != 0 {
            return Some(at + mask.trailing_zeros() as usize);
        }
        at += 16;
    }
}

fn result_at(text: Text<'_>, start: usize) -> Option<Marker> {
    let outcome = Outcome::ALL
        .iter()
        .copied()
        .find(|outcome| text.has_at(start, outcome.name().as_bytes()))?;
    let end = start + outcome.name().len();
    let next = text.skip_space(end);
    let stands_alone =
        text.bytes[start - 1].is_ascii_whitespace() && text.has_at(next, b"[Event \"");
    stands_alone.then_some(Marker {
        outcome,
        span: Span::new(start, end),
    })
}
