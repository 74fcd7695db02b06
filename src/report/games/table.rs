//! Games and half-moves as a table for people. Its columns have fixed widths, so that rows print as they come.

use super::{HalfMove, Rows};
use crate::judge::{Evidence, Severity, Status, Verdict};
use crate::notation::Fen;
use crate::pipeline::GameRecord;
use crate::report::align::fit;
use crate::report::csv_row::optional;

fn tag_width(name: &str) -> usize {
    match name.to_ascii_lowercase().as_str() {
        "white" | "black" => 20,
        "event" | "site" | "opening" | "variation" | "termination" => 28,
        _ => name.len().max(10),
    }
}

fn tag_cells(rows: &Rows, values: impl Iterator<Item = impl AsRef<str>>) -> String {
    rows.tag_names()
        .into_iter()
        .zip(values)
        .map(|(name, value)| fit(value.as_ref(), tag_width(name)) + "  ")
        .collect()
}

fn game_line(
    game: &str,
    tags: &str,
    status: &str,
    [result, plies, reason, ending, fen]: [&str; 5],
) -> String {
    format!("{game:>5}  {tags}{result:<7}  {status}  {plies:>5}  {reason:<29}  {ending:<21}  {fen}")
        .trim_end()
        .to_owned()
}

fn move_line(game: &str, tags: &str, [ply, played, uci, clock, eval, fen]: [&str; 6]) -> String {
    format!(
        "{game:>5}  {tags}{ply:>4}  {}  {uci:<5}  {clock:>7}  {eval:>6}  {fen}",
        fit(played, 14)
    )
}

pub(super) fn header(rows: &Rows) -> String {
    let tags = tag_cells(rows, rows.tag_names().into_iter());
    let line = match rows.is_per_move {
        true => move_line(
            "Game",
            &tags,
            ["Ply", "Move", "UCI", "Clock", "Eval", "FEN"],
        ),
        false => game_line(
            "Game",
            &tags,
            "Status ",
            ["Result", "Plies", "Reason", "Ending", "FEN"],
        ),
    };
    rows.palette.bold(line) + "\n"
}

/// The reason, never without the word for how it is known.
pub(super) fn reason(verdict: &Verdict) -> String {
    match verdict.evidence {
        Evidence::None => verdict.reason.to_string(),
        evidence => format!("{} ({evidence})", verdict.reason),
    }
}

pub(super) fn game(out: &mut String, rows: &Rows, record: GameRecord<'_>) {
    let verdict = record.verdict;
    let status = match (verdict.status, format!("{:<7}", verdict.status)) {
        (Status::Valid, status) => status,
        (Status::Invalid, status) => rows.palette.severity(Severity::Error, status),
        (Status::Skipped, status) => rows.palette.severity(Severity::Warning, status),
    };
    let (result, plies, ending) = (
        verdict.result.to_string(),
        verdict.moves.len().to_string(),
        verdict.ending.to_string(),
    );
    let (reason, fen) = (reason(verdict), optional(verdict.end.map(Fen)));
    let cells = [&result, &plies, &reason, &ending, &fen].map(String::as_str);
    put!(
        out,
        "{}\n",
        game_line(
            &record.number.to_string(),
            &tag_cells(rows, rows.tag_values(record)),
            &status,
            cells
        )
    );
    if let Some(repetition) = verdict.repetition() {
        put!(out, "{:7}{}\n", "", rows.palette.dim(repetition));
    }
}

pub(super) fn half_move(
    out: &mut String,
    rows: &Rows,
    record: GameRecord<'_>,
    half_move: &HalfMove,
) {
    let HalfMove {
        ply,
        number,
        san,
        uci,
        fen,
        ..
    } = half_move;
    let clock = half_move
        .clock
        .map(|seconds| seconds as u64)
        .map(|all| format!("{}:{:02}:{:02}", all / 3600, all / 60 % 60, all % 60));
    let eval = half_move
        .eval
        .map(|pawns| format!("{pawns:+.2}"))
        .or(half_move.mate.map(|moves| format!("#{moves}")));
    let cells = [
        &ply.to_string(),
        &format!("{number} {san}"),
        uci,
        &optional(clock),
        &optional(eval),
        &fen.to_string(),
    ];
    put!(
        out,
        "{}\n",
        move_line(
            &record.number.to_string(),
            &tag_cells(rows, rows.tag_values(record)),
            cells.map(String::as_str)
        )
    );
}
