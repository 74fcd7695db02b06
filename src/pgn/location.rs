//! From offsets in a batch to lines and columns in its file.

use std::cell::Cell;
use std::ops::Range;

use memchr::memrchr2;

use super::text::Text;

/// The byte order mark, which does not count as a column.
pub(crate) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A line and a column in a file, both counted from 1. Columns count characters, not bytes.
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
pub(crate) struct Extent {
    line_ends: u64,
    /// Characters after the last line end.
    columns: u64,
}

impl Extent {
    pub(crate) fn of(text: Text<'_>, range: Range<usize>) -> Self {
        let last_line = match memrchr2(b'\n', b'\r', &text.bytes[range.clone()]) {
            Some(line_end) => range.start + line_end + 1,
            None => range.start,
        };
        Self {
            line_ends: text.count_line_ends(range.start..last_line) as u64,
            columns: count_columns(&text.bytes[last_line..range.end]),
        }
    }

    pub(crate) fn after(self, start: Location) -> Location {
        let first_column = if self.line_ends == 0 { start.column } else { 1 };
        Location {
            line: start.line + self.line_ends,
            column: first_column + self.columns,
        }
    }
}

fn count_columns(bytes: &[u8]) -> u64 {
    let mut columns = 0;
    for chunk in bytes.utf8_chunks() {
        columns += chunk.valid().chars().count();
        columns -= chunk.valid().matches(BYTE_ORDER_MARK).count();
        columns += chunk.invalid().len();
    }
    columns as u64
}

/// Locates offsets in one batch of text.
pub(crate) struct LineCounter<'a> {
    text: Text<'a>,
    start: Location,
    /// The last offset located. Offsets come nearly in order, so counting on from it keeps the work linear.
    last_answer: Cell<(usize, Location)>,
}

impl<'a> LineCounter<'a> {
    /// Creates a counter for a text that begins at `start` in its file.
    pub(crate) fn new(text: Text<'a>, start: Location) -> Self {
        Self {
            text,
            start,
            last_answer: Cell::new((0, start)),
        }
    }

    pub(crate) fn locate(&self, offset: usize) -> Location {
        let (known_offset, known) = self.last_answer.get();
        let location = if offset >= known_offset {
            Extent::of(self.text, known_offset..offset).after(known)
        } else {
            self.count_back(offset..known_offset, known)
        };
        self.last_answer.set((offset, location));
        location
    }

    /// The location of a range's start, from that of its end.
    fn count_back(&self, range: Range<usize>, end: Location) -> Location {
        let extent = Extent::of(self.text, range.clone());
        let column = if extent.line_ends == 0 {
            end.column.saturating_sub(extent.columns).max(1)
        } else {
            self.column(range.start)
        };
        Location {
            line: end.line - extent.line_ends,
            column,
        }
    }

    fn column(&self, offset: usize) -> u64 {
        let before = &self.text.bytes[..offset];
        match memrchr2(b'\n', b'\r', before) {
            Some(line_end) => 1 + count_columns(&before[line_end + 1..]),
            None => self.start.column + count_columns(before),
        }
    }
}
