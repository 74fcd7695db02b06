//! Where a game starts, told from the nearby text alone. This lets a file be cut without reading all
//! of it, and keeps a comment that never closes from swallowing the games after it.

use memchr::{memchr_iter, memrchr_iter, memrchr2};

use super::tag_syntax::{is_quote_at, opens_tag, read_tag};
use crate::pgn::text::Text;

/// How many bytes ahead the search for two consecutive tags may look.
pub(super) const LOOK_AHEAD: usize = 2048;

/// How the usual results end. Missing a rarer spelling only costs a place to cut.
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2", "*", "½", "1–0", "0–1"];

/// The first offset at which the lexer is sure to start a game, whatever came before this text.
pub(crate) fn first_certain_start(text: Text<'_>) -> Option<usize> {
    memchr_iter(b'[', text.bytes).find_map(|at| certain_start(text, at))
}

/// The last offset at which the lexer is sure to start a game, whatever came before this text.
pub(crate) fn last_certain_start(text: Text<'_>) -> Option<usize> {
    memrchr_iter(b'[', text.bytes).find_map(|at| certain_start(text, at))
}

/// Whether the lexer is sure to start a game at this offset, whatever came before this text.
pub(crate) fn is_certain_start(text: Text<'_>, start: usize) -> bool {
    let bracket = text.skip_blanks(start);
    text.byte(bracket) == Some(b'[') && certain_start(text, bracket) == Some(start)
}

/// The first offset at which a game probably starts, for resynchronising after skipped text.
pub(crate) fn first_likely_start(text: Text<'_>) -> Option<usize> {
    memchr_iter(b'[', text.bytes)
        .find(|&at| text.has_at(at, b"[Event \"") || is_likely_start(text, at))
}

/// The start of the game whose first tag opens at `bracket`, if several tags follow a line of movetext that ends
/// in a result. In a comment or out of one, that is a new game.
fn certain_start(text: Text<'_>, bracket: usize) -> Option<usize> {
    let start = text.indentation_start(bracket)?;
    let before = text.bytes[..start].trim_ascii_end();
    if !ends_in_result(before) {
        return None;
    }

    let line_start = text.skip_blanks(memrchr2(b'\n', b'\r', before)? + 1);
    let line = Text {
        bytes: before.get(line_start..)?,
        ..text
    };
    let is_certain = is_surely_movetext(line) && starts_several_tags(text, bracket);
    is_certain.then_some(start)
}

fn is_surely_movetext(line: Text<'_>) -> bool {
    let may_be_among_tags = line
        .byte(0)
        .is_none_or(|first| b"[%;{<=>|".contains(&first));
    // A tag's value may start on the line after its name.
    let may_be_value = is_quote_at(line, 0);
    // A broken tag can open in the middle of the line, and take the result with it.
    let may_open_tag = memchr_iter(b'[', line.bytes).any(|at| line.byte(at + 1) != Some(b'%'));
    !may_be_among_tags && !may_be_value && !may_open_tag
}

/// Whether several tags start here, after a blank line or a result. Such tags end any comment.
pub(crate) fn is_likely_start(text: Text<'_>, bracket: usize) -> bool {
    let start = text.indentation_start(bracket).unwrap_or(bracket);
    let before = text.bytes[..start].trim_ascii_end();
    let is_set_off = ends_in_result(before) || text.count_line_ends(before.len()..start) > 1;
    is_set_off && starts_several_tags(text, bracket)
}

pub(super) fn ends_in_result(before: &[u8]) -> bool {
    RESULTS
        .iter()
        .any(|result| before.ends_with(result.as_bytes()))
}

pub(crate) fn starts_several_tags(text: Text<'_>, bracket: usize) -> bool {
    let text = text.until(bracket + LOOK_AHEAD);
    if !opens_tag(text, bracket) {
        return false;
    }
    match read_tag(text, bracket) {
        Ok(first) => opens_tag(text, text.skip_space(first.span.end())),
        Err(_) => false,
    }
}
