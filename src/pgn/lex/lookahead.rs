//! Tells whether tags or moves come next, without moving the lexer.

use super::comment::read_comment;
use super::lexer::Lexer;
use super::markup::end_of_markup;
use super::tag_syntax::{ends_like_tag, opens_event_tag, opens_tag, tag_name};
use super::word::{first_part, read_move_number, read_numeric_move, word_end};
use crate::base::Named;
use crate::chess::{Language, MoveForm};
use crate::pgn::outcome::Outcome;
use crate::pgn::tag::KnownTag;
use crate::pgn::text::{Span, Text};

/// The length of the longest word that is tried as a move.
pub(super) const MAX_MOVE_BYTES: usize = 24;

/// How much of a line is examined to tell a heading from moves.
const MAX_HEADING_BYTES: usize = 256;

/// Whether a tag stands here, whole or broken, rather than prose in brackets.
pub(super) fn starts_tags(text: Text<'_>, at: usize) -> bool {
    if opens_tag(text, at) {
        return true;
    }
    if text.byte(at) == Some(b'[') {
        let name = tag_name(text, at);
        let after_name = text.skip_blanks(name.end());
        let is_cut = after_name == text.len() || opens_event_tag(text, after_name);
        if is_cut || KnownTag::find(text.slice(name)) == Some(KnownTag::Event) {
            return true;
        }
    }
    end_of_tag_without_bracket(text, at).is_some()
}

/// The end of the line that starts here, if it ends as a tag does and holds no whole one.
pub(super) fn end_of_tag_without_bracket(text: Text<'_>, at: usize) -> Option<usize> {
    if !text.starts_line(at) || matches!(text.byte(at), None | Some(b'%' | b';' | b'{')) {
        return None;
    }
    let end = text.find(at + 1, [b'\n', b'\r', b'[', b'{', b';']);
    let is_whole_line = !matches!(text.byte(end), Some(b'[' | b'{' | b';'));
    (is_whole_line && ends_like_tag(&text.bytes[at..end])).then_some(end)
}

/// Whether a move comes next, perhaps after a comment and a number.
pub(super) fn starts_movetext(lexer: &mut Lexer<'_>) -> bool {
    let text = lexer.text;
    let mut at = lexer.at;
    if let Some(end) = end_of_markup(text, at) {
        at = text.skip_space(end);
    }
    if text.byte(at) == Some(b'{') {
        at = text.skip_space(read_comment(text, at).end);
    }

    let starts_with_move = match read_move_number(text, at) {
        Some((_, number_end)) => {
            let start = text.skip_space(number_end);
            move_at(lexer, start).is_some() || read_numeric_move(text, start).is_some()
        }
        // `B3` alone is a heading rather than a move in capitals.
        None => {
            move_at(lexer, at).is_some_and(|word| !matches!(text.slice(word), [b'A'..=b'H', _]))
        }
    };
    starts_with_move && !is_prose_about_a_move(lexer, at)
}

/// Whether the rest of a line is words that name a square or one numbered move, as a heading may.
pub(super) fn is_prose_about_a_move(lexer: &mut Lexer<'_>, start: usize) -> bool {
    let line = lexer.text.until(start + MAX_HEADING_BYTES);
    let line = line.until(line.find(start, [b'\n', b'\r', b'{', b';']));
    let mut prose_words = 0;
    let mut numbers = 0;
    let mut moves = 0;

    let mut at = line.skip_space(start);
    while at < line.len() {
        let mut end = word_end(line, at);
        if Outcome::read(line, at).is_some() {
            return false;
        } else if let Some((_, number_end)) = read_move_number(line, at) {
            numbers += usize::from(!line.bytes[number_end - 1].is_ascii_digit());
            end = number_end;
        } else if move_at(lexer, at).is_some() {
            moves += 1;
        } else if is_prose_word(&line.decode(Span::new(at, end))) {
            prose_words += 1;
        }
        at = line.skip_space(end);
    }
    numbers <= 1 && prose_words >= moves.max(1)
}

fn is_prose_word(word: &str) -> bool {
    let letters = word.trim_end_matches([':', '.']);
    word.contains("://")
        || (letters.chars().count() > 2 && letters.chars().all(char::is_alphabetic))
}

/// Whether a move with which a game can begin stands here, in some language.
pub(super) fn is_first_move_at(lexer: &mut Lexer<'_>, at: usize) -> bool {
    move_at(lexer, at).is_some_and(|word| lexer.vocabulary.is_first_move(lexer.text, word))
}

/// The word at an offset, if it is a move in some language.
pub(super) fn move_at(lexer: &mut Lexer<'_>, at: usize) -> Option<Span> {
    let text = lexer.text.until(at + MAX_MOVE_BYTES);
    let whole = Span::new(at, word_end(text, at));
    // Every first move names a rank or castles, which spares most prose the work below.
    let is_rank_or_dash = |byte: &u8| matches!(byte, b'1'..=b'8' | b'-');
    if !text.slice(whole).iter().any(is_rank_or_dash) {
        return None;
    }

    let word = first_part(text, whole);
    for &language in Language::ALL {
        let written = lexer.vocabulary.read(text, word, language);
        if written.is_some_and(|written| written.form != MoveForm::Null) {
            return Some(word);
        }
    }
    None
}
