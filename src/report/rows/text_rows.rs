//! What the formats with a line for each row have in common. The cells of a game are written once, and
//! copied into the row of each of its moves.

use super::column::MoveGetter;
use super::field::{Field, Row};
use super::format::{FormatWriter, Rows};
use super::kind::Kind;
use super::value::{Value, ValueWriter};

/// Its cells end in a comma. Each is told the index of its field.
pub(super) trait LineFormat: Send {
    /// What comes before a row's first cell.
    const OPENING: &[u8];

    fn write_header(&mut self, _fields: &[Field], _out: &mut Vec<u8>) {}

    /// For a kind that needs no escapes. `write_value` writes nothing for a null.
    fn write_plain_cell(
        &self,
        index: usize,
        out: &mut Vec<u8>,
        write_value: impl FnOnce(&mut Vec<u8>),
    );

    /// For the other kinds.
    fn write_escaped_cell(&mut self, index: usize, value: &Value<'_>, out: &mut Vec<u8>);

    /// The row starts at `row_start`, and has lost its last comma.
    fn end_row(row_start: usize, out: &mut Vec<u8>);
}

pub(super) struct TextRows<F> {
    format: F,
    /// One for each field.
    cells: Vec<Cell>,
    values: ValueWriter,
    out: Vec<u8>,
}

enum Cell {
    /// With its text for the present game.
    OfGame(Kind, Vec<u8>),
    Plain(&'static dyn MoveGetter),
    Escaped(&'static dyn MoveGetter),
}

impl Cell {
    fn of(field: &Field) -> Self {
        match field.move_getter() {
            None => Self::OfGame(field.kind(), Vec::new()),
            Some(getter) if field.kind().is_plain() => Self::Plain(getter),
            Some(getter) => Self::Escaped(getter),
        }
    }
}

impl<F> TextRows<F> {
    pub(super) fn new(format: F, fields: &[Field]) -> Self {
        Self {
            format,
            cells: fields.iter().map(Cell::of).collect(),
            values: ValueWriter::default(),
            out: Vec::new(),
        }
    }
}

impl<F: LineFormat> FormatWriter for TextRows<F> {
    fn write_header(&mut self, fields: &[Field]) {
        self.format.write_header(fields, &mut self.out);
    }

    fn begin_game(&mut self, game_values: &[Value<'_>]) {
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let Cell::OfGame(kind, text) = cell else {
                continue;
            };
            let value = &game_values[index];
            text.clear();
            if kind.is_plain() {
                self.format
                    .write_plain_cell(index, text, |out| self.values.write(value, out));
            } else {
                self.format.write_escaped_cell(index, value, text);
            }
        }
    }

    fn write_row(&mut self, _: &[Field], row: Row<'_>) {
        let out = &mut self.out;
        let row_start = out.len();
        out.extend_from_slice(F::OPENING);
        for (index, cell) in self.cells.iter().enumerate() {
            match (cell, row.half_move) {
                (Cell::Plain(getter), Some(half_move)) => {
                    let write_value = |out: &mut _| getter.write(half_move, &mut self.values, out);
                    self.format.write_plain_cell(index, out, write_value);
                }
                (Cell::Escaped(getter), Some(half_move)) => {
                    self.format
                        .write_escaped_cell(index, &getter.get(half_move), out);
                }
                (Cell::OfGame(_, text), _) => out.extend_from_slice(text),
                (_, None) => unreachable!("a game's row has no column of a move"),
            }
        }
        out.pop();
        F::end_row(row_start, out);
    }

    fn finish(self: Box<Self>) -> Rows {
        Rows::Text(self.out)
    }
}
