//! Counts the values of a game that were asked for and not understood.

use std::cell::Cell;

use super::text::Span;

#[derive(Default)]
pub(crate) struct Unread {
    comments: Cell<u32>,
    /// The end of the last comment that was counted, since one may be read several times.
    counted_to: Cell<usize>,
    has_time_control: Cell<bool>,
}

impl Unread {
    pub(super) fn add_comment(&self, comment: Span) {
        if comment.end() > self.counted_to.get() {
            self.counted_to.set(comment.end());
            self.comments.update(|count| count + 1);
        }
    }

    pub(super) fn add_time_control(&self) {
        self.has_time_control.set(true);
    }

    /// How many comments seem to hold a clock or a score in an unknown form.
    pub(crate) fn comments(&self) -> u32 {
        self.comments.get()
    }

    pub(crate) fn has_time_control(&self) -> bool {
        self.has_time_control.get()
    }
}
