//! Text of a bounded length, such as a FEN or a row, while it is put together.

use std::fmt;

/// The digits of 0 to 255, which covers most move numbers and counters.
static SMALL_NUMBERS: [ShortText<4>; 256] = {
    let mut numbers = [ShortText::EMPTY; 256];
    let mut number = 0;
    while number < numbers.len() {
        numbers[number].push_small_number(number as u8);
        number += 1;
    }
    numbers
};

/// A text buffer of fixed capacity. Unlike a vector's, its length stays in a register, so that no byte waits
/// for the one before. That holds only if every method is inlined.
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

    /// The text in the first `length` of these bytes.
    #[inline(always)]
    pub(super) fn new(bytes: [u8; CAPACITY], length: usize) -> Self {
        Self { bytes, length }
    }

    #[inline(always)]
    pub(crate) const fn push(&mut self, byte: u8) {
        self.push_if(byte, true);
    }

    /// Appends a byte if `is_wanted`, without a branch that the processor could not predict.
    #[inline(always)]
    pub(super) const fn push_if(&mut self, byte: u8, is_wanted: bool) {
        self.bytes[self.length] = byte;
        self.length += is_wanted as usize;
    }

    #[inline(always)]
    pub(crate) fn push_bytes(&mut self, bytes: &[u8]) {
        self.bytes[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }

    /// Appends another text. It needs room for the other's whole capacity, since a fixed-size copy needs no call.
    #[inline(always)]
    pub(crate) fn push_text<const OTHER: usize>(&mut self, text: &ShortText<OTHER>) {
        self.bytes[self.length..][..OTHER].copy_from_slice(&text.bytes);
        self.length += text.length;
    }

    /// Removes this many bytes from the end.
    #[inline(always)]
    pub(crate) fn take_back(&mut self, bytes: usize) {
        self.length -= bytes;
    }

    pub(crate) fn clear(&mut self) {
        self.length = 0;
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub(super) const fn push_small_number(&mut self, number: u8) {
        self.push_if(b'0' + number / 100, number >= 100);
        self.push_if(b'0' + number / 10 % 10, number >= 10);
        self.push(b'0' + number % 10);
    }

    #[inline(always)]
    pub(crate) fn push_number(&mut self, number: u32) {
        match SMALL_NUMBERS.get(number as usize) {
            Some(digits) => self.push_text(digits),
            None => self.push_bytes(itoa::Buffer::new().format(number).as_bytes()),
        }
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, index: usize, byte: u8) {
        debug_assert!(index < CAPACITY);
        // The remainder avoids a bounds check.
        self.bytes[index % CAPACITY] = byte;
    }

    pub(crate) const fn len(&self) -> usize {
        self.length
    }

    /// Writes the text at the start of `room`, which must hold the whole capacity.
    #[inline(always)]
    pub(crate) fn copy_to(&self, room: &mut [u8]) {
        room[..CAPACITY].copy_from_slice(&self.bytes);
    }

    /// Appends the text to `out`. A fixed-size copy needs no call, so it copies the whole buffer and truncates.
    #[inline(always)]
    pub(crate) fn append_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        out.extend_from_slice(&self.bytes);
        out.truncate(end);
    }
}

impl<const CAPACITY: usize> fmt::Display for ShortText<CAPACITY> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(self.as_bytes()))
    }
}
