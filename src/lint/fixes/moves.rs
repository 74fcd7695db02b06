//! Fixes that rewrite moves in standard notation.

use crate::chess::Speller;
use crate::pgn::{Game, TextEdit, detached_marks};
use crate::replay::{Replay, Step};

/// A move's token within its game.
#[derive(Clone, Copy)]
pub(in crate::lint) struct MoveToken<'a> {
    pub(in crate::lint) game: &'a Game<'a>,
    /// The index of its token.
    pub(in crate::lint) token: usize,
}

impl MoveToken<'_> {
    /// The edits that replace the move with `word`. Detached marks are deleted, since SAN has them in the word.
    pub(crate) fn replace(self, word: &str) -> Vec<TextEdit> {
        let span = self.game.tokens[self.token].span;
        let mut edits = Vec::new();
        if self.game.text.slice(span) != word.as_bytes() {
            edits.push(TextEdit::replace(span, word));
        }
        edits.extend(self.delete_marks());
        edits
    }

    pub(super) fn delete(self) -> Vec<TextEdit> {
        let span = self.game.tokens[self.token].span;
        let mut edits = vec![TextEdit::delete_word(self.game, span)];
        edits.extend(self.delete_marks());
        edits
    }

    fn delete_marks(self) -> impl Iterator<Item = TextEdit> {
        let marks = detached_marks(self.game, self.token);
        marks
            .into_iter()
            .map(move |mark| TextEdit::delete_word(self.game, mark))
    }
}

/// Respells each move that was played, variations included.
pub(crate) fn move_edits(game: &Game<'_>, replay: &Replay, speller: Speller) -> Vec<TextEdit> {
    let mut edits = Vec::new();
    for Step { ply, token, .. } in replay.steps(game) {
        edits.extend(MoveToken { game, token }.replace(&ply.san(speller)));
    }
    edits
}
