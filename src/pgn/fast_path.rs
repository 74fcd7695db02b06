//! The lexer's fast path, which takes nearly all of a large archive: words that were met before, and
//! comments on one line.

use super::comment::plain_comment_end;
use super::damage::Limit;
use super::lexer::Lexer;
use super::text::Span;
use super::token::{Token, TokenKind};
use super::word_table::WordKey;

/// Reads tokens up to the first that needs a closer look.
///
/// It is kept out of line so that its loop has the registers to itself.
#[inline(never)]
pub(super) fn read_known_words(lexer: &mut Lexer<'_>) {
    let mut at = lexer.at;
    // A token has at least one byte, so this keeps to the limit without counting.
    let room = Limit::Tokens.max() - lexer.tokens().len();
    let text = lexer.text.until(at + room);
    let vocabulary = &*lexer.vocabulary;
    // As a local, the list stays in registers.
    let mut tokens = std::mem::take(&mut lexer.parsed.tokens);

    while let Some(rest) = text.bytes.get(at..)
        && let Some(&ahead) = rest.first_chunk()
    {
        let packed = u64::from_le_bytes(ahead);
        if packed as u8 == b'{' {
            let Some(end) = plain_comment_end(text, at) else {
                break;
            };
            tokens.push(Token {
                kind: TokenKind::Comment,
                span: Span::new(at, end),
            });
            at = end;
            if text.byte(at) == Some(b' ') {
                at += 1;
            }
            continue;
        }

        let Some((key, length)) = WordKey::at_start(packed) else {
            break;
        };
        let byte_after = (packed >> (8 * length)) as u8;
        if !matches!(byte_after, b' ' | b'\n' | b'\r') {
            break;
        }
        if length > 0 {
            // By reference, a kind is copied as one word. By value it goes in pieces, which stalls.
            let Some(kind) = vocabulary.recall(key) else {
                break;
            };
            tokens.push(Token {
                kind: *kind,
                span: Span::new(at, at + length),
            });
        }
        at += length + 1;
    }

    lexer.at = at;
    lexer.parsed.tokens = tokens;
}
