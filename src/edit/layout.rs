//! Fixes a game's moves, result, dates and names in place, and keeps every other byte.

use super::loss::{Loss, edits_of_any_game};
use super::proof::check_same_meaning;
use crate::chess::Speller;
use crate::lint::{CheckedGame, date_edits, move_edits, result_edits};
use crate::pgn::apply_edits;

/// Appends the game with its fixes applied and its layout kept. Writes nothing if it fails.
pub(super) fn write_in_own_layout(
    out: &mut Vec<u8>,
    checked: CheckedGame<'_>,
    speller: Speller,
) -> Result<(), Loss> {
    let CheckedGame { game, replay, .. } = checked;
    let mut edits = date_edits(game);
    edits.extend(move_edits(game, replay, speller));
    edits.extend(result_edits(game, replay));
    edits.extend(edits_of_any_game(game));
    if edits.is_empty() {
        out.extend_from_slice(game.text.slice(game.span()));
        return Ok(());
    }

    // With no space between them, a new word may run into its neighbour.
    let bytes = apply_edits(game, edits).ok_or(Loss::Unencodable)?;
    check_same_meaning(checked, &bytes, speller.language)?;
    out.extend_from_slice(&bytes);
    Ok(())
}
