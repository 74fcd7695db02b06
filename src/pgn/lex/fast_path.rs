//! The lexer's fast path, which takes nearly all of a large archive: words that were met before, and
//! whole comments.
//!
//! A bit for each byte of a window shows where its words start and end, so that no word has to wait for
//! the one before it.

use std::mem::ManuallyDrop;

use wide::i8x16;

use super::comment::plain_comment_end;
use super::lexer::Lexer;
use super::vocabulary::Vocabulary;
use super::word_table::WordKey;
use crate::chess::Cpu;
use crate::pgn::damage::Limit;
use crate::pgn::text::{Span, Text, needle_mask};
use crate::pgn::token::{Token, TokenKind};

const WINDOW_BYTES: usize = 64;

/// The bytes of a window, with room to load a whole key at its last byte.
type WordWindow = [u8; WINDOW_BYTES + WordKey::MAX_BYTES];

/// Where the reading goes on after a window.
#[derive(Clone, Copy)]
enum Next {
    Window(usize),
    CloserLook(usize),
}

/// Reads tokens up to the first that needs a closer look.
pub(super) fn read_known_words(lexer: &mut Lexer<'_>) {
    if !lexer.vocabulary.learns() {
        return;
    }

    // A token has at least one byte, so this keeps to the limit without counting.
    let room = Limit::Tokens.max() - lexer.tokens().len();
    let text = lexer.text.until(lexer.at + room);
    let vocabulary = &*lexer.vocabulary;
    let all_tokens = &mut lexer.parsed.tokens;
    let start = lexer.at;

    lexer.at = Cpu::chosen().run(
        #[inline(always)]
        move || {
            // In a local variable, the vector's pointer and length stay in registers, unless a panic must drop it.
            let mut tokens = ManuallyDrop::new(std::mem::take(all_tokens));
            let end = read_windows(text, start, vocabulary, &mut tokens);
            *all_tokens = ManuallyDrop::into_inner(tokens);
            end
        },
    );
}

/// Reads the known words of one window, and says whether the next may hold more.
pub(super) fn read_one_window(lexer: &mut Lexer<'_>) -> bool {
    let Some(window) = lexer.text.bytes[lexer.at..].first_chunk() else {
        return false;
    };
    let next = read_window(
        lexer.text,
        lexer.at,
        window,
        lexer.vocabulary,
        &mut lexer.parsed.tokens,
    );
    let (Next::Window(at) | Next::CloserLook(at)) = next;
    lexer.at = at;
    matches!(next, Next::Window(_))
}

/// Reads one window after another, and returns the offset of the first token that needs the slow path.
#[inline(always)]
fn read_windows(
    text: Text<'_>,
    mut at: usize,
    vocabulary: &Vocabulary,
    tokens: &mut Vec<Token>,
) -> usize {
    loop {
        let rest = &text.bytes[at..];
        let padded;
        let window = match rest.first_chunk() {
            Some(window) => window,
            None => {
                padded = pad(rest);
                &padded
            }
        };
        match read_window(text, at, window, vocabulary, tokens) {
            Next::Window(start) => at = start,
            Next::CloserLook(start) => return start,
        }
    }
}

/// Pads the end of the text with zeros. They make the last word too long, which sends it to the slow path.
#[cold]
fn pad(end_of_text: &[u8]) -> WordWindow {
    let mut window = [0; _];
    window[..end_of_text.len()].copy_from_slice(end_of_text);
    window
}

/// Reads the tokens of the window that starts at `offset` in the text.
#[inline(always)]
fn read_window(
    text: Text<'_>,
    offset: usize,
    window: &WordWindow,
    vocabulary: &Vocabulary,
    tokens: &mut Vec<Token>,
) -> Next {
    let gaps = mask_of(window, gaps_in);
    let after_gap = gaps << 1 | 1;

    // In `1.e4`, one word ends where the next starts. The only known words that end in a dot are move numbers.
    let after_dot = mask_of(window, dots_in) << 1;
    let joints = after_dot & mask_of(window, letters_in);
    let mut starts = !gaps & after_gap | joints;
    let mut ends = gaps & !after_gap | joints;

    while ends != 0 {
        let start = starts.trailing_zeros() as usize % WINDOW_BYTES;
        let end = ends.trailing_zeros() as usize;
        if window[start] == b'{' {
            let Some(comment_end) = plain_comment_end(text, offset + start) else {
                return Next::CloserLook(offset + start);
            };
            tokens.push(Token {
                kind: TokenKind::Comment,
                span: Span::new(offset + start, comment_end),
            });

            // The masks show the next word only if a gap in this window follows the comment.
            let next = comment_end - offset;
            let is_before_gap = next < WINDOW_BYTES && gaps & (1 << next) != 0;
            if !is_before_gap {
                return Next::Window(comment_end);
            }
            let after_comment = !1 << next;
            starts &= after_comment;
            ends &= after_comment;
            continue;
        }

        let length = end - start;
        if length > WordKey::MAX_BYTES {
            return Next::CloserLook(offset + start);
        }
        let bytes = *window[start..]
            .first_chunk()
            .expect("a window has room for a key");
        // By reference, a kind is copied as one word. By value it goes in pieces, which stalls.
        let Some(kind) = vocabulary.recall(WordKey::of_start(bytes, length)) else {
            return Next::CloserLook(offset + start);
        };
        tokens.push(Token {
            kind: *kind,
            span: Span::new(offset + start, offset + end),
        });
        starts &= starts - 1;
        ends &= ends - 1;
    }

    // A word that runs past the window starts the next one, unless it has filled this one.
    match starts.trailing_zeros() as usize {
        0 => Next::CloserLook(offset),
        start => Next::Window(offset + start),
    }
}

/// A bit for each byte of the window that passes a test.
#[inline(always)]
fn mask_of(window: &WordWindow, test: impl Fn([u8; 16]) -> u32) -> u64 {
    let (chunks, _) = window.as_chunks::<16>();
    let mut mask = 0;
    for (index, &chunk) in chunks.iter().enumerate() {
        mask |= u64::from(test(chunk)) << (16 * index);
    }
    mask
}

#[inline(always)]
fn gaps_in(chunk: [u8; 16]) -> u32 {
    needle_mask(chunk, [b' ', b'\n', b'\r'])
}

#[inline(always)]
fn dots_in(chunk: [u8; 16]) -> u32 {
    needle_mask(chunk, [b'.'])
}

/// A bit for each ASCII byte from `A` on.
#[inline(always)]
fn letters_in(chunk: [u8; 16]) -> u32 {
    let bytes = i8x16::from_array(chunk.map(u8::cast_signed));
    bytes.simd_gt(i8x16::splat(b'@'.cast_signed())).to_bitmask()
}
