//! Output, a file for each format. Text from the input is made harmless for the format that it goes into.

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        write!($out, $($format)*).unwrap_or_default()
    }};
}

mod align;
mod board;
mod csv_row;
pub(crate) mod diff;
pub(crate) mod findings;
pub(crate) mod games;
mod json;
pub(crate) mod manual;
mod palette;
pub(crate) mod perft;
pub(crate) mod pgn;
pub(crate) mod positions;
mod safe;
pub(crate) mod stats;
mod svg_board;

pub(crate) use self::board::View;
pub(crate) use self::palette::Palette;
pub(crate) use self::safe::{printable, printable_lines};

/// `1 game`, `2,048 games`.
pub(crate) fn count_of(count: u64, thing: &str) -> String {
    format!(
        "{} {thing}{}",
        indicatif::HumanCount(count),
        if count == 1 { "" } else { "s" }
    )
}
