//! What the formats with a line for each row have in common.
//!
//! The cells of a game are written once, and copied into the row of each of its moves. The plain cells of
//! moves are written a column at a time, since dispatching on a column costs more than writing most cells.

use super::column::MoveGetter;
use super::field::{Field, GameRows};
use super::format::{FormatWriter, Rows};
use super::half_move::HalfMove;
use crate::report::table::{Line, Value, ValueWriter};

/// How many rows are prepared at once. This many lines stay in the fastest cache.
const ROWS_AT_A_TIME: usize = 64;

/// A format with a line for each row. Each cell ends in a comma, and `index` is the index of its field.
pub(super) trait LineFormat: Send {
    /// What comes before a row's first cell.
    const OPENING: &[u8];

    fn write_header(&mut self, _fields: &[Field], _out: &mut Vec<u8>) {}

    /// Adds a cell of a plain kind to each line. `write_values` adds its values, and nothing for a null.
    fn write_plain_cells(
        &self,
        index: usize,
        lines: &mut [Line],
        write_values: impl FnOnce(&mut [Line]),
    );

    /// Appends a cell of a kind that is not plain, escaping it as needed.
    fn write_escaped_cell(&mut self, index: usize, value: &Value<'_>, out: &mut Vec<u8>);

    /// Ends the row that starts at `row_start`. Its last comma has already been removed.
    fn end_row(row_start: usize, out: &mut Vec<u8>);
}

pub(super) struct TextRows<F> {
    format: F,
    parts: Vec<RowPart>,
    values: ValueWriter,
    out: Vec<u8>,
}

/// Neighbouring fields that are written in the same way, by their indices.
enum RowPart {
    OfGame {
        fields: Vec<usize>,
        /// The cells of these fields for the current game.
        text: Vec<u8>,
    },
    Plain {
        columns: Vec<(usize, &'static dyn MoveGetter)>,
        /// The cells of these columns, in a line for each of the current rows.
        lines: Vec<Line>,
    },
    Escaped(usize, &'static dyn MoveGetter),
}

fn parts_of(fields: &[Field]) -> Vec<RowPart> {
    let mut parts = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        match (field.move_getter(), parts.last_mut()) {
            (None, Some(RowPart::OfGame { fields, .. })) => fields.push(index),
            (None, _) => parts.push(RowPart::OfGame {
                fields: vec![index],
                text: Vec::new(),
            }),
            (Some(getter), _) if !field.kind().is_plain() => {
                parts.push(RowPart::Escaped(index, getter));
            }
            (Some(getter), Some(RowPart::Plain { columns, .. })) => columns.push((index, getter)),
            (Some(getter), _) => parts.push(RowPart::Plain {
                columns: vec![(index, getter)],
                lines: Vec::new(),
            }),
        }
    }
    parts
}

impl<F: LineFormat> TextRows<F> {
    pub(super) fn new(format: F, fields: &[Field]) -> Self {
        Self {
            format,
            parts: parts_of(fields),
            values: ValueWriter::default(),
            out: Vec::new(),
        }
    }

    fn prepare_game_cells(&mut self, all_fields: &[Field], game_values: &[Value<'_>]) {
        let mut line = [Line::EMPTY];
        for part in &mut self.parts {
            let RowPart::OfGame { fields, text } = part else {
                continue;
            };
            text.clear();
            for &index in &*fields {
                let value = &game_values[index];
                if all_fields[index].kind().is_plain() {
                    line[0].clear();
                    let write_value =
                        |line: &mut [Line]| self.values.write_plain(value, &mut line[0]);
                    self.format.write_plain_cells(index, &mut line, write_value);
                    text.extend_from_slice(line[0].as_bytes());
                } else {
                    self.format.write_escaped_cell(index, value, text);
                }
            }
        }
    }

    fn prepare_plain_cells(&mut self, half_moves: &[HalfMove<'_>]) {
        for part in &mut self.parts {
            let RowPart::Plain { columns, lines } = part else {
                continue;
            };
            if lines.len() < half_moves.len() {
                lines.resize(half_moves.len(), Line::EMPTY);
            }
            let lines = &mut lines[..half_moves.len()];
            lines.iter_mut().for_each(Line::clear);
            for &(index, getter) in &*columns {
                let write_values =
                    |lines: &mut [Line]| getter.write_each(half_moves, &mut self.values, lines);
                self.format.write_plain_cells(index, lines, write_values);
            }
        }
    }

    /// Joins the parts into one row. A game's own row has no half-moves, and no part that needs one.
    fn write_row(&mut self, half_moves: &[HalfMove<'_>], row: usize) {
        let out = &mut self.out;
        let row_start = out.len();
        out.extend_from_slice(F::OPENING);
        for part in &self.parts {
            match part {
                RowPart::OfGame { text, .. } => out.extend_from_slice(text),
                RowPart::Plain { lines, .. } => out.extend_from_slice(lines[row].as_bytes()),
                RowPart::Escaped(index, getter) => {
                    let value = getter.get(&half_moves[row]);
                    value.consume(|value| self.format.write_escaped_cell(*index, value, out));
                }
            }
        }
        out.pop();
        F::end_row(row_start, out);
    }
}

impl<F: LineFormat> FormatWriter for TextRows<F> {
    fn write_header(&mut self, fields: &[Field]) {
        self.format.write_header(fields, &mut self.out);
    }

    fn write_game(&mut self, fields: &[Field], rows: GameRows<'_>) {
        self.prepare_game_cells(fields, rows.game_values);
        let Some(half_moves) = rows.half_moves else {
            return self.write_row(&[], 0);
        };
        for some in half_moves.chunks(ROWS_AT_A_TIME) {
            self.prepare_plain_cells(some);
            for row in 0..some.len() {
                self.write_row(some, row);
            }
        }
    }

    fn finish(self: Box<Self>) -> Rows {
        Rows::Text(self.out)
    }
}
