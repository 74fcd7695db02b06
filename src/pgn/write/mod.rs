//! From a game tree to text.

mod comment_writer;
mod line_wrapper;
mod plain_moves;
mod writer;

pub(crate) use self::writer::{
    PgnStyle, escape, format_tag, needs_own_line, write_as_escape_lines, write_game,
};
