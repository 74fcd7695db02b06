//! The edits that fix a game's text in place. Findings carry them, and `fix` makes them.

mod dates;
mod last_move;
mod moves;
mod repair;
mod result;

pub(crate) use self::dates::{date_edits, standardised_date, standardised_dates};
pub(super) use self::last_move::last_move_removal;
pub(super) use self::moves::MoveToken;
pub(crate) use self::moves::move_edits;
pub(super) use self::repair::repair_edits;
pub(crate) use self::result::{open_result_edits, result_edits};
use crate::pgn::{Game, TextEdit};

/// Removes the zero bytes after a game, and keeps the white space among them.
pub(crate) fn padding_edit(game: &Game<'_>) -> Option<TextEdit> {
    let padding = game.padding()?;
    let white_space = game.decode(padding).replace('\0', "");
    Some(TextEdit::replace(padding, white_space))
}
