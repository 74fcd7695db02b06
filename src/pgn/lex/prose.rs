//! The text between games: titles, notes, and moves that have lost their tags.

use super::lexer::Lexer;
use super::lookahead::{
    MAX_MOVE_BYTES, is_prose_about_a_move, move_at, starts_movetext, starts_tags,
};
use super::tag_syntax::opens_tag;
use super::word::{read_move_number, word_end};
use crate::pgn::damage::DamageKind;
use crate::pgn::text::{Span, is_space};

/// Prose is cut into segments of about this size, so that no amount of it counts as one huge game.
const SEGMENT_BYTES: usize = 1 << 16;

const ESCAPE: char = '\u{1B}';

/// Reads lines up to the next that starts a game.
pub(super) fn read_prose(lexer: &mut Lexer<'_>) {
    let text = lexer.text;
    let start = lexer.at;
    while let Some(first) = lexer.peek() {
        match first {
            b'%' | b';' => lexer.at = text.line_end(lexer.at),
            b'{' => lexer.at = lexer.check_braced_comment(),
            // A row of `=` may only underline a title.
            b'=' => read_line(lexer),
            _ => {
                if !lexer.skip_merge_marker() {
                    read_line(lexer);
                }
            }
        }

        lexer.at = text.skip_space(lexer.at);
        if lexer.at - start > SEGMENT_BYTES || starts_tags(text, lexer.at) || starts_movetext(lexer)
        {
            return;
        }
    }
}

/// Reads to the end of the line, or to a tag on it.
fn read_line(lexer: &mut Lexer<'_>) {
    let start = lexer.at;
    let mut previous = ' ';
    let may_hold_moves = !is_prose_about_a_move(lexer, start);
    while let Some((letter, next)) = lexer.text.char_at(lexer.at) {
        match letter {
            '\n' | '\r' => return,
            '[' if lexer.at > start && opens_tag(lexer.text, lexer.at) => return,
            '\0'..' ' if !is_space(letter) && letter != ESCAPE => {
                lexer.report_once(DamageKind::BinaryInProse, Span::new(lexer.at, next));
            }
            '1'..='9' if may_hold_moves && !previous.is_alphanumeric() => {
                report_numbered_move(lexer);
            }
            _ => {}
        }
        lexer.at = next;
        previous = letter;
    }
}

/// Looks for a number with a dot and then a move, a mistyped move with its reply, or a move in
/// descriptive notation.
fn report_numbered_move(lexer: &mut Lexer<'_>) {
    let text = lexer.text.until(lexer.at + 3 * MAX_MOVE_BYTES);
    let Some((_, number_end)) = read_move_number(text, lexer.at) else {
        return;
    };
    let has_dot = !text.bytes[number_end - 1].is_ascii_digit();
    if !has_dot {
        return;
    }

    let start = text.skip_blanks(number_end);
    let end = word_end(text, start);
    let word = &text.bytes[start..end];
    let is_descriptive = matches!(
        word,
        [b'P' | b'N' | b'K', b'-' | b'x', b'K' | b'Q' | b'P', ..]
    );
    let is_mistyped = word.len() <= 5
        && word.iter().any(u8::is_ascii_digit)
        && move_at(lexer, text.skip_blanks(end)).is_some();
    if is_descriptive || is_mistyped || move_at(lexer, start).is_some() {
        lexer.report_once(DamageKind::StrayMoves, Span::new(lexer.at, end));
    }
}
