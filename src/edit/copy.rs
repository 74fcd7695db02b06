//! Copies a game that is not rewritten. It still gets its new names and loses its padding, which needs no replay.

use super::loss::{Loss, check_decoding};
use crate::lint::padding_edit;
use crate::pgn::{BYTE_ORDER_MARK, Game, TextEdit, apply_edits, apply_edits_as_utf8, escape};

/// The edits that any game can take, however broken it is.
pub(super) fn edits_of_any_game(game: &Game<'_>) -> Vec<TextEdit> {
    let mut edits = Vec::from_iter(padding_edit(game));
    for (_, tag, name) in game.renamed_players() {
        edits.push(TextEdit::replace(tag.value, escape(name)));
    }
    edits
}

pub(crate) fn copy_in_own_encoding(game: &Game<'_>) -> Result<Vec<u8>, Loss> {
    apply_edits(game, edits_of_any_game(game)).ok_or(Loss::Unencodable)
}

pub(crate) fn copy_as_utf8(game: &Game<'_>) -> Result<Vec<u8>, Loss> {
    check_decoding(game.text, game.content())?;
    let text = apply_edits_as_utf8(game, edits_of_any_game(game));
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
}
