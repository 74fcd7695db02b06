//! The line of input that a finding is shown with.

use memchr::{memchr2, memrchr2};

use crate::pgn::{BYTE_ORDER_MARK, Span, Text};

/// How many characters are shown on each side of the subject. One side may use what the other does not.
const CONTEXT_CHARS: usize = 36;
const MAX_SUBJECT_CHARS: usize = 2 * CONTEXT_CHARS;
/// How far to look for a line's ends. A character has at most four bytes, so this holds more than is shown.
const REACH_BYTES: usize = 8 * CONTEXT_CHARS + 8;

/// Part of a line, split into the text at fault (the subject) and the text on each side of it.
pub(super) struct SourceLine {
    pub(super) before: String,
    pub(super) subject: String,
    pub(super) after: String,
}

impl SourceLine {
    /// The line on which a span starts, clipped with `...` where it is long.
    pub(super) fn of(text: Text<'_>, span: Span) -> Self {
        let subject_end = span.end().min(near_line_end(text, span.start()));
        let before = characters(text, near_line_start(text, span.start()), span.start());
        let subject = characters(text, span.start(), subject_end);
        let after = characters(text, subject_end, near_line_end(text, subject_end));

        let room_beside = |other_side: &[char]| {
            (2 * CONTEXT_CHARS)
                .saturating_sub(other_side.len())
                .max(CONTEXT_CHARS)
        };
        let is_subject_clipped = subject.len() > MAX_SUBJECT_CHARS;
        Self {
            before: keep_end(&before, room_beside(&after)),
            subject: keep_start(&subject, MAX_SUBJECT_CHARS),
            after: if is_subject_clipped {
                String::new()
            } else {
                keep_start(&after, room_beside(&before))
            },
        }
    }
}

fn near_line_start(text: Text<'_>, at: usize) -> usize {
    let limit = at.saturating_sub(REACH_BYTES);
    memrchr2(b'\n', b'\r', &text.bytes[limit..at]).map_or(limit, |line_end| limit + line_end + 1)
}

fn near_line_end(text: Text<'_>, at: usize) -> usize {
    let limit = text.len().min(at + REACH_BYTES);
    memchr2(b'\n', b'\r', &text.bytes[at..limit]).map_or(limit, |line_end| at + line_end)
}

fn characters(text: Text<'_>, mut at: usize, end: usize) -> Vec<char> {
    let mut letters = Vec::new();
    while at < end
        && let Some((letter, next)) = text.char_at(at)
    {
        if letter != BYTE_ORDER_MARK {
            letters.push(letter);
        }
        at = next;
    }
    letters
}

fn keep_start(letters: &[char], max: usize) -> String {
    let kept: String = letters.iter().take(max).collect();
    if letters.len() > max {
        kept + "..."
    } else {
        kept
    }
}

fn keep_end(letters: &[char], max: usize) -> String {
    let hidden = letters.len().saturating_sub(max);
    let kept: String = letters[hidden..].iter().collect();
    if hidden > 0 {
        format!("...{kept}")
    } else {
        kept
    }
}
