//! Rows as a table for people. Its columns have fixed widths, so that rows print as they come.

use crate::lint::{Severity, Status};
use crate::report::rows::field::{Field, GameRows};
use crate::report::rows::format::{FormatWriter, RowFormatEntry, Rows};
use crate::report::rows::game_columns::{ENDING, FINAL_FEN, GAME, PLIES, RESULT, STATUS};
use crate::report::rows::half_move::HalfMove;
use crate::report::rows::move_columns::{FEN_AFTER, PLY, UCI};
use crate::report::rows::table_columns::{
    CLOCK_IN_WORDS, EVAL_IN_WORDS, NUMBERED_SAN, REASON_IN_WORDS,
};
use crate::report::style::Palette;
use crate::report::table::{Value, Width, join_cells};
use crate::report::walkthrough::repetition_in_words;

pub(super) const FORMAT: RowFormatEntry = RowFormatEntry {
    name: "table",
    game_fields,
    move_fields,
    new_writer: |_, style| {
        Box::new(TableRows {
            text: String::new(),
            palette: style.palette,
        })
    },
};

/// Indents a note past the column of game numbers.
const NOTE_INDENT: &str = "       ";

fn game_fields(tags: Option<&[String]>) -> Vec<Field> {
    let players = ["White", "Black"].map(String::from);
    let columns = [
        &RESULT,
        &STATUS,
        &PLIES,
        &REASON_IN_WORDS,
        &ENDING,
        &FINAL_FEN,
    ];
    let tags = Field::raw_tags(tags.unwrap_or(&players));
    Field::list(&[&GAME], tags, &columns)
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    let columns = [
        &PLY,
        &NUMBERED_SAN,
        &UCI,
        &CLOCK_IN_WORDS,
        &EVAL_IN_WORDS,
        &FEN_AFTER,
    ];
    let tags = Field::raw_tags(tags.unwrap_or_default());
    Field::list(&[&GAME], tags, &columns)
}

struct TableRows {
    text: String,
    palette: Palette,
}

impl FormatWriter for TableRows {
    fn write_header(&mut self, fields: &[Field]) {
        let cells: Vec<String> = fields
            .iter()
            .map(|field| align(heading(field), field))
            .collect();
        put!(self.text, "{}\n", self.palette.bold(join_cells(&cells)));
    }

    fn write_game(&mut self, fields: &[Field], rows: GameRows<'_>) {
        match rows.half_moves {
            None => self.write_row(fields, rows, None),
            Some(half_moves) => {
                for half_move in half_moves {
                    self.write_row(fields, rows, Some(half_move));
                }
            }
        }

        if fields.iter().any(|field| field.is(&REASON_IN_WORDS))
            && let Some(repetition) = repetition_in_words(rows.game.replay)
        {
            put!(self.text, "{NOTE_INDENT}{}\n", self.palette.dim(repetition));
        }
    }

    fn finish(self: Box<Self>) -> Rows {
        Rows::Text(self.text.into_bytes())
    }
}

impl TableRows {
    fn write_row(
        &mut self,
        fields: &[Field],
        rows: GameRows<'_>,
        half_move: Option<&HalfMove<'_>>,
    ) {
        let mut cells = Vec::new();
        for (field, game_value) in fields.iter().zip(rows.game_values) {
            let status = rows.game.verdict.status;
            cells.push(match (field.move_getter(), half_move) {
                (Some(getter), Some(half_move)) => self.cell(field, &getter.get(half_move), status),
                _ => self.cell(field, game_value, status),
            });
        }
        put!(self.text, "{}\n", join_cells(&cells));
    }

    fn cell(&self, field: &Field, value: &Value<'_>, status: Status) -> String {
        // Only programs need an accuracy in full.
        let text = match *value {
            Value::Decimal(number) if field.name().ends_with("accuracy") => {
                Value::Rounded(number, 1).for_people()
            }
            _ => value.for_people(),
        };
        let cell = align(&text, field);
        let is_status = field.is(&STATUS);
        match status {
            Status::Invalid if is_status => self.palette.severity(Severity::Error, cell),
            Status::Skipped if is_status => self.palette.severity(Severity::Warning, cell),
            _ => cell,
        }
    }
}

fn heading(field: &Field) -> &str {
    field.column().map_or(field.name(), |column| column.heading)
}

/// Pads text to its field's width. A tag's value is also truncated to it, but a column's never is.
fn align(text: &str, field: &Field) -> String {
    match field.column() {
        Some(column) => column.width.pad(text),
        None => Width::Cut(tag_width(field.name())).pad(text),
    }
}

fn tag_width(name: &str) -> usize {
    match name.to_ascii_lowercase().as_str() {
        "white" | "black" => 20,
        "event" | "site" | "opening" | "variation" | "termination" => 28,
        _ => name.len().max(10),
    }
}
