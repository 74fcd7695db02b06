//! A move, a number or a part of a FEN while it is put together.

use std::fmt;

/// The longest move, a long algebraic promotion with check in Hebrew, has 11 bytes.
pub(crate) type MoveText = ShortText<16>;

/// Unlike a vector's, its length stays in a register, so that each byte need not wait for the one before.
/// That takes every method being inlined.
#[derive(Clone, Copy)]
pub(crate) struct ShortText<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl<const CAPACITY: usize> ShortText<CAPACITY> {
    pub(crate) const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        length: 0,
    };

    #[inline(always)]
    pub(super) const fn push(&mut self, byte: u8) {
        self.push_if(byte, true);
    }

    /// Spares a branch that the processor could not predict.
    #[inline(always)]
    pub(super) const fn push_if(&mut self, byte: u8, is_wanted: bool) {
        self.set(self.length, byte);
        self.length += is_wanted as usize;
    }

    #[inline(always)]
    pub(super) fn push_str(&mut self, text: &str) {
        for byte in text.bytes() {
            self.push(byte);
        }
    }

    #[inline(always)]
    pub(crate) fn push_number(&mut self, number: u32) {
        if number >= 1000 {
            return self.push_str(itoa::Buffer::new().format(number));
        }
        let digit = |value: u32| b'0' + (value % 10) as u8;
        self.push_if(digit(number / 100), number >= 100);
        self.push_if(digit(number / 10), number >= 10);
        self.push(digit(number));
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, index: usize, byte: u8) {
        debug_assert!(index < CAPACITY);
        // The remainder spares a check of the bounds.
        self.bytes[index % CAPACITY] = byte;
    }

    pub(super) const fn len(&self) -> usize {
        self.length
    }

    /// Copying a known number of bytes takes no call, so all are copied and the spare ones taken back.
    #[inline(always)]
    pub(crate) fn append_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        out.extend_from_slice(&self.bytes);
        out.truncate(end);
    }
}

impl<const CAPACITY: usize> fmt::Display for ShortText<CAPACITY> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.bytes[..self.length]))
    }
}
