//! Rows as a table for people. Its columns have fixed widths, so that rows print as they come.

use crate::lint::{Severity, Status};
use crate::report::align::fit;
use crate::report::ending::repetition_in_words;
use crate::report::palette::Palette;
use crate::report::rows::column::{Row, Width};
use crate::report::rows::columns::{
    CLOCK_IN_WORDS, ENDING, EVAL_IN_WORDS, FEN_AFTER, FINAL_FEN, GAME, NUMBERED_SAN, PLIES, PLY,
    REASON_IN_WORDS, RESULT, STATUS, UCI,
};
use crate::report::rows::format::{Field, Format, FormatWriter};

pub(super) const FORMAT: Format = Format {
    name: "table",
    game_fields,
    move_fields,
    new_writer: |palette| {
        Box::new(Table {
            text: String::new(),
            palette,
        })
    },
};

const GAP: &str = "  ";
/// Past the column of game numbers.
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
    Field::list(&[&GAME], tags.unwrap_or(&players), &columns)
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
    Field::list(&[&GAME], tags.unwrap_or_default(), &columns)
}

struct Table {
    text: String,
    palette: Palette,
}

impl FormatWriter for Table {
    fn write_header(&mut self, fields: &[Field]) {
        let cells: Vec<String> = fields
            .iter()
            .map(|field| align(heading(field), field))
            .collect();
        put!(
            self.text,
            "{}\n",
            self.palette.bold(cells.join(GAP).trim_end())
        );
    }

    fn write_row(&mut self, fields: &[Field], row: Row<'_>) {
        let cells: Vec<String> = fields.iter().map(|field| self.cell(field, row)).collect();
        put!(self.text, "{}\n", cells.join(GAP).trim_end());

        if row.half_move.is_none()
            && let Some(repetition) = repetition_in_words(row.game.replay)
        {
            put!(self.text, "{NOTE_INDENT}{}\n", self.palette.dim(repetition));
        }
    }

    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}

impl Table {
    fn cell(&self, field: &Field, row: Row<'_>) -> String {
        let cell = align(&field.value_in(row).to_string(), field);
        let is_status = matches!(field, Field::Column(column) if column.name == STATUS.name);
        match row.game.verdict.status {
            Status::Invalid if is_status => self.palette.severity(Severity::Error, cell),
            Status::Skipped if is_status => self.palette.severity(Severity::Warning, cell),
            _ => cell,
        }
    }
}

fn heading(field: &Field) -> &str {
    match field {
        Field::Column(column) => column.heading,
        other => other.name(),
    }
}

/// Text from the input is cut to its width. Our own words and numbers never are.
fn align(text: &str, field: &Field) -> String {
    let Field::Column(column) = field else {
        return fit(text, tag_width(field.name()));
    };
    match column.width {
        Width::Left(width) => format!("{text:<width$}"),
        Width::Right(width) => format!("{text:>width$}"),
        Width::Free => text.to_owned(),
    }
}

fn tag_width(name: &str) -> usize {
    match name.to_ascii_lowercase().as_str() {
        "white" | "black" => 20,
        "event" | "site" | "opening" | "variation" | "termination" => 28,
        _ => name.len().max(10),
    }
}
