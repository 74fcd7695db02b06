//! Whole numbers in tags and movetext.

/// More digits than this might not fit a `u32`.
pub(super) const MAX_DIGITS: usize = 9;

/// Reads digits alone, with any spaces around them. Tags are bytes until someone needs their text.
pub(super) fn parse_number(text: &[u8]) -> Option<u32> {
    let digits = text.trim_ascii();
    if digits.is_empty() || digits.len() > MAX_DIGITS {
        return None;
    }

    let mut number = 0;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        number = number * 10 + u32::from(digit - b'0');
    }
    Some(number)
}
