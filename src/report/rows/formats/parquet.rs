//! Rows as typed columns, which a `ParquetFile` gathers.

use crate::report::rows::column::Column;
use crate::report::rows::column_batch::ColumnBatch;
use crate::report::rows::field::{Field, GameRows};
use crate::report::rows::format::{FormatWriter, RowFormatEntry, Rows};
use crate::report::rows::game_columns::{self, FILE, GAME};
use crate::report::rows::leaf::{Scratch, push_value};
use crate::report::rows::move_columns;
use crate::report::style::Style;

/// The columns that are looked up or are long, which a file has only if they are named.
const ONLY_IF_NAMED: &[&str] = &[
    "tablebase",
    "opening",
    "opening_family",
    "book_ply",
    "book_moves",
    "left_by",
    "moves",
    "uci_moves",
];

pub(super) const FORMAT: RowFormatEntry = RowFormatEntry {
    name: "parquet",
    game_fields,
    move_fields,
    new_writer,
};

fn game_fields(tags: Option<&[String]>) -> Vec<Field> {
    // Date and Result are left out, because SQL would not tell them from `date` and `result`.
    let usual_tags = ["Event", "Site", "Round", "White", "Black"].map(String::from);
    let tags = tags.unwrap_or(&usual_tags).iter().cloned().map(Field::Tag);
    let columns = usual_of(game_columns::ALL);
    let (file_and_game, others) = columns.split_at(2);
    Field::list(file_and_game, tags, others)
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    let tags = tags.unwrap_or_default().iter().cloned().map(Field::Tag);
    Field::list(&[&FILE, &GAME], tags, &usual_of(move_columns::ALL))
}

fn usual_of(columns: &[&'static Column]) -> Vec<&'static Column> {
    columns
        .iter()
        .copied()
        .filter(|column| !ONLY_IF_NAMED.contains(&column.name))
        .collect()
}

fn new_writer(fields: &[Field], _: Style) -> Box<dyn FormatWriter> {
    Box::new(ColumnarRows {
        batch: ColumnBatch::new(fields),
        scratch: Scratch::default(),
    })
}

struct ColumnarRows {
    batch: ColumnBatch,
    scratch: Scratch,
}

impl FormatWriter for ColumnarRows {
    fn write_game(&mut self, fields: &[Field], rows: GameRows<'_>) {
        for (index, field) in fields.iter().enumerate() {
            let leaves = self.batch.leaves_from(index);
            if let (Some(getter), Some(half_moves)) = (field.move_getter(), rows.half_moves) {
                getter.push_each(half_moves, &mut self.scratch, leaves);
                continue;
            }
            for _ in 0..rows.half_moves.map_or(1, <[_]>::len) {
                push_value(leaves, &rows.game_values[index], &mut self.scratch);
            }
        }
    }

    fn finish(mut self: Box<Self>) -> Rows {
        self.batch.shrink_to_fit();
        Rows::Columns(self.batch)
    }
}
