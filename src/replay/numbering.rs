//! Checks the move numbers of a line against its moves.

use crate::chess::MoveNumber;

#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    /// How far the written numbers are ahead of the true ones.
    offset: u32,
}

impl Numbering {
    /// Whether a written number goes on from those before it.
    #[inline(always)]
    pub(super) fn is_in_step(self, due: MoveNumber, number: u32, is_black: bool) -> bool {
        // One dot before Black's move is common and harmless. Three before White's mean that a move is missing.
        (number.wrapping_sub(self.offset) == due.number) & due.color.pick(!is_black, true)
    }

    /// The number that was expected, if another is written. One slip is noted once, whether the later
    /// numbers follow it or come right again.
    pub(super) fn check(&mut self, due: MoveNumber, number: u32, is_black: bool) -> Option<u32> {
        if self.is_in_step(due, number, is_black) {
            return None;
        }
        let expected = due.number.wrapping_add(self.offset);
        self.offset = number.wrapping_sub(due.number);
        let is_true = Self::default().is_in_step(due, number, is_black);
        (!is_true).then_some(expected)
    }
}
