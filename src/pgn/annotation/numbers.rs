//! Times and scores as comments write them.

use super::values::round_to_milliseconds;
use crate::pgn::number::{parse_decimal, parse_number};

/// `1:30:00`, `5:00` or `0:00:09.7`, in seconds.
pub(super) fn clock_time(text: &[u8]) -> Option<f64> {
    let mut seconds = 0.0;
    for part in text.split(|&byte| byte == b':') {
        seconds = seconds * 60.0 + parse_decimal(part)?;
    }
    Some(round_to_milliseconds(seconds)).filter(|seconds| seconds.is_finite())
}

/// `+0.17`, `-3` or `2.5`.
pub(super) fn signed_decimal(text: &[u8]) -> Option<f64> {
    let (is_negative, digits) = split_sign(text);
    let size = parse_decimal(digits)?;
    Some(if is_negative { 0.0 - size } else { size })
}

pub(super) fn signed_number(text: &[u8]) -> Option<i32> {
    let (is_negative, digits) = split_sign(text);
    let size = i32::try_from(parse_number(digits)?).ok()?;
    Some(if is_negative { -size } else { size })
}

/// Whether it starts with a minus, and what follows any sign.
pub(super) fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, text),
    }
}
