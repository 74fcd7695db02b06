//! A row for each game or half-move. Every format walks the same columns.

mod column;
mod columns;
mod format;
mod formats;
mod half_move;
mod layout;

pub(crate) use self::formats::RowFormat;
pub(crate) use self::layout::{Layout, RowKind, RowWriter};
