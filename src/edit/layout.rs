//! Fixes a game's moves, result and dates in place, and keeps every other byte.

use super::loss::Loss;
use super::rewrite::recheck;
use crate::chess::Move;
use crate::lint::{CheckedGame, date_edits, move_edits, result_edits};
use crate::notation::Speller;
use crate::pgn::{Outcome, Text, TokenKind, apply_edits};
use crate::replay::Letters;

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
    if edits.is_empty() {
        out.extend_from_slice(game.text.slice(game.span()));
        return Ok(());
    }

    // With no space between them, a new word may run into its neighbour.
    let bytes = apply_edits(game, edits);
    let text = Text {
        bytes: &bytes,
        ..game.text
    };

    let content = recheck(text, Letters::Prefer(speller.language), GameMeaning::of);
    if content != Some(GameMeaning::of(checked)) {
        return Err(Loss::RunsTogether);
    }
    out.extend_from_slice(&bytes);
    Ok(())
}

/// What a game says, whatever its spelling.
#[derive(PartialEq, Eq)]
struct GameMeaning {
    items: Vec<Item>,
    result: Outcome,
}

#[derive(PartialEq, Eq)]
enum Item {
    /// A move that was played. `None` is a null move.
    Move(Option<Move>),
    Other(TokenKind),
}

impl GameMeaning {
    fn of(checked: CheckedGame<'_>) -> Self {
        let mut items = Vec::new();
        for token in checked.game.tokens {
            items.push(Item::Other(token.kind));
        }
        for step in checked.replay.steps(checked.game) {
            items[step.token] = Item::Move(step.ply.played);
        }
        Self {
            items,
            result: checked.replay.result,
        }
    }
}
