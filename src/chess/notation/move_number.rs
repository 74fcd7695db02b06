//! Writes move numbers.

use std::fmt;

use super::short_text::ShortText;
use crate::chess::Color;

/// The table behind [`MoveNumber::before_white`].
static BEFORE_WHITE: [ShortText<8>; 256] = {
    let mut texts = [ShortText::EMPTY; 256];
    let mut number = 0;
    while number < texts.len() {
        texts[number].push_small_number(number as u8);
        texts[number].push(b'.');
        texts[number].push(b' ');
        number += 1;
    }
    texts
};

/// What stands before a move: `14.` for White and `14...` for Black.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumber {
    pub(crate) number: u32,
    pub(crate) color: Color,
}

impl MoveNumber {
    /// The number as it stands before White's move, with its space, unless it is one that few games reach.
    #[inline(always)]
    pub(crate) fn before_white(number: u32) -> Option<&'static ShortText<8>> {
        BEFORE_WHITE.get(number as usize)
    }

    /// Appends the number to a UTF-8 buffer. It is inlined because the call would cost as much as the work.
    #[inline(always)]
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        let digit = |value: u32| b'0' + (value % 10) as u8;
        // Copying a known number of bytes needs no call to `memcpy`.
        match self.number {
            0..10 => out.extend_from_slice(&[digit(self.number), b'.']),
            10..100 => out.extend_from_slice(&[digit(self.number / 10), digit(self.number), b'.']),
            _ => {
                out.extend_from_slice(itoa::Buffer::new().format(self.number).as_bytes());
                out.push(b'.');
            }
        }
        if self.color == Color::Black {
            out.extend_from_slice(b"..");
        }
    }

    /// How many half-moves a game from the usual start has before this one.
    pub(crate) fn plies_before(self) -> usize {
        2 * (self.number as usize).saturating_sub(1) + self.color.pick(0, 1)
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.number, self.color.pick(".", "..."))
    }
}

/// Strips a move number and annotation glyphs from a word, so `1.e4!` becomes `e4`.
pub(crate) fn without_number_and_glyphs(word: &str) -> &str {
    strip_move_number(word).trim_end_matches(['!', '?'])
}

fn strip_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_digits.starts_with('.') {
        after_digits.trim_start_matches('.')
    } else {
        word
    }
}
