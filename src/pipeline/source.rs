//! From offsets in a batch to lines and columns in its file.

use std::cell::Cell;
use std::ops::Range;

use memchr::{memchr2, memrchr2};

use super::Input;
use crate::pgn::{Span, Text};

/// How many characters an excerpt shows on each side of its subject, and of the subject itself.
const CONTEXT: usize = 36;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Both count from 1. A column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Default for Location {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

/// How far some text moves a location.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    line_ends: u64,
    /// Characters after the last line end.
    columns: u64,
}

impl Extent {
    pub(super) fn of(text: Text<'_>, range: Range<usize>) -> Self {
        let last_line = memrchr2(b'\n', b'\r', &text.bytes[range.clone()])
            .map_or(range.start, |at| range.start + at + 1);
        let chunks = text.bytes[last_line..range.end].utf8_chunks();
        let count = |valid: &str| valid.chars().count() - valid.matches(BYTE_ORDER_MARK).count();
        let columns: usize = chunks
            .map(|chunk| count(chunk.valid()) + chunk.invalid().len())
            .sum();
        Self {
            line_ends: text.line_ends(range.start..last_line) as u64,
            columns: columns as u64,
        }
    }

    pub(super) fn after(self, start: Location) -> Location {
        let column = if self.line_ends == 0 { start.column } else { 1 };
        Location {
            line: start.line + self.line_ends,
            column: column + self.columns,
        }
    }
}

/// Part of a line, cut in three around its subject.
pub(crate) struct Excerpt {
    pub(crate) before: String,
    pub(crate) subject: String,
    pub(crate) after: String,
}

/// The text of a batch, and where in its input it stands.
pub(crate) struct Source<'a> {
    pub(crate) input: &'a Input,
    pub(crate) text: Text<'a>,
    start: Location,
    /// The last answer. Questions come nearly in order, so counting on from there keeps the total work linear.
    cursor: Cell<(usize, Location)>,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: &'a Input, text: Text<'a>, start: Location) -> Self {
        Self {
            input,
            text,
            start,
            cursor: Cell::new((0, start)),
        }
    }

    pub(crate) fn locate(&self, offset: usize) -> Location {
        let (known, there) = self.cursor.get();
        let location = if offset >= known {
            Extent::of(self.text, known..offset).after(there)
        } else {
            match Extent::of(self.text, offset..known) {
                Extent {
                    line_ends: 0,
                    columns,
                } => Location {
                    column: there.column.saturating_sub(columns).max(1),
                    ..there
                },
                Extent { line_ends, .. } => Location {
                    line: there.line - line_ends,
                    column: self.column(offset),
                },
            }
        };
        self.cursor.set((offset, location));
        location
    }

    fn column(&self, offset: usize) -> u64 {
        let from = memrchr2(b'\n', b'\r', &self.text.bytes[..offset]).map(|at| at + 1);
        Extent::of(self.text, from.unwrap_or(0)..offset).columns
            + from.map_or(self.start.column, |_| 1)
    }

    /// The line on which a span starts, clipped with `...` where it is long.
    pub(crate) fn excerpt(&self, span: Span) -> Excerpt {
        // No character is longer than four bytes, so this much always holds more than is shown.
        const REACH: usize = 8 * CONTEXT + 8;
        let bytes = self.text.bytes;
        let line_end = |from: usize| {
            let far = bytes.len().min(from + REACH);
            memchr2(b'\n', b'\r', &bytes[from..far]).map_or(far, |at| from + at)
        };
        let near = span.start().saturating_sub(REACH);
        let start =
            memrchr2(b'\n', b'\r', &bytes[near..span.start()]).map_or(near, |at| near + at + 1);
        let subject_end = span.end().min(line_end(span.start()));
        let letters = |from: usize, to: usize| -> Vec<char> {
            let each = std::iter::successors(
                self.text.char_at(from).filter(|_| from < to),
                |&(_, next)| self.text.char_at(next).filter(|_| next < to),
            );
            each.map(|(letter, _)| letter)
                .filter(|&letter| letter != BYTE_ORDER_MARK)
                .collect()
        };
        let (before, subject) = (
            letters(start, span.start()),
            letters(span.start(), subject_end),
        );
        let after = letters(subject_end, line_end(subject_end));

        let head = |letters: &[char], most: usize| {
            letters.iter().take(most).collect::<String>()
                + if letters.len() > most { "..." } else { "" }
        };
        let room_before = (2 * CONTEXT).saturating_sub(after.len()).max(CONTEXT);
        let room_after = (2 * CONTEXT).saturating_sub(before.len()).max(CONTEXT);
        let hidden = before.len().saturating_sub(room_before);
        Excerpt {
            before: if hidden > 0 { "..." } else { "" }
                .chars()
                .chain(before[hidden..].iter().copied())
                .collect(),
            subject: head(&subject, 2 * CONTEXT),
            after: if subject.len() > 2 * CONTEXT {
                String::new()
            } else {
                head(&after, room_after)
            },
        }
    }
}
