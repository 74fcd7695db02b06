//! Lines up text whose characters may be wide, or run from right to left.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::printable;

/// Stops right-to-left text from drawing the numbers beside it into its own direction.
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";

pub(super) fn width(text: &str) -> usize {
    printable(text).width()
}

/// The text made printable, and cut or padded to exactly so many columns.
pub(super) fn fit(text: &str, columns: usize) -> String {
    let mut text = printable(text).into_owned();
    if text.width() > columns {
        let mut used = 0;
        let has_room = |letter: &char| {
            used += letter.width().unwrap_or(0);
            used < columns
        };
        text = text.chars().take_while(has_room).collect::<String>() + "…";
    }
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    let mark = if text.contains(is_right_to_left) {
        LEFT_TO_RIGHT_MARK
    } else {
        ""
    };
    [
        mark,
        &text,
        mark,
        &" ".repeat(columns.saturating_sub(text.width())),
    ]
    .concat()
}
