//! Turns what cannot be played of a game into comments, so that the rest can be written.

use super::standard::as_comment_text;
use crate::pgn::{Damage, DamageKind, Game, Span, TextEdit, TokenKind};
use crate::replay::{MoveError, Replay};

/// The edits after which each line ends at its first error, with what followed as a comment.
pub(super) fn edits_to_legal_part(game: &Game<'_>, replay: &Replay) -> Vec<TextEdit> {
    let end_of_moves = game
        .marker()
        .map_or(game.content().end(), |marker| marker.span.start());
    let cut = end_of_mainline(game, replay)
        .unwrap_or(end_of_moves)
        .min(end_of_moves);

    let mut edits = Vec::new();
    let stops_variation = |error: &&MoveError| error.stops_line() && error.is_in_variation;
    for error in replay.errors().iter().filter(stops_variation) {
        let start = start_with_number(game, error.token);
        let is_covered = edits
            .last()
            .is_some_and(|last: &TextEdit| start < last.span.end());
        if let Some(end) = end_of_variation(game, error.token)
            && end <= cut
            && !is_covered
        {
            edits.push(as_comment(game, Span::new(start, end)));
        }
    }
    if cut < end_of_moves {
        edits.push(as_comment(game, Span::new(cut, end_of_moves)));
    }
    if game.marker().is_none() {
        let marker = format!("\n{}", replay.result);
        edits.push(TextEdit::insert(end_of_moves, marker));
    }
    edits
}

/// The offset of the first thing in the mainline that cannot be played or read.
fn end_of_mainline(game: &Game<'_>, replay: &Replay) -> Option<usize> {
    let error = replay.errors().iter().find(|error| error.stops_mainline());
    let is_unbalanced = |damage: &&Damage| {
        matches!(
            damage.kind,
            DamageKind::UnclosedComment
                | DamageKind::UnclosedVariation
                | DamageKind::UnopenedVariation
        )
    };
    let unbalanced = game.damage.iter().filter(is_unbalanced);
    let spans = unbalanced
        .map(|damage| damage.span)
        .chain(replay.lost_brace);
    let start_of_error = error.map(|error| start_with_number(game, error.token));
    spans.map(Span::start).chain(start_of_error).min()
}

/// The offset of the word with this token index, or of the move number before it.
fn start_with_number(game: &Game<'_>, token: usize) -> usize {
    let number = game.tokens[..token]
        .last()
        .filter(|before| matches!(before.kind, TokenKind::Number { .. }));
    number.unwrap_or(&game.tokens[token]).span.start()
}

/// The offset of the bracket that closes the variation in which a token stands.
fn end_of_variation(game: &Game<'_>, token: usize) -> Option<usize> {
    let mut depth = 0usize;
    for later in &game.tokens[token..] {
        match later.kind {
            TokenKind::OpenVariation => depth += 1,
            TokenKind::CloseVariation if depth == 0 => return Some(later.span.start()),
            TokenKind::CloseVariation => depth -= 1,
            _ => {}
        }
    }
    None
}

fn as_comment(game: &Game<'_>, span: Span) -> TextEdit {
    let text = as_comment_text(&game.decode(span));
    TextEdit::replace(span, format!("{{not replayed: {text}}} "))
}
