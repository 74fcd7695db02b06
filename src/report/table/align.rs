//! Lines up text whose characters may be wide, or run from right to left.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::report::printable;

/// Stops right-to-left text from drawing the numbers beside it into its own direction.
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";

const GAP: &str = "  ";

/// The width of a column, and how its text is aligned.
#[derive(Clone, Copy)]
pub(crate) enum Width {
    /// Longer text pushes the rest of its line along, as it does for `Right`.
    Left(usize),
    Right(usize),
    /// Text from a file, which is aligned to the left, and cut if it is longer.
    Cut(usize),
}

impl Width {
    /// Makes the text printable, and aligns it in the column.
    pub(crate) fn pad(self, text: &str) -> String {
        let (Self::Left(columns) | Self::Right(columns) | Self::Cut(columns)) = self;
        let mut text = printable(text).into_owned();
        if matches!(self, Self::Cut(_)) && text.width() > columns {
            text = cut_with_ellipsis(&text, columns);
        }

        let padding = " ".repeat(columns.saturating_sub(text.width()));
        match self {
            Self::Right(_) => padding + &text,
            Self::Cut(_) if text.contains(is_right_to_left) => {
                format!("{LEFT_TO_RIGHT_MARK}{text}{LEFT_TO_RIGHT_MARK}{padding}")
            }
            Self::Left(_) | Self::Cut(_) => text + &padding,
        }
    }
}

pub(crate) fn width(text: &str) -> usize {
    printable(text).width()
}

/// Joins cells that are padded already, and perhaps coloured, into a line.
pub(crate) fn join_cells(cells: &[String]) -> String {
    cells.join(GAP).trim_end().to_owned()
}

pub(crate) fn aligned_line(widths: &[Width], texts: &[impl AsRef<str>]) -> String {
    let cells: Vec<String> = widths
        .iter()
        .zip(texts)
        .map(|(width, text)| width.pad(text.as_ref()))
        .collect();
    join_cells(&cells)
}

fn cut_with_ellipsis(text: &str, columns: usize) -> String {
    let mut kept = String::new();
    let mut used = 0;
    for letter in text.chars() {
        used += letter.width().unwrap_or(0);
        // The last column is kept for the ellipsis.
        if used >= columns {
            break;
        }
        kept.push(letter);
    }
    kept + "…"
}

/// Matches Hebrew, Arabic and the scripts between them, their presentation forms, and the right-to-left mark.
pub(crate) fn is_right_to_left(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{200F}'
    )
}
