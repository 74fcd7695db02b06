//! The kinds of annotation that a game can have.

use crate::chess::Color;
use crate::names::named_enum;
use crate::pgn::{Annotation, Game, Token, TokenKind};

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
        // Who moved decides only the sign of a score.
        let annotation = || Annotation::of_token(game, token, Color::White);
        match self {
            Self::Evals => annotation().evaluation.is_some(),
            Self::Clocks => annotation().clock.is_some(),
            Self::Comments => game
                .comment(token)
                .is_some_and(|comment| !comment.trim().is_empty()),
            Self::Variations => token.kind == TokenKind::OpenVariation,
        }
    }
}
