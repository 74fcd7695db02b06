//! The lexer's fast path, which takes nearly all of a large archive: words that were met before, and
//! whole comments.

use super::comment::plain_comment_end;
use super::lexer::Lexer;
use super::window::{Next, Window, WindowBytes};
use super::word_table::KnownWords;
use crate::base::Stack;
use crate::chess::{Cpu, Masks};
use crate::pgn::damage::Limit;
use crate::pgn::text::{Span, Text};
use crate::pgn::token::{Token, TokenKind};

/// A window is given room for this many tokens. In the few that hold more, the rest start the next window.
const TOKENS_PER_WINDOW: usize = 24;

/// Reads tokens up to the first that needs a closer look.
pub(super) fn read_known_words(lexer: &mut Lexer<'_>) {
    if lexer.vocabulary.learns() {
        read_windows(lexer, usize::MAX);
    }
}

/// Reads the known words of at most `count` windows, and says whether the next may hold more.
pub(super) fn read_windows(lexer: &mut Lexer<'_>, count: usize) -> bool {
    // A token has at least one byte, so this keeps to the limit without counting.
    let room = Limit::Tokens.max() - lexer.tokens().len();
    let text = lexer.text.until(lexer.at + room);
    let vocabulary = &*lexer.vocabulary;
    let tokens = &mut lexer.parsed.tokens;
    let mut at = lexer.at;

    let (end, has_more) = Cpu::chosen().run_with_masks(
        #[inline(always)]
        move |masks| {
            let known = vocabulary.known_words();
            for _ in 0..count {
                match read_window(masks, text, at, known, tokens) {
                    Next::Window(start) => at = start,
                    Next::Comment(brace) => match read_long_comment(text, brace, tokens) {
                        Some(end) => at = end,
                        None => return (brace, false),
                    },
                    Next::CloserLook(start) => return (start, false),
                }
            }
            (at, true)
        },
    );
    lexer.at = end;
    has_more
}

/// Adds the tokens of the window that starts at this offset.
#[inline(always)]
fn read_window(
    masks: Masks,
    text: Text<'_>,
    offset: usize,
    known: KnownWords<'_>,
    tokens: &mut Stack<Token>,
) -> Next {
    let rest = &text.bytes[offset..];
    let padded;
    let bytes = match rest.first_chunk() {
        Some(bytes) => bytes,
        None => {
            padded = pad(rest);
            &padded
        }
    };
    let mut window = Window::new(masks, bytes, offset);

    let filler = Token {
        kind: TokenKind::Word,
        span: Span::default(),
    };
    let (_, room) = tokens.with_room(TOKENS_PER_WINDOW, filler);
    for (count, slot) in room.iter_mut().enumerate() {
        if let Err(next) = window.read_token(known, slot) {
            tokens.raise_top(count);
            return next;
        }
    }
    tokens.raise_top(TOKENS_PER_WINDOW);
    window.after_tokens()
}

/// Reads the comment that opens here if it has no damage, and gives its end.
#[inline(never)]
fn read_long_comment(text: Text<'_>, brace: usize, tokens: &mut Stack<Token>) -> Option<usize> {
    let end = plain_comment_end(text, brace)?;
    tokens.push(Token {
        kind: TokenKind::Comment,
        span: Span::new(brace, end),
    });
    Some(end)
}

/// Pads the end of the text with zeros. They make the last word too long, which sends it to the slow path.
#[cold]
fn pad(end_of_text: &[u8]) -> WindowBytes {
    let mut window = [0; _];
    window[..end_of_text.len()].copy_from_slice(end_of_text);
    window
}
