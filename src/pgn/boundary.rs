//! Where a game starts, told from the nearby text alone. This lets a file be cut without reading all of it,
//! and keeps a comment that never closes from swallowing the games after it.

use memchr::{memchr_iter, memrchr_iter, memrchr2};

use super::text::places_of;
use super::{Span, Text, tag};
use crate::notation::{Language, read_move};

/// How far ahead two tags are looked for.
pub(super) const LOOK_AHEAD: usize = 2048;
/// How the usual results end. Missing a rarer spelling that [`super::Outcome`] reads only costs a place to cut.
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
    let before =
        Some(text.bytes[..start].trim_ascii_end()).filter(|before| ends_in_result(before))?;
    let line_start = text.skip_blanks(memrchr2(b'\n', b'\r', before)? + 1);
    let may_be_among_tags = before
        .get(line_start)
        .is_none_or(|first| b"[%;{<=>|".contains(first));
    // A broken tag can open in the middle of the line, and take the result with it.
    let may_open_tag = || {
        memchr_iter(b'[', &before[line_start..])
            .any(|at| text.byte(line_start + at + 1) != Some(b'%'))
    };
    (!may_be_among_tags && !may_open_tag() && are_several_tags(text, bracket)).then_some(start)
}

/// Several tags after a blank line or a result.
fn ends_any_comment(text: Text<'_>, bracket: usize) -> bool {
    let start = text.indentation_start(bracket).unwrap_or(bracket);
    let before = text.bytes[..start].trim_ascii_end();
    (ends_in_result(before) || text.line_ends(before.len()..start) > 1)
        && are_several_tags(text, bracket)
}

pub(super) fn ends_in_result(before: &[u8]) -> bool {
    RESULTS
        .iter()
        .any(|result| before.ends_with(result.as_bytes()))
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
    /// It holds a move and then a `{`, so the `}` that ends it is really a later comment's.
    pub(super) has_lost_brace: bool,
    pub(super) merge_marker: Option<Span>,
}

/// The end of the comment that opens here, if it is on one line with no quote or brace, and so can hide nothing.
#[inline(always)]
pub(super) fn plain_comment_end(text: Text<'_>, brace: usize) -> Option<usize> {
    const STOPS: [u8; 5] = [b'}', b'{', b'"', b'\n', b'\r'];
    const CLOCK_BYTES: usize = "{ [%clk 0:05:00] }".len();
    // Most comments are of this length. With a constant to go by, the processor runs ahead of the search.
    if let Some([_, inside @ .., b'}']) = text.bytes[brace..].first_chunk::<CLOCK_BYTES>()
        && places_of(*inside, STOPS) == 0
    {
        return Some(brace + CLOCK_BYTES);
    }
    let stop = text.find(brace + 1, STOPS);
    (text.byte(stop) == Some(b'}')).then_some(stop + 1)
}

/// Reads the comment that opens here, to its `}` or to the next game.
pub(super) fn read_comment(text: Text<'_>, brace: usize) -> Comment {
    let mut comment = Comment {
        end: 0,
        is_closed: false,
        has_lost_brace: false,
        merge_marker: None,
    };
    // Tags with nothing to set them off may be quoted, or the next game's. Another `{` after them settles it.
    let mut tags_inside = None;
    let mut at = plain_comment_end(text, brace).map_or(brace + 1, |end| end - 1);
    loop {
        at = text.find(at, [b'}', b'{', b'[', b'<', b'>']);
        match text.byte(at) {
            Some(b'}') => {
                return Comment {
                    end: at + 1,
                    is_closed: true,
                    ..comment
                };
            }
            Some(b'<' | b'>') => {
                comment.merge_marker = comment.merge_marker.or_else(|| read_merge_marker(text, at))
            }
            Some(b'{') if tags_inside.is_none() => {
                comment.has_lost_brace |= ends_in_move(&text.bytes[brace + 1..at])
            }
            Some(b'[') if !ends_any_comment(text, at) => {
                tags_inside = tags_inside.or(are_several_tags(text, at).then_some(at));
            }
            found => {
                let next_game = tags_inside.filter(|_| found == Some(b'{')).unwrap_or(at);
                return Comment {
                    end: text.bytes[..next_game].trim_ascii_end().len(),
                    ..comment
                };
            }
        }
        at += 1;
    }
}

/// Whether some of a comment ends in a move, as against prose that ends in the name of a square.
fn ends_in_move(bytes: &[u8]) -> bool {
    let tail = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(40)..]);
    let mut words = tail
        .split_inclusive([' ', '\n', '\r', '.'])
        .map(str::trim)
        .rev();
    let Some(last) = words.find(|word| !word.is_empty() && !word.starts_with('$')) else {
        return false;
    };
    let follows_prose = words
        .find(|word| !word.is_empty())
        .is_some_and(|word| word.chars().all(char::is_alphabetic));
    let word = last.trim_end_matches(['!', '?']);
    let has_rank_or_castles =
        word.contains(|letter: char| letter.is_ascii_digit() || letter == '-');
    has_rank_or_castles
        && !(word.len() == 2 && follows_prose)
        && read_move(word, Language::English).is_some()
}

/// The line, if it is one that Git leaves in a file with a conflict.
pub(super) fn read_merge_marker(text: Text<'_>, at: usize) -> Option<Span> {
    let marker = text.bytes[at..].first_chunk::<7>()?;
    let is_marker = b"<=>|".contains(&marker[0])
        && marker.iter().all(|&byte| byte == marker[0])
        && text
            .byte(at + marker.len())
            .is_none_or(|next| next.is_ascii_whitespace())
        && text.indentation_start(at).is_some();
    is_marker.then(|| Span::new(at, text.line_end(at)))
}
