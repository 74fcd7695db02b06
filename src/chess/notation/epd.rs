//! The operations after the position on a line of EPD, such as `bm e4 d4; id "first";`.

use std::ops::Range;

use super::move_number::without_number_and_glyphs;

/// A word of an operation, or a string without its quotes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand<'a> {
    pub(crate) text: &'a str,
    start: usize,
}

impl Operand<'_> {
    /// The operand's byte range in the text of the operations.
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The distance to mate, if the word is one such as `#5` or `#-2`, which mate suites give in `bm`.
    pub(crate) fn mate_distance(&self) -> Option<i32> {
        self.text.strip_prefix('#')?.parse().ok()
    }

    /// Whether the word may be a move, and is neither a distance to mate nor a check mark that stands apart.
    pub(crate) fn may_be_move(&self) -> bool {
        self.mate_distance().is_none() && !self.text.chars().all(|letter| "+#!?".contains(letter))
    }
}

pub(crate) struct Operation<'a> {
    pub(crate) opcode: Operand<'a>,
    /// The words after the opcode. A quoted string is split into words too, since some suites quote their moves.
    pub(crate) operands: Vec<Operand<'a>>,
    /// The offset of a quote that never closes.
    pub(crate) open_quote: Option<usize>,
    /// The operation as it is written, without its `;`.
    pub(crate) written: &'a str,
}

impl<'a> Operation<'a> {
    /// The operands that may be moves, without move numbers and glyphs.
    pub(crate) fn moves(&self) -> Vec<&'a str> {
        let operands = self.operands.iter().filter(|operand| operand.may_be_move());
        operands
            .map(|operand| without_number_and_glyphs(operand.text))
            .filter(|word| !word.is_empty())
            .collect()
    }

    /// All that follows the opcode, without the quotes around a string.
    pub(crate) fn text(&self) -> String {
        let rest = self
            .written
            .strip_prefix(self.opcode.text)
            .unwrap_or_default()
            .trim();
        match rest
            .strip_prefix('"')
            .and_then(|inside| inside.strip_suffix('"'))
        {
            Some(string) => string.replace("\\\"", "\""),
            None => rest.to_owned(),
        }
    }
}

pub(crate) fn find_operation<'a>(text: &'a str, opcode: &str) -> Option<Operation<'a>> {
    read_operations(text).find(|operation| operation.opcode.text == opcode)
}

/// Reads each operation, skipping text that does not start with an opcode, such as a score or other columns.
pub(crate) fn read_operations(text: &str) -> impl Iterator<Item = Operation<'_>> {
    let mut start = 0;
    let ranges = std::iter::from_fn(move || {
        let (length, open_quote) = operation_length(text.get(start..)?);
        let range = start..start + length;
        start = range.end + 1;
        Some((open_quote.map(|offset| range.start + offset), range))
    });
    ranges.filter_map(|(open_quote, mut range)| {
        // Some suites have a dash too many after their four fields.
        range.start = range.end - text[range.clone()].trim_start_matches([' ', '-']).len();
        let written = text[range.clone()].trim();
        let starts_with_word = written.starts_with(char::is_alphabetic);
        let mut words = words(text, range);
        Some(Operation {
            opcode: words
                .next()
                .filter(|word| starts_with_word && is_opcode(word.text))?,
            operands: words.collect(),
            written,
            open_quote,
        })
    })
}

/// The length up to the first `;` outside quotes, and the offset of a quote that is still open at the end.
fn operation_length(text: &str) -> (usize, Option<usize>) {
    let mut open_quote = None;
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate() {
        match (byte, open_quote) {
            (b';', None) => return (offset, None),
            (b'"', None) => open_quote = Some(offset),
            // Not every program escapes backslashes, so a quote at the end of an operation always closes the string.
            (b'"', Some(_)) if !is_escaped || is_at_end(&text[offset + 1..]) => open_quote = None,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (text.len(), open_quote)
}

fn is_at_end(rest: &str) -> bool {
    matches!(rest.trim_start().as_bytes(), [] | [b';', ..])
}

fn words(text: &str, range: Range<usize>) -> impl Iterator<Item = Operand<'_>> {
    let is_separator =
        |letter: char| letter.is_whitespace() || matches!(letter, ',' | '"' | '\u{1A}');
    let mut start = range.start;
    let pieces = text[range].split_inclusive(is_separator).map(move |piece| {
        let word = Operand {
            text: piece.trim_end_matches(is_separator),
            start,
        };
        start += piece.len();
        word
    });
    pieces.filter(|word| !word.text.is_empty())
}

fn is_opcode(word: &str) -> bool {
    word.bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Reads the `;D1 20 ;D2 400` of a line, as pairs of depth and count.
pub(crate) fn expected_counts(line: &str) -> Result<Vec<(u8, u128)>, String> {
    let mut words = line
        .split(|letter: char| letter == ';' || letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty());

    let mut counts = Vec::new();
    while let Some(word) = words.next() {
        let Some(depth) = read_depth(word) else {
            continue;
        };
        let Some(Ok(count)) = words.next().map(str::parse) else {
            return Err(format!("a whole number must follow `{word}`"));
        };
        counts.push((depth, count));
    }

    if counts.is_empty() {
        return Err("no count follows the FEN; expected `;D1 20 ;D2 400`".into());
    }
    Ok(counts)
}

/// Reads the depth from a word such as `D2`.
fn read_depth(word: &str) -> Option<u8> {
    word.strip_prefix('D')?.parse().ok()
}
