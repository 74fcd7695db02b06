//! A CSV row for each game or half-move.

use std::borrow::Cow;

use super::{HalfMove, Rows};
use crate::names::Named;
use crate::notation::Fen;
use crate::pipeline::GameRecord;
use crate::report::csv_row::{self, optional};

const GAME_COLUMNS: [&str; 10] = [
    "line",
    "status",
    "result",
    "plies",
    "ending",
    "reason",
    "evidence",
    "repetition",
    "findings",
    "fen",
];
const MOVE_COLUMNS: [&str; 11] = [
    "ply",
    "move_number",
    "side",
    "san",
    "uci",
    "fen",
    "check",
    "capture",
    "clock",
    "eval",
    "mate",
];

pub(super) fn header(rows: &Rows) -> String {
    let own: &[&str] = if rows.is_per_move {
        &MOVE_COLUMNS
    } else {
        &GAME_COLUMNS
    };
    let mut out = String::new();
    csv_row::push(
        &mut out,
        ["file", "game"].iter().chain(&rows.tag_names()).chain(own),
    );
    out
}

fn push(
    out: &mut String,
    rows: &Rows,
    record: GameRecord<'_>,
    own: impl IntoIterator<Item = String>,
) {
    let place = [
        Cow::from(&record.source.input.name),
        record.number.to_string().into(),
    ];
    csv_row::push(
        out,
        place
            .into_iter()
            .chain(rows.tag_values(record))
            .chain(own.into_iter().map(Cow::from)),
    );
}

pub(super) fn game(out: &mut String, rows: &Rows, record: GameRecord<'_>) {
    let verdict = record.verdict;
    let fields: [String; GAME_COLUMNS.len()] = [
        record.line().to_string(),
        verdict.status.to_string(),
        verdict.result.to_string(),
        verdict.moves.len().to_string(),
        verdict.ending.to_string(),
        verdict.reason.to_string(),
        verdict.evidence.to_string(),
        optional(verdict.repetition()),
        verdict
            .findings
            .iter()
            .map(|finding| finding.code.name())
            .collect::<Vec<_>>()
            .join(" "),
        optional(verdict.end.map(Fen)),
    ];
    push(out, rows, record, fields);
}

pub(super) fn half_move(
    out: &mut String,
    rows: &Rows,
    record: GameRecord<'_>,
    half_move: &HalfMove,
) {
    // Always with a decimal point, so that a reader which guesses types from the first rows guesses right.
    let decimal = |value: Option<f64>| optional(value.map(|value| format!("{value:?}")));
    let fields: [String; MOVE_COLUMNS.len()] = [
        half_move.ply.to_string(),
        half_move.move_number.to_string(),
        half_move.side.to_owned(),
        half_move.san.clone(),
        half_move.uci.clone(),
        half_move.fen.to_string(),
        half_move.check.to_string(),
        half_move.capture.to_string(),
        decimal(half_move.clock),
        decimal(half_move.eval),
        optional(half_move.mate),
    ];
    push(out, rows, record, fields);
}
