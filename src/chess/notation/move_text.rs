//! The text of one move, while it is put together.

use std::fmt;

use super::short_text::ShortText;

/// The longest move, a long algebraic promotion with check in Hebrew, has 11 bytes.
const CAPACITY: usize = size_of::<u128>();

/// The bytes are kept in a number, and so in registers. If they went to memory one by one, the processor would stall
/// when it copied them all at once.
#[derive(Clone, Copy)]
pub(crate) struct MoveText {
    /// The first byte is the lowest.
    bytes: u128,
    length: usize,
}

impl MoveText {
    pub(super) const EMPTY: Self = Self::new(0, 0);

    /// The text in the lowest bytes of a number. The others must be zero.
    #[inline(always)]
    pub(super) const fn new(bytes: u64, length: usize) -> Self {
        Self {
            bytes: bytes as u128,
            length,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, byte: u8) {
        self.bytes |= u128::from(byte) << (u8::BITS as usize * self.length);
        self.length += 1;
    }

    #[inline(always)]
    pub(super) fn push_str(&mut self, text: &str) {
        for byte in text.bytes() {
            self.push(byte);
        }
    }

    #[inline(always)]
    pub(crate) fn to_short_text(self) -> ShortText<CAPACITY> {
        ShortText::new(self.bytes.to_le_bytes(), self.length)
    }

    #[inline(always)]
    pub(crate) fn append_to(self, out: &mut Vec<u8>) {
        self.to_short_text().append_to(out);
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_short_text().fmt(formatter)
    }
}
