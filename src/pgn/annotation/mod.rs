//! What sites and programs record about a move in its comments: the clock, the time taken and an
//! engine's evaluation. Each format has its own file.

mod bracketed;
mod engine_match;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use self::values::{Annotation, Evaluation};
use super::game::Game;
use super::token::{Token, TokenKind};
use crate::chess::Color;

impl Annotation {
    /// Reads all the comments on the move whose token has this index. The first value of a kind counts.
    pub(crate) fn of_move(game: &Game<'_>, token_index: usize, mover: Color) -> Self {
        let mut annotation = Self::NONE;
        for token in game.tokens_about_move(token_index) {
            annotation.add_token(game, token, mover);
        }
        annotation
    }

    /// Reads the values in one token. There are none unless it is a comment.
    pub(crate) fn of_token(game: &Game<'_>, token: &Token, mover: Color) -> Self {
        let mut annotation = Self::NONE;
        annotation.add_token(game, token, mover);
        annotation
    }

    /// Reads only the commands of a comment's text, such as `[%eval 0.17]`.
    pub(crate) fn of_commands(comment: &str) -> Self {
        let mut annotation = Self::NONE;
        bracketed::read(comment.as_bytes(), &mut annotation);
        annotation
    }

    fn add_token(&mut self, game: &Game<'_>, token: &Token, mover: Color) {
        if !matches!(token.kind, TokenKind::Comment | TokenKind::LineComment) {
            return;
        }
        // Every format is ASCII, so the text needs no decoding.
        let inside = &game.text.slice(token.span)[1..];
        let comment = inside.strip_suffix(b"}").unwrap_or(inside).trim_ascii();
        bracketed::read(comment, self);
        engine_match::read(comment, mover, self);
    }
}
