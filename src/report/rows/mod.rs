//! A row for each game or half-move. Every format walks the same columns.

mod catalogue;
mod column;
#[cfg_attr(not(feature = "parquet"), allow(dead_code))]
mod column_batch;
mod field;
mod format;
mod formats;
mod game_columns;
mod half_move;
mod layout;
#[cfg_attr(not(feature = "parquet"), allow(dead_code))]
mod leaf;
mod lookup_columns;
mod move_columns;
#[cfg_attr(not(feature = "parquet"), path = "no_parquet.rs")]
mod parquet;
mod references;
mod table_columns;
mod text_rows;

#[cfg(test)]
pub(crate) use self::catalogue::manual_page;
pub(crate) use self::catalogue::{RowSubject, column_meant_by};
pub(crate) use self::format::Rows;
pub(crate) use self::formats::RowFormat;
pub(crate) use self::layout::{FieldChoice, RowKind, RowLayout, RowWriter};
pub(crate) use self::parquet::ParquetFile;
pub(crate) use self::references::References;
