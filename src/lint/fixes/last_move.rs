//! Takes the last move out of a game.

use super::moves::MoveToken;
use super::repair::number_before;
use crate::pgn::{Game, KnownTag, TextEdit, TokenKind, commands};

/// The edits that remove the move at `token`, which is half-move `ply`, with its NAGs and its clock. `None` if a
/// variation replaces the move, and so would be left hanging.
pub(in crate::lint) fn last_move_removal(
    game: &Game<'_>,
    token: usize,
    ply: usize,
) -> Option<Vec<TextEdit>> {
    let mut edits = Vec::new();
    if let Some(tag) = game.tag(KnownTag::PlyCount)
        && game.number(KnownTag::PlyCount) == u32::try_from(ply).ok()
    {
        edits.push(TextEdit::replace(tag.value, (ply - 1).to_string()));
    }
    let word = MoveToken { game, token };
    edits.extend(number_before(word).map(|number| TextEdit::delete_word(game, number.span)));
    edits.extend(word.delete());

    for later in &game.tokens[token + 1..] {
        let is_about_move = match later.kind {
            TokenKind::OpenVariation => return None,
            TokenKind::Nag(_) => true,
            TokenKind::Comment => commands::without_commands(&game.comment(later)?)
                .trim()
                .is_empty(),
            _ => false,
        };
        if is_about_move {
            edits.push(TextEdit::delete_word(game, later.span));
        }
    }
    Some(edits)
}
