//! The fix for zero bytes after a game.

use crate::pgn::{Game, TextEdit};

/// Removes the zero bytes, and keeps the white space among them.
pub(crate) fn padding_edit(game: &Game<'_>) -> Option<TextEdit> {
    let padding = game.padding()?;
    Some(TextEdit::replace(
        padding,
        game.decode(padding).replace('\0', ""),
    ))
}
