//! The comments of engine matches, which are fields with commas between them.
//!
//! cutechess and fastchess start with `+0.57/12 0.30s`, scored for the mover, and fastchess may add
//! `tl=2.060s`. TCEC has only pairs: `d=28, mt=166000, tl=7048000, wv=0.57`, scored for White.

use super::values::{Annotation, Evaluation, clock_time, signed_decimal, split_sign};
use crate::chess::Color;
use crate::pgn::number::{parse_decimal, parse_number, split_at_byte};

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
    let has_tcec_key = || pairs(comment).any(|(key, _)| matches!(key, b"wv" | b"mt"));
    if has_search || has_tcec_key() {
        for (key, value) in pairs(comment) {
            read_pair(key, value, annotation);
        }
    }
}

/// Reads `+0.57/12 0.30s`, or either half alone. `None` if the field is anything else.
fn read_search(field: &[u8], mover: Color, annotation: &mut Annotation) -> Option<()> {
    let mut words = field
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty());
    let first = words.next()?;
    let Some((score, depth)) = split_at_byte(first, b'/') else {
        let seconds = seconds_with_unit(first).filter(|_| words.next().is_none())?;
        annotation.elapsed = annotation.elapsed.or(Some(seconds));
        return Some(());
    };

    let depth = parse_number(depth)?;
    let for_mover = read_score(score)?;
    if annotation.evaluation.is_none() {
        annotation.evaluation = Some(mover.pick(for_mover, for_mover.for_other_side()));
        annotation.depth = Some(depth);
    }
    let seconds = words.next().and_then(seconds_with_unit);
    annotation.elapsed = annotation.elapsed.or(seconds);
    Some(())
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
        b"wv" => annotation.evaluation = annotation.evaluation.or(read_score(value)),
        _ => {}
    }
}

/// Reads `-0.11`, or `+M5`, which counts half-moves. Pawns need a decimal point, so `1/2` and `24/7` are no scores.
fn read_score(text: &[u8]) -> Option<Evaluation> {
    let (is_negative, size) = split_sign(text);
    let Some(half_moves) = size.strip_prefix(b"M") else {
        let pawns = signed_decimal(text).filter(|_| text.contains(&b'.'))?;
        return Some(Evaluation::Pawns(pawns));
    };
    let moves = i32::try_from(parse_number(half_moves)?.div_ceil(2)).ok()?;
    Some(Evaluation::Mate(if is_negative { -moves } else { moves }))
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
