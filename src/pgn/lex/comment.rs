//! Where a comment in braces ends, and what it may hide.

use super::{is_likely_start, starts_several_tags};
use crate::chess::{Language, read_move};
use crate::pgn::text::{Span, Text, is_among, needle_mask};

#[derive(Default)]
pub(super) struct Comment {
    pub(super) end: usize,
    pub(super) is_closed: bool,
    pub(super) has_brace: bool,
    /// Whether a move precedes a `{` in the comment. If so, the `}` that ends it may be a later comment's.
    pub(super) has_move_before_brace: bool,
    pub(super) merge_marker: Option<Span>,
}

/// The bytes at which the scan of a comment stops: the braces, and those that may start a tag or a merge marker.
const STOPS: [u8; 5] = [b'}', b'{', b'[', b'<', b'>'];

/// Whether a byte of a comment, which `next` follows, is a stop. A command such as `[%clk 1:30:00]` is no tag, and so
/// is none. A comment whose first stop is its `}` has no damage.
#[inline(always)]
pub(super) fn is_stop(byte: u8, next: u8) -> bool {
    let opens_command = (byte == b'[') & (next == b'%');
    is_among(byte, STOPS) & !opens_command
}

/// The end of the comment that opens here, if it is closed and has no damage. It is inlined into the loop that skips
/// the moves of unwanted games.
#[inline(always)]
pub(super) fn plain_comment_end(text: Text<'_>, brace: usize) -> Option<usize> {
    const CLOCK_BYTES: usize = "{ [%clk 0:05:00] }".len();
    const ONLY_SECOND_BYTE: u32 = 0b10;

    // Most comments are clocks of this length, and a constant lets the processor run ahead.
    if let Some([_, inside @ .., b'}']) = text.bytes[brace..].first_chunk::<CLOCK_BYTES>()
        && needle_mask(*inside, STOPS) == ONLY_SECOND_BYTE
        && !is_stop(inside[1], inside[2])
    {
        return Some(brace + CLOCK_BYTES);
    }

    let mut stop = text.find(brace + 1, STOPS);
    while let [byte, next, ..] = text.bytes[stop..]
        && !is_stop(byte, next)
    {
        stop = text.find(stop + 1, STOPS);
    }
    if text.byte(stop) == Some(b'}') {
        return Some(stop + 1);
    }
    sound_comment_end(text, brace)
}

#[inline(never)]
fn sound_comment_end(text: Text<'_>, brace: usize) -> Option<usize> {
    let comment = read_comment(text, brace);
    (comment.is_closed && !comment.has_brace && comment.merge_marker.is_none())
        .then_some(comment.end)
}

/// Reads the comment that opens here, to its `}` or to the next game.
pub(super) fn read_comment(text: Text<'_>, brace: usize) -> Comment {
    let mut comment = Comment::default();
    // Tags after no blank line or result are part of the comment if a `}` comes next, else the next game's.
    let mut first_tags = None;

    let mut at = brace;
    let next_game = loop {
        at = text.find(at + 1, STOPS);
        match text.byte(at) {
            None => break at,
            Some(b'}') => {
                comment.end = at + 1;
                comment.is_closed = true;
                return comment;
            }
            Some(b'{') if first_tags.is_some() => break at,
            Some(b'{') => {
                comment.has_brace = true;
                comment.has_move_before_brace |= ends_in_move(&text.bytes[brace + 1..at]);
            }
            Some(b'[') if is_likely_start(text, at) => break at,
            Some(b'[') => {
                if first_tags.is_none() && starts_several_tags(text, at) {
                    first_tags = Some(at);
                }
            }
            Some(_) => {
                if comment.merge_marker.is_none() {
                    comment.merge_marker = read_merge_marker(text, at);
                }
            }
        }
    };
    comment.end = text.trim_end(first_tags.unwrap_or(next_game));
    comment
}

/// Whether this part of a comment ends in a move, rather than in prose that names a square.
fn ends_in_move(bytes: &[u8]) -> bool {
    const TAIL_BYTES: usize = 40;

    let tail = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
    let mut words_backwards = tail
        .split_inclusive([' ', '\n', '\r', '.'])
        .map(str::trim)
        .filter(|word| !word.is_empty())
        .rev();
    let Some(last) = words_backwards.find(|word| !word.starts_with('$')) else {
        return false;
    };
    let word = last.trim_end_matches(['!', '?']);

    let follows_prose = words_backwards
        .next()
        .is_some_and(|word| word.chars().all(char::is_alphabetic));
    let is_square_in_prose = word.len() == 2 && follows_prose;
    let has_rank_or_castles =
        word.contains(|letter: char| letter.is_ascii_digit() || letter == '-');
    has_rank_or_castles && !is_square_in_prose && read_move(word, Language::English).is_some()
}

/// The span of the line that starts here, if it is one of Git's merge conflict markers.
pub(super) fn read_merge_marker(text: Text<'_>, at: usize) -> Option<Span> {
    let marker = text.bytes[at..].first_chunk::<7>()?;
    let is_marker = b"<=>|".contains(&marker[0])
        && marker.iter().all(|&byte| byte == marker[0])
        && text
            .byte(at + marker.len())
            .is_none_or(|next| next.is_ascii_whitespace())
        && text.starts_line(at);
    is_marker.then(|| Span::new(at, text.line_end(at)))
}
