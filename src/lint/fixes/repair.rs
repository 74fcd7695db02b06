//! Turns a repair into edits of the text, which keep the move numbers in step.

use super::moves::MoveToken;
use crate::chess::{Color, Speller};
use crate::pgn::{Game, Span, TextEdit, Token, TokenKind};
use crate::replay::{Repair, RepairKind};

/// The edits that apply a repair, in the order of the text.
pub(in crate::lint) fn repair_edits(
    game: &Game<'_>,
    repair: &Repair,
    speller: Speller,
) -> Vec<TextEdit> {
    let moves = repair.spell_inserted(speller);
    match repair.kind() {
        RepairKind::Insert => vec![insertion(game, repair, &moves)],
        RepairKind::Remove => removal(game, &repair.removed),
        RepairKind::Replace | RepairKind::Swap => {
            let mut edits = Vec::new();
            for (&word, new_move) in repair.removed.iter().zip(&moves) {
                edits.extend(move_at(game, word).replace(new_move));
            }
            edits
        }
    }
}

fn insertion(game: &Game<'_>, repair: &Repair, moves: &[String]) -> TextEdit {
    let written_number = number_before(move_at(game, repair.first_word));
    let due_number = TokenKind::Number {
        number: repair.before.move_number().number,
        is_black: repair.before.turn() == Color::Black,
    };
    // The number before the next word may be that of the missing move, or that word's own.
    let is_numbered = written_number.is_some_and(|number| number.kind == due_number);
    let place = match written_number {
        Some(number) if !is_numbered => number.span,
        _ => repair.first_word,
    };

    let mut words = Vec::new();
    let mut state = repair.before;
    for (index, (word, &played)) in moves.iter().zip(&repair.inserted).enumerate() {
        if state.turn() == Color::White && !(index == 0 && is_numbered) {
            words.push(state.move_number().to_string());
        }
        words.push(word.clone());
        state = state.play(played);
    }
    TextEdit::insert(place.start(), words.join(" ") + " ")
}

fn removal(game: &Game<'_>, words: &[Span]) -> Vec<TextEdit> {
    let next_is_numbered = words.last().is_some_and(|&last| {
        let next = game.tokens.get(move_at(game, last).token + 1);
        next.is_some_and(is_number)
    });

    let mut edits = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let removed = move_at(game, word);
        // The first number passes to the move that follows, unless that has its own.
        if let Some(number) = number_before(removed)
            && (index > 0 || next_is_numbered)
        {
            edits.push(TextEdit::delete_word(game, number.span));
        }
        edits.extend(removed.delete());
    }
    edits
}

fn move_at<'a>(game: &'a Game<'a>, word: Span) -> MoveToken<'a> {
    let token = game.tokens.iter().position(|token| token.span == word);
    MoveToken {
        game,
        token: token.expect("a repair is about tokens of its game"),
    }
}

pub(super) fn number_before(word: MoveToken<'_>) -> Option<&Token> {
    word.game.tokens[..word.token]
        .last()
        .filter(|token| is_number(token))
}

fn is_number(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Number { .. })
}
