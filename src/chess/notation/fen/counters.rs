//! The last two fields of a FEN, which may be missing or give way to EPD operations.

use super::fields::{FenField, FenFields, FenProblem};
use super::placement::is_board_like;
use crate::chess::notation::epd::read_operations;

/// No game comes near this many moves, so a larger counter is a mistake.
pub(crate) const MAX_COUNTER: u32 = 1_000_000;

#[derive(Default)]
pub(super) struct Counters {
    pub(super) halfmove_clock: Option<u32>,
    pub(super) move_number: Option<u32>,
    /// How many bytes follow the last field.
    pub(super) rest_len: usize,
}

#[inline(always)]
pub(super) fn read_counters(fields: &mut FenFields<'_>) -> Result<Counters, FenProblem> {
    let rest = fields.rest();
    let halfmove_clock = read_counter(fields.next(), "halfmove clock")?;
    if halfmove_clock.is_none() {
        return Ok(counters_in_operations(rest));
    }

    let after_clock = fields.rest();
    let move_number = read_counter(fields.next(), "move number")?;
    let rest = if move_number.is_some() {
        fields.rest()
    } else {
        after_clock
    };
    if move_number.is_some()
        && let Some(field) = fields.next()
    {
        reject_stray_text(field)?;
    }
    Ok(Counters {
        halfmove_clock,
        move_number,
        rest_len: rest.len(),
    })
}

/// Reads the counters from the EPD operations `hmvc` and `fmvn`.
fn counters_in_operations(operations: &str) -> Counters {
    let mut counters = Counters {
        rest_len: operations.len(),
        ..Counters::default()
    };
    if !operations.contains("hmvc") && !operations.contains("fmvn") {
        return counters;
    }
    for operation in read_operations(operations) {
        let counter = match operation.operands[..] {
            [operand] => operand
                .text
                .parse()
                .ok()
                .filter(|&counter| counter <= MAX_COUNTER),
            _ => None,
        };
        match operation.opcode.text {
            "hmvc" => counters.halfmove_clock = counter,
            "fmvn" => counters.move_number = counter,
            _ => {}
        }
    }
    counters
}

/// Reads one counter. `None` where the FEN ends or an EPD operation such as `bm` begins.
#[inline(always)]
fn read_counter(field: Option<FenField<'_>>, name: &str) -> Result<Option<u32>, FenProblem> {
    let Some(field) = field else {
        return Ok(None);
    };
    if let Ok(counter @ ..=MAX_COUNTER) = field.text.parse() {
        return Ok(Some(counter));
    }

    reject_stray_text(field)?;
    if field.is_dash() || is_opcode(field.text) {
        return Ok(None);
    }
    let message = format!(
        "the {name} is `{}`, but must be from 0 to {MAX_COUNTER}",
        field.quote()
    );
    Err(field.problem(message))
}

/// Rejects a move list or a second FEN, which would be lost unnoticed. Other text after a FEN is skipped.
fn reject_stray_text(field: FenField<'_>) -> Result<(), FenProblem> {
    if field.text == "moves" {
        return Err(field.problem(
            "moves cannot follow a FEN here; `chesstool position --format fen` plays them",
        ));
    }
    if is_board_like(field.text) {
        return Err(field.problem("a second FEN starts on this line"));
    }
    Ok(())
}

/// Whether a word is an opcode such as `bm`, `c0` or `D1`, rather than a counter with a letter typed for a digit.
fn is_opcode(word: &str) -> bool {
    match word.as_bytes() {
        [b'c' | b'v' | b'D', b'0'..=b'9', ..] => true,
        [first, second, ..] => first.is_ascii_alphabetic() && second.is_ascii_alphabetic(),
        _ => false,
    }
}
