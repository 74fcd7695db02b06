//! The values that comments give.

use crate::chess::Score;
use crate::pgn::number::{parse_decimal, parse_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Annotation {
    /// The seconds that the mover has left.
    pub(crate) clock: Option<f64>,
    /// The seconds that the move is stated to have taken.
    pub(crate) elapsed: Option<f64>,
    pub(crate) evaluation: Option<Score>,
    /// The depth of the engine's search, in half-moves.
    pub(crate) depth: Option<u32>,
    /// Whether the evaluation is that of an `%eval`, and not what an engine thought of its own move.
    pub(super) is_analysis: bool,
    /// Whether the clock has two parts, which may be hours and minutes.
    pub(super) has_short_clock: bool,
}

impl Annotation {
    pub(crate) const NONE: Self = Self {
        clock: None,
        elapsed: None,
        evaluation: None,
        depth: None,
        is_analysis: false,
        has_short_clock: false,
    };

    /// The evaluation by which the move may be judged.
    pub(crate) fn analysis(&self) -> Option<Score> {
        self.evaluation.filter(|_| self.is_analysis)
    }
}

/// The command that gives a score in a comment.
pub(crate) fn eval_command(score: Score) -> String {
    format!("[%eval {}]", score.to_string().trim_start_matches('+'))
}

/// Reads a decimal with an optional sign, such as `+0.17`, `-3` or `2.5`.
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

/// Splits off a leading `+` or `-`: whether the number is negative, and the rest.
pub(super) fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, text),
    }
}

/// Reads the distance of `#3`, `#-3` or `-#3`, with `mark` in the place of `#`.
pub(super) fn mate_distance(text: &[u8], mark: u8) -> Option<i32> {
    let (is_negative, rest) = split_sign(text);
    let distance = signed_number(rest.strip_prefix(&[mark])?)?;
    Some(if is_negative {
        -distance.abs()
    } else {
        distance
    })
}

/// Writes seconds as a clock shows them, such as `1:30:00`.
pub(crate) fn clock_face(seconds: f64) -> String {
    let seconds = seconds as u64;
    let minutes = seconds / 60;
    format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60)
}
