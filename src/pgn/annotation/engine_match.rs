//! The comments of engine matches, which are fields with commas between them.
//!
//! cutechess and fastchess start with `+0.57/12 0.30s`, scored for the mover, and fastchess may add
//! `tl=2.060s`. Arena and CCRL put the expected line before that, and OpenBench writes `+0.57 12/20 300 91822`.
//! TCEC has only pairs: `d=28, mt=166000, tl=7048000, wv=0.57`, scored for White.

use super::values::{Annotation, mate_distance, signed_decimal};
use crate::chess::{Color, Score};
use crate::pgn::number::{clock_time, parse_decimal, parse_number, split_at_byte};

pub(super) fn read(comment: &[u8], mover: Color, annotation: &mut Annotation) {
    // Commands such as `[%clk]` are by far the commonest comments, and are not read here.
    if comment.starts_with(b"[") {
        return;
    }
    let mut fields = comment.split(|&byte| byte == b',');
    let has_search = fields
        .next()
        .and_then(|first| read_search(first, mover, annotation))
        .is_some();

    // Prose may hold an `=` too, but not these keys.
    let has_tcec_key = || pairs(comment).any(|(key, _)| matches!(key, b"wv" | b"ev" | b"mt"));
    if has_search || has_tcec_key() {
        for (key, value) in pairs(comment) {
            read_pair(key, value, annotation);
        }
    }
}

/// Reads a score with its depth and time, or a time alone. `None` if the field is anything else.
fn read_search(field: &[u8], mover: Color, annotation: &mut Annotation) -> Option<()> {
    let mut words = after_expected_line(field)
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty());
    let first = words.next()?;
    if let Some(seconds) = seconds_with_unit(first)
        && words.clone().next().is_none()
    {
        annotation.elapsed = annotation.elapsed.or(Some(seconds));
        return Some(());
    }

    let (for_mover, depth, seconds) = match split_at_byte(first, b'/') {
        Some((score, depth)) => (
            read_score(score)?,
            parse_number(depth)?,
            read_time_after_depth(words),
        ),
        None => {
            let score = read_score(first)?;
            let (depth, _) = split_at_byte(words.next()?, b'/')?;
            (score, parse_number(depth)?, Some(read_time(words.next()?)?))
        }
    };
    if annotation.evaluation.is_none() {
        annotation.evaluation = Some(for_mover.for_side(mover));
        annotation.depth = Some(depth);
    }
    annotation.elapsed = annotation.elapsed.or(seconds);
    Some(())
}

/// Reads the time that follows `+0.57/12`. A bare number is seconds, but milliseconds if a number of nodes follows it.
fn read_time_after_depth<'a>(mut words: impl Iterator<Item = &'a [u8]>) -> Option<f64> {
    let time = words.next()?;
    let has_nodes = words
        .next()
        .is_some_and(|nodes| nodes.iter().all(u8::is_ascii_digit));
    if has_nodes && let Some(seconds) = read_time(time) {
        return Some(seconds);
    }
    seconds_with_unit(time).or_else(|| clock_time(time))
}

fn after_expected_line(field: &[u8]) -> &[u8] {
    let line_and_rest = field
        .strip_prefix(b"(")
        .and_then(|inside| split_at_byte(inside, b')'));
    line_and_rest.map_or(field, |(_, rest)| rest)
}

/// Whether a comment looks like an engine's: it starts with a signed score and goes on with a number, or has a key of a score.
pub(super) fn seems_to_hold_score(comment: &[u8]) -> bool {
    let text = after_expected_line(comment).trim_ascii_start();
    let mut words =
        text.split(|byte| byte.is_ascii_whitespace() || matches!(byte, b'/' | b'|' | b','));
    let starts_with_score =
        matches!(text, [b'+' | b'-', ..]) && words.next().and_then(read_score).is_some();
    (starts_with_score && words.any(|word| word.iter().any(u8::is_ascii_digit)))
        || pairs(comment).any(|(key, _)| matches!(key, b"wv" | b"ev" | b"eval" | b"score" | b"cp"))
}

fn pairs(comment: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let fields = comment.split(|&byte| byte == b',');
    let pairs = fields.filter_map(|field| split_at_byte(field, b'='));
    pairs.map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
}

fn read_pair(key: &[u8], value: &[u8], annotation: &mut Annotation) {
    match key {
        b"d" => annotation.depth = annotation.depth.or(parse_number(value)),
        b"mt" => annotation.elapsed = annotation.elapsed.or(read_time(value)),
        b"tl" => annotation.clock = annotation.clock.or(read_time(value)),
        b"wv" | b"ev" => annotation.evaluation = annotation.evaluation.or(read_score(value)),
        _ => {}
    }
}

/// Reads `-0.11`, `-#3`, or `+M5`, which counts half-moves. Pawns need a decimal point, so `1/2` and `24/7` are no scores.
fn read_score(text: &[u8]) -> Option<Score> {
    if let Some(half_moves) = mate_distance(text, b'M') {
        return Some(Score::mate_in((half_moves + half_moves.signum()) / 2));
    }
    if let Some(moves) = mate_distance(text, b'#') {
        return Some(Score::mate_in(moves));
    }
    signed_decimal(text)
        .filter(|_| text.contains(&b'.'))
        .map(Score::from_pawns)
}

/// Reads `2.060s`, `01:57:28` or a number of milliseconds, and returns seconds.
fn read_time(text: &[u8]) -> Option<f64> {
    if text.contains(&b':') {
        return clock_time(text);
    }
    seconds_with_unit(text).or_else(|| Some(f64::from(parse_number(text)?) / 1000.0))
}

fn seconds_with_unit(text: &[u8]) -> Option<f64> {
    parse_decimal(text.strip_suffix(b"s")?)
}
