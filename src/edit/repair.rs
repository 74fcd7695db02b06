//! Makes a repair in the text of its game. A broken game has no tree.

use crate::lint::SuggestedRepair;
use crate::notation::Speller;
use crate::pgn::{Game, Span};
use crate::replay::{RepairKind, Replay};

/// The game's text with the repair made in the game's own language, and the original in a comment.
pub(super) fn repaired_text(
    game: &Game<'_>,
    replay: &Replay,
    suggested: &SuggestedRepair,
) -> String {
    let repair = &suggested.repair;
    let moves = repair.spell_inserted(Speller::in_language(replay.reading.language));

    let mut replacements: Vec<(Span, String)> = Vec::new();
    if repair.kind() == RepairKind::Insert {
        replacements.push((Span::at(repair.first_word.start()), moves.join(" ")));
    }
    for (index, &word) in repair.removed.iter().enumerate() {
        replacements.push((word, moves.get(index).cloned().unwrap_or_default()));
    }

    let mut text = String::new();
    let mut at = game.span().start();
    for (span, words) in replacements {
        text += &game.decode(Span::new(at, span.start()));
        text += &format!(" {words} ");
        at = span.end();
    }
    text += &note(suggested);
    text + &game.decode(Span::new(at, game.span().end()))
}

fn note(suggested: &SuggestedRepair) -> String {
    let original = suggested.from.replace(['{', '}', '[', ']'], "");
    match suggested.kind {
        RepairKind::Insert => format!("{{repaired: {} was missing}} ", suggested.to),
        RepairKind::Remove => format!("{{repaired: removed {original}}} "),
        RepairKind::Replace | RepairKind::Swap => format!("{{repaired: was {original}}} "),
    }
}
