//! Splits a FEN into fields, each with its offset in the text.

use std::ops::Range;

use crate::chess::notation::typography::is_invisible;

/// How much of a bad field a message quotes.
const MAX_QUOTE_BYTES: usize = 24;

/// A problem in a FEN, and the byte range of the text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FenProblem {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
}

#[derive(Clone, Copy)]
pub(super) struct FenField<'a> {
    pub(super) text: &'a str,
    start: usize,
}

impl<'a> FenField<'a> {
    #[cold]
    pub(super) fn problem(self, message: impl Into<String>) -> FenProblem {
        FenProblem {
            span: self.start..self.start + self.text.len(),
            message: message.into(),
        }
    }

    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self {
            text: &self.text[range.clone()],
            start: self.start + range.start,
        }
    }

    pub(super) fn quote(self) -> &'a str {
        &self.text[..self.text.floor_char_boundary(MAX_QUOTE_BYTES)]
    }

    #[inline]
    pub(super) fn is_dash(self) -> bool {
        matches!(self.text, "-" | "–" | "—" | "−")
    }
}

/// The words of a FEN, up to the `;` or `,` at which EPD operations or other columns begin.
pub(super) struct FenFields<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> FenFields<'a> {
    #[inline]
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            at: label_len(text),
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<FenField<'a>> {
        let rest = &self.text[self.at..];

        // Nearly every field is letters, digits, slashes and dashes, and ends at a space.
        let length = rest
            .bytes()
            .position(|byte| !IS_PLAIN[usize::from(byte)])
            .unwrap_or(rest.len());
        let ends_plainly = matches!(rest.as_bytes().get(length), None | Some(b' '));
        if length == 0 || !ends_plainly {
            return self.next_non_standard();
        }

        let field = FenField {
            text: &rest[..length],
            start: self.at,
        };
        self.at = self.text.len().min(self.at + length + 1);
        Some(field)
    }

    /// The text after the fields that have been read.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn next_non_standard(&mut self) -> Option<FenField<'a>> {
        let rest = self.text[self.at..].trim_start_matches(is_separator);
        let length = rest
            .find(|letter| is_separator(letter) || matches!(letter, ';' | ','))
            .unwrap_or(rest.len());
        let start = self.text.len() - rest.len();
        self.at = start + length;

        if length == 0 {
            return None;
        }
        Some(FenField {
            text: &rest[..length],
            start,
        })
    }
}

/// The length of a `FEN:` or `[FEN` at the start, or 0.
#[inline]
fn label_len(text: &str) -> usize {
    const LABEL: &str = "fen";

    let cannot_be_label =
        |first: char| first.is_ascii_digit() || (first.is_ascii_lowercase() && first != 'f');
    if text.starts_with(cannot_be_label) {
        return 0;
    }

    let trimmed = text.trim_start_matches(|letter| is_separator(letter) || letter == '[');
    match trimmed.split_at_checked(LABEL.len()) {
        Some((label, rest)) if label.eq_ignore_ascii_case(LABEL) => {
            text.len() - rest.trim_start_matches(':').len()
        }
        _ => 0,
    }
}

fn is_separator(letter: char) -> bool {
    let is_quote = matches!(letter, '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    letter.is_whitespace()
        || is_invisible(letter)
        || is_quote
        || matches!(letter, '_' | ']' | '\u{1A}')
}

/// For each byte, whether it is a letter, a digit, `/` or `-`, of which standard fields are made.
static IS_PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'/' || byte == b'-';
        byte += 1;
    }
    table
};
