//! Joins the items of one output, so that no game runs into the next.
//!
//! Items that were adjacent in the input are joined unchanged. Others get a blank line between them, without which
//! some readers lose the tags of the second.

use super::output_item::{OutputItem, RecordIndex};
use super::seam::{Edges, End, Start};
use crate::base::{Named, Result};
use crate::pgn::{TRUNCATION_MARK, Text, line_end_in};
use crate::report::Print;

/// How much text is buffered before it is written.
const CHUNK_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Joiner {
    /// Text that is ready to be written.
    ready: Vec<u8>,
    last: Option<Copied>,
    /// The white space at the end of the last item. It is held back, since a result goes before it.
    space: Vec<u8>,
}

/// An item that was copied from the input.
#[derive(Clone, Copy)]
struct Copied {
    place: RecordIndex,
    edges: Edges,
    line_end: &'static [u8],
}

impl Joiner {
    pub(super) fn push(&mut self, entry: &OutputItem<'_>) {
        let Some(edges) = entry.edges else {
            self.end();
            return self.ready.extend_from_slice(entry.text);
        };
        let next = Copied {
            place: entry.place,
            edges,
            line_end: line_end_in(entry.text).as_bytes(),
        };
        match self.last {
            Some(last) if !last.was_followed_by(next) => self.separate(last, next),
            _ => self.end(),
        }

        let (content, space) = entry.text.split_at(entry.text.trim_ascii_end().len());
        self.ready.extend_from_slice(content);
        self.space.extend_from_slice(space);
        self.last = Some(next);
    }

    /// Marks the end of the output, which releases the white space that was held back.
    pub(super) fn end(&mut self) {
        self.ready.append(&mut self.space);
        self.last = None;
    }

    pub(super) fn is_full(&self) -> bool {
        self.ready.len() >= CHUNK_BYTES
    }

    /// Passes the text that is ready to `write`, and clears it.
    pub(super) fn drain(&mut self, write: Print<'_>) -> Result<()> {
        let outcome = write(&self.ready);
        self.ready.clear();
        outcome
    }

    fn separate(&mut self, last: Copied, next: Copied) {
        self.close(last, next.edges.start);
        let present = Text::new(&self.space).count_line_ends(0..self.space.len());

        self.ready.append(&mut self.space);
        for _ in present..2 {
            self.ready.extend_from_slice(last.line_end);
        }
    }

    /// Adds a closing brace or a result to the last item, if it would otherwise absorb the start of the next. A
    /// truncated game gets a mark, if it would then look whole.
    fn close(&mut self, last: Copied, next: Start) {
        if last.edges.ends_in_open_comment {
            if next == Start::SeveralTags {
                return;
            }
            self.ready.push(b'}');
        }
        let is_cut_in_comment =
            last.edges.ends_in_open_comment && matches!(last.edges.end, End::Moves(_));
        if is_cut_in_comment || last.edges.ends_abruptly {
            self.ready.extend_from_slice(last.line_end);
            self.ready.extend_from_slice(TRUNCATION_MARK.as_bytes());
        }

        // The result gets a line of its own, as the last line may end in a `;` comment.
        let (line_ends, result) = match last.edges.end {
            End::Tags(result) => (2, result),
            End::Moves(result) if next == Start::Other => (1, result),
            End::Moves(_) | End::Result | End::Prose => return,
        };
        self.ready.extend(last.line_end.repeat(line_ends));
        self.ready.extend_from_slice(result.name().as_bytes());
    }
}

impl Copied {
    fn was_followed_by(self, next: Self) -> bool {
        self.place.input == next.place.input && self.place.record + 1 == next.place.record
    }
}
