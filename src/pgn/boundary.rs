//! Where a game starts, told from the nearby text alone. This lets a file be cut without reading all of it,
//! and keeps a comment that never closes from swallowing the games after it.

use memchr::{memchr_iter, memrchr_iter, memrchr2};

use super::{Span, Text, tag};

/// How far ahead two tags are looked for.
const LOOK_AHEAD: usize = 2048;
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2", "*", "½", "1–0", "0–1"];

/// The first offset at which the lexer is sure to start a game, whatever came before this text.
pub(crate) fn first_certain_start(text: Text<'_>) -> Option<usize> {
    memchr_iter(b'[', text.bytes).find_map(|at| certain_start(text, at))
}

/// The last such offset.
pub(crate) fn last_certain_start(text: Text<'_>) -> Option<usize> {
    memrchr_iter(b'[', text.bytes).find_map(|at| certain_start(text, at))
}

/// The first offset at which a game probably starts, for finding the way again after text that was skipped.
pub(crate) fn first_likely_start(text: Text<'_>) -> Option<usize> {
    let is_event = |at| text.bytes[at..].starts_with(b"[Event \"");
    memchr_iter(b'[', text.bytes).find(|&at| is_event(at) || ends_any_comment(text, at))
}

/// A line of movetext that ends in a result, then several tags. In a comment or out of one, that is a new game.
fn certain_start(text: Text<'_>, bracket: usize) -> Option<usize> {
    let start = text.indentation_start(bracket)?;
    let before = Some(text.bytes[..start].trim_ascii_end()).filter(|before| ends_in_result(before))?;
    let line_start = text.skip_blanks(memrchr2(b'\n', b'\r', before)? + 1);
    let may_be_among_tags = before.get(line_start).is_none_or(|first| b"[%;{<=>|".contains(first));
    (!may_be_among_tags && are_several_tags(text, bracket)).then_some(start)
}

/// Several tags after a blank line or a result.
fn ends_any_comment(text: Text<'_>, bracket: usize) -> bool {
    let start = text.indentation_start(bracket).unwrap_or(bracket);
    let before = text.bytes[..start].trim_ascii_end();
    (ends_in_result(before) || text.line_ends(before.len()..start) > 1) && are_several_tags(text, bracket)
}

fn ends_in_result(before: &[u8]) -> bool {
    RESULTS.iter().any(|result| before.ends_with(result.as_bytes()))
}

fn are_several_tags(text: Text<'_>, bracket: usize) -> bool {
    let text = text.until(bracket + LOOK_AHEAD);
    tag::opening(text, bracket).is_some()
        && tag::read(text, bracket).is_ok_and(|first| {
            let next = text.skip_space(first.span.end());
            text.byte(next) == Some(b'[') && tag::opening(text, next).is_some()
        })
}

/// A comment in braces.
pub(super) struct Comment {
    pub(super) end: usize,
    pub(super) is_closed: bool,
    pub(super) merge_marker: Option<Span>,
}

/// The end of the comment that opens here, if it is on one line with no quote, and so can hide nothing.
#[inline(always)]
pub(super) fn plain_comment_end(text: Text<'_>, brace: usize) -> Option<usize> {
    let stop = text.find(brace, [b'}', b'"', b'\n', b'\r']);
    (text.byte(stop) == Some(b'}')).then_some(stop + 1)
}

/// Reads the comment that opens here, to its `}` or to the next game.
pub(super) fn read_comment(text: Text<'_>, brace: usize) -> Comment {
    let mut merge_marker = None;
    let mut at = plain_comment_end(text, brace).map_or(brace, |end| end - 1);
    loop {
        at = text.find(at, [b'}', b'[', b'<', b'>']);
        match text.byte(at) {
            Some(b'}') => return Comment { end: at + 1, is_closed: true, merge_marker },
            Some(b'<' | b'>') => merge_marker = merge_marker.or_else(|| read_merge_marker(text, at)),
            Some(_) if !ends_any_comment(text, at) => {}
            _ => return Comment { end: text.bytes[..at].trim_ascii_end().len(), is_closed: false, merge_marker },
        }
        at += 1;
    }
}

/// The line, if it is one that Git leaves in a file with a conflict.
pub(super) fn read_merge_marker(text: Text<'_>, at: usize) -> Option<Span> {
    let marker = text.bytes[at..].first_chunk::<7>()?;
    let is_marker = b"<=>|".contains(&marker[0])
        && marker.iter().all(|&byte| byte == marker[0])
        && text.byte(at + marker.len()).is_none_or(|next| next.is_ascii_whitespace())
        && text.indentation_start(at).is_some();
    is_marker.then(|| Span::new(at, text.line_end(at)))
}
