//! What the formats with a line for each row have in common. The cells of a game are written once, and
//! copied into the row of each of its moves.

use super::field::{Field, Row};
use super::format::{FormatWriter, Rows};
use super::value::Value;

pub(super) trait LineFormat: Send {
    /// What comes before a row's first cell.
    const OPENING: &[u8];

    fn write_header(&mut self, _fields: &[Field], _out: &mut Vec<u8>) {}

    /// Writes the value of the field with this index, and a comma after it.
    fn write_cell(&mut self, index: usize, value: &Value<'_>, out: &mut Vec<u8>);

    /// The row starts at `row_start`, and has lost its last comma.
    fn end_row(row_start: usize, out: &mut Vec<u8>);
}

pub(super) struct TextRows<F> {
    format: F,
    /// For each field, the cell of the present game.
    game_cells: Vec<Vec<u8>>,
    out: Vec<u8>,
}

impl<F> TextRows<F> {
    pub(super) fn new(format: F, fields: &[Field]) -> Self {
        Self {
            format,
            game_cells: vec![Vec::new(); fields.len()],
            out: Vec::new(),
        }
    }
}

impl<F: LineFormat> FormatWriter for TextRows<F> {
    fn write_header(&mut self, fields: &[Field]) {
        self.format.write_header(fields, &mut self.out);
    }

    fn begin_game(&mut self, game_values: &[Value<'_>]) {
        for (index, cell) in self.game_cells.iter_mut().enumerate() {
            cell.clear();
            self.format.write_cell(index, &game_values[index], cell);
        }
    }

    fn write_row(&mut self, fields: &[Field], row: Row<'_>) {
        let out = &mut self.out;
        let row_start = out.len();
        out.extend_from_slice(F::OPENING);
        for (index, field) in fields.iter().enumerate() {
            match field.move_value(row) {
                Some(value) => self.format.write_cell(index, &value, out),
                None => out.extend_from_slice(&self.game_cells[index]),
            }
        }
        out.pop();
        F::end_row(row_start, out);
    }

    fn finish(self: Box<Self>) -> Rows {
        Rows::Text(self.out)
    }
}
