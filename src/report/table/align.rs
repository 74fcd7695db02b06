//! Lines up text whose characters may be wide, or run from right to left.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::report::printable;

/// Stops right-to-left text from drawing the numbers beside it into its own direction.
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";

pub(crate) fn width(text: &str) -> usize {
    printable(text).width()
}

/// Makes the text printable, and truncates or pads it to exactly `columns` columns.
pub(crate) fn fit(text: &str, columns: usize) -> String {
    let mut text = printable(text).into_owned();
    if text.width() > columns {
        text = cut_with_ellipsis(&text, columns);
    }

    let padding = " ".repeat(columns.saturating_sub(text.width()));
    if text.contains(is_right_to_left) {
        format!("{LEFT_TO_RIGHT_MARK}{text}{LEFT_TO_RIGHT_MARK}{padding}")
    } else {
        text + &padding
    }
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
