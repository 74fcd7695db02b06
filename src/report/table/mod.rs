//! What every table shares, whether of games, moves, positions or statistics: its values, and their alignment as text.

mod align;
mod value;
mod value_text;

pub(crate) use self::align::{Width, aligned_line, is_right_to_left, join_cells, width};
pub(crate) use self::value::{ResultMark, Value};
pub(crate) use self::value_text::{Line, ValueWriter};
