//! A word that went wrong in a variant, as the rules about moves see it.

use super::phrases::label_move;
use super::violation::Violation;
use crate::chess::Bitboard;
use crate::notation::{Language, Notation};
use crate::pgn::Span;
use crate::variant::{VariantError, VariantMove};

pub(super) struct VariantAttempt<'a> {
    pub(super) error: &'a VariantError,
    /// Cut to a length that suits a message.
    pub(super) word: &'a str,
    pub(super) span: Span,
    pub(super) language: Language,
}

impl VariantAttempt<'_> {
    /// `14... Nf6`, as a message names it.
    pub(super) fn label(&self) -> String {
        label_move(
            self.error.state.move_number(),
            self.word,
            self.error.is_in_variation,
        )
    }

    /// Legal moves in SAN.
    pub(super) fn spell(&self, moves: &[VariantMove]) -> Vec<String> {
        let spell = |&played| self.error.state.spell(played, Notation::San, self.language);
        moves.iter().map(spell).collect()
    }

    /// A violation at the word, which shows the board.
    pub(super) fn violation(&self, message: String, marked: Bitboard) -> Violation {
        Violation::new(self.span, message).with_board(self.error.state.diagram(), marked)
    }
}
