//! Tells whether tags or moves come next, without moving the lexer.

use super::comment::read_comment;
use super::lexer::Lexer;
use super::tag::KnownTag;
use super::tag_syntax::{ends_like_tag, opens_tag, tag_name};
use super::text::{Span, Text};
use super::word::{first_part, read_move_number, word_end};
use crate::names::Named;
use crate::notation::{Language, Shape};

/// A longer word is no move.
pub(super) const MAX_MOVE_BYTES: usize = 24;

/// Whether a tag stands here, whole or broken, as against prose in brackets.
pub(super) fn starts_tags(text: Text<'_>, at: usize) -> bool {
    if opens_tag(text, at) {
        return true;
    }
    if text.byte(at) == Some(b'[') {
        let name = tag_name(text, at);
        let is_cut = text.skip_blanks(name.end()) == text.len();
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
    if text.byte(at) == Some(b'{') {
        at = text.skip_space(read_comment(text, at).end);
    }

    if let Some((_, number_end)) = read_move_number(text, at) {
        return move_at(lexer, text.skip_space(number_end)).is_some();
    }
    let Some(word) = move_at(lexer, at) else {
        return false;
    };
    // `B3` alone is a heading rather than a move in capitals.
    !matches!(text.slice(word), [b'A'..=b'H', _])
}

/// The word at an offset, if it is a move in some language.
pub(super) fn move_at(lexer: &mut Lexer<'_>, at: usize) -> Option<Span> {
    let text = lexer.text.until(at + MAX_MOVE_BYTES);
    let whole = Span::new(at, word_end(text, at));
    // Every first move names a rank or castles, which spares most prose the work below.
    if !text
        .slice(whole)
        .iter()
        .any(|byte| matches!(byte, b'1'..=b'8' | b'-'))
    {
        return None;
    }

    let word = first_part(text, whole);
    for &language in Language::ALL {
        let written = lexer.vocabulary.read(text, word, language);
        if written.is_some_and(|written| written.shape != Shape::Null) {
            return Some(word);
        }
    }
    None
}
