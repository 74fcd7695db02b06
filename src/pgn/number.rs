//! Numbers in tags, movetext and comments.

/// More digits than this might not fit a `u32`.
pub(super) const MAX_DIGITS: usize = 9;

/// Parses an unsigned integer with any spaces around it. It takes bytes, so that tags need no decoding.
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

/// Parses a decimal such as `12` or `0.25`, with any spaces around it, and with no sign or exponent.
pub(super) fn parse_decimal(text: &[u8]) -> Option<f64> {
    let text = text.trim_ascii();
    if let Some(whole) = parse_number(text) {
        return Some(whole.into());
    }
    let is_plain = text
        .iter()
        .all(|&byte| byte.is_ascii_digit() || byte == b'.');
    let number: f64 = str::from_utf8(text).ok()?.parse().ok()?;
    (is_plain && number.is_finite()).then_some(number)
}

/// Splits the text at the first `separator`, which neither part includes.
pub(super) fn split_at_byte(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Reads `1:30:00`, `5:00` or `0:00:09.7`, and returns seconds.
pub(crate) fn clock_time(text: &[u8]) -> Option<f64> {
    let mut seconds = 0.0;
    for part in text.split(|&byte| byte == b':') {
        seconds = seconds * 60.0 + parse_decimal(part)?;
    }
    Some(round_to_milliseconds(seconds)).filter(|seconds| seconds.is_finite())
}

/// Rounds to the millisecond, which removes floating-point error, and turns -0.0 into 0.0.
pub(crate) fn round_to_milliseconds(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0 + 0.0
}
