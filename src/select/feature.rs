//! The kinds of annotation that a game can have.

use crate::names::named_enum;
use crate::pgn::{Game, Token, TokenKind, commands};

named_enum! {
    pub(crate) enum Feature {
        Evals = "evals",
        Clocks = "clocks",
        Comments = "comments",
        Variations = "variations",
    }
}

impl Feature {
    pub(super) fn is_in(self, game: &Game<'_>) -> bool {
        game.tokens
            .iter()
            .any(|token| self.is_in_token(game, token))
    }

    fn is_in_token(self, game: &Game<'_>, token: &Token) -> bool {
        let comment_has =
            |has: fn(&str) -> bool| game.comment(token).is_some_and(|comment| has(&comment));
        match self {
            Self::Evals => comment_has(|comment| commands::evaluation(comment).is_some()),
            Self::Clocks => comment_has(|comment| commands::clock(comment).is_some()),
            Self::Comments => comment_has(|comment| !comment.trim().is_empty()),
            Self::Variations => token.kind == TokenKind::OpenVariation,
        }
    }
}
