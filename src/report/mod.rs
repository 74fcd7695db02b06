//! Output, a file for each format. Text from the input is made harmless for the format that it goes into.

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        write!($out, $($format)*).unwrap_or_default()
    }};
}

mod analysis_summary;
mod board;
mod csv_writer;
pub(crate) mod diff;
pub(crate) mod explorer;
pub(crate) mod findings;
pub(crate) mod games;
pub(crate) mod json;
pub(crate) mod manual;
pub(crate) mod perft;
mod ply_choice;
pub(crate) mod positions;
pub(crate) mod rows;
pub(crate) mod safe;
mod spellings;
pub(crate) mod stats;
mod style;
pub(crate) mod summary;
pub(crate) mod svg_board;
pub(crate) mod table;
pub(crate) mod walkthrough;

pub(crate) use self::analysis_summary::AnalysisSummary;
pub(crate) use self::board::View;
pub(crate) use self::csv_writer::Formulas;
pub(crate) use self::ply_choice::PlyChoice;
pub(crate) use self::safe::{printable, printable_lines};
pub(crate) use self::spellings::spellings_as_csv;
pub(crate) use self::style::{Palette, Style};

/// A callback that writes part of the final output.
pub(crate) type Print<'a> = &'a mut dyn FnMut(&[u8]) -> crate::base::Result<()>;
