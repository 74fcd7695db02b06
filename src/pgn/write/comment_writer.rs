//! Writes a comment in braces a word at a time, so that a huge one needs no copy of itself.

use super::line_wrapper::LineWrapper;

/// Writes a comment. It keeps up to `max_line_breaks` of its line breaks in a row, and wraps long lines.
pub(super) fn write_comment(lines: &mut LineWrapper<'_>, comment: &str, max_line_breaks: usize) {
    let comment = comment.trim();
    if !is_one_command(comment) {
        return write_words(lines, comment, max_line_breaks);
    }
    lines.begin_word();
    lines.push("{");
    lines.push(comment);
    lines.push("}");
    lines.end_word();
}

fn write_words(lines: &mut LineWrapper<'_>, comment: &str, max_line_breaks: usize) {
    let mut words = CommentWords { rest: comment };
    let mut is_in_command = false;

    lines.begin_word();
    lines.push("{");
    if let Some(first) = words.next() {
        lines.push(first.text);
        is_in_command = leaves_command_open(first.text, is_in_command);
    }

    for word in words {
        // At the start of a line these would be read as an escape, a tag or a merge marker.
        let must_not_start_line = word.text.starts_with(['%', '[', '<', '>']);
        if is_in_command || must_not_start_line {
            lines.push(" ");
        } else {
            lines.end_word();
            for _ in 0..word.line_breaks_before.min(max_line_breaks) {
                lines.line_break();
            }
            lines.begin_word();
        }
        lines.push(word.text);
        is_in_command = leaves_command_open(word.text, is_in_command);
    }

    lines.push("}");
    lines.end_word();
}

/// Whether a comment is a command such as `[%clk 0:05:00]` with single spaces, which online games have after each move.
fn is_one_command(comment: &str) -> bool {
    let [b'[', b'%', inside @ .., b']'] = comment.as_bytes() else {
        return false;
    };
    let needs_care = |byte: u8| (byte < b' ') | (byte == b']');
    let has_double_space = inside.array_windows().any(|pair| pair == b"  ");
    !has_double_space && !inside.iter().any(|&byte| needs_care(byte))
}

/// Whether a command such as `[%clk 0:05:00]` is still open after this word. A command stays on one line.
fn leaves_command_open(word: &str, is_in_command: bool) -> bool {
    let closes_command = word.trim_end_matches('}').ends_with(']');
    let opens_command = || word.as_bytes().array_windows().any(|pair| pair == b"[%");
    !closes_command && (is_in_command || opens_command())
}

struct Word<'a> {
    line_breaks_before: usize,
    text: &'a str,
}

struct CommentWords<'a> {
    rest: &'a str,
}

impl<'a> Iterator for CommentWords<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let bytes = self.rest.as_bytes();
        let start = bytes.iter().position(|byte| !byte.is_ascii_whitespace())?;
        let length = bytes[start..].iter().position(u8::is_ascii_whitespace);
        let end = length.map_or(bytes.len(), |length| start + length);

        let word = Word {
            line_breaks_before: count_line_breaks(&bytes[..start]),
            text: &self.rest[start..end],
        };
        self.rest = &self.rest[end..];
        Some(word)
    }
}

/// Counts the line breaks in some white space. CR, LF and CRLF are one each.
fn count_line_breaks(space: &[u8]) -> usize {
    let mut count = 0;
    let mut previous = b' ';
    for &byte in space {
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            count += 1;
        }
        previous = byte;
    }
    count
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_command_is_written_whole_as_it_is_word_by_word(
            inside in proptest::collection::vec(proptest::sample::select(&["clk", " ", "\n", "]", "[%", "é"][..]), 0..8),
            width in 1..30usize,
        ) {
            let comment = format!("[%{}]", inside.concat());
            let written_by = |write: fn(&mut LineWrapper<'_>, &str, usize)| {
                let mut text = Vec::new();
                let mut lines = LineWrapper::new(&mut text, width);
                lines.word("1. e4");
                write(&mut lines, &comment, 2);
                text
            };
            prop_assert_eq!(written_by(write_comment), written_by(write_words));
        }
    }
}
