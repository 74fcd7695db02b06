//! What every format of rows declares.

use super::column_batch::ColumnBatch;
use super::field::{Field, GameRows};
use crate::report::style::Style;

pub(crate) struct RowFormatEntry {
    pub(super) name: &'static str,

    /// The default fields of a game's row, given the tags that were asked for.
    pub(super) game_fields: fn(Option<&[String]>) -> Vec<Field>,
    /// The default fields of a half-move's row, given the tags that were asked for.
    pub(super) move_fields: fn(Option<&[String]>) -> Vec<Field>,
    /// Makes a writer. Each batch gets its own.
    pub(super) new_writer: fn(&[Field], Style) -> Box<dyn FormatWriter>,
}

pub(super) trait FormatWriter: Send {
    fn write_header(&mut self, _fields: &[Field]) {}

    fn write_game(&mut self, fields: &[Field], rows: GameRows<'_>);

    fn finish(self: Box<Self>) -> Rows;
}

/// The rows of one batch.
pub(crate) enum Rows {
    /// UTF-8 that is safe to print.
    Text(Vec<u8>),
    Columns(ColumnBatch),
}
