//! The text that the lexer takes in without making a token of it.
//!
//! This list is kept apart from the lexer on purpose. If the lexer ever skips anything else, the
//! game is not rewritten.

use super::markup::end_of_markup;
use crate::chess::{EN_PASSANT_MARKS, fold};
use crate::pgn::game::Game;
use crate::pgn::outcome::Outcome;
use crate::pgn::text::{Span, Text, is_space};
use crate::pgn::token::TokenKind;

/// Marks that may be written apart from their move or number, in lowercase, besides those of en passant.
const DETACHED_MARKS: &[&str] = &["mate", "ch", "+", "#", "-", ".", ","];

/// Whether the span between two tokens holds only text that can be dropped without losing information.
pub(crate) fn is_known_filler(text: Text<'_>, gap: Span) -> bool {
    let text = text.until(gap.end());
    let mut at = text.skip_space(gap.start());
    while at < text.len() {
        // A second result is either the same as the first, or damage.
        let end = end_of_markup(text, at)
            .or_else(|| Outcome::read(text, at).map(|(_, end)| end))
            .or_else(|| end_of_detached_marks(text, at));
        let Some(end) = end else {
            return false;
        };
        at = text.skip_space(end);
    }
    true
}

/// The end of the word that stands here, if it is made of detached marks.
fn end_of_detached_marks(text: Text<'_>, at: usize) -> Option<usize> {
    let is_in_word = |letter| !is_space(letter) && letter != '<' && letter != '\\';
    let end = text.skip_while(at, is_in_word);
    let word = fold(&text.decode(Span::new(at, end)));
    (end > at && is_detached_marks(&word)).then_some(end)
}

/// The marks that belong to the move in a token but stand apart from it, as in `Bb5 +` or `exd6! e.p.`.
pub(crate) fn detached_marks(game: &Game<'_>, move_index: usize) -> Vec<Span> {
    let end_of_moves = game
        .marker()
        .map_or(game.content().end(), |marker| marker.span.start());
    let mut marks = Vec::new();
    let mut at = game.tokens[move_index].span.end();
    for next in &game.tokens[move_index + 1..] {
        push_marks(&mut marks, game.text.until(next.span.start()), at);
        if !matches!(next.kind, TokenKind::Nag(_)) {
            return marks;
        }
        at = next.span.end();
    }
    push_marks(&mut marks, game.text.until(end_of_moves), at);
    marks
}

/// Adds the marks that stand in a row from `at` on. Dots are no mark: they belong to the next move.
fn push_marks(marks: &mut Vec<Span>, text: Text<'_>, mut at: usize) {
    loop {
        let start = text.skip_space(at);
        at = text.skip_while(start, |letter| !is_space(letter));
        if at == start {
            return;
        }
        let span = Span::new(start, at);
        let word = fold(&text.decode(span));
        if !is_detached_marks(&word) || word.starts_with(['.', ',', '-']) {
            return;
        }
        marks.push(span);
    }
}

fn is_detached_marks(word: &str) -> bool {
    let word = word.to_lowercase();
    let mut rest = word.as_str();
    while let Some(shorter) = EN_PASSANT_MARKS
        .iter()
        .chain(DETACHED_MARKS)
        .find_map(|mark| rest.strip_prefix(mark))
    {
        rest = shorter;
    }
    rest.is_empty()
}
