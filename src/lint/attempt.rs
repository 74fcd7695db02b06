//! A word that went wrong, as the rules about moves see it.

use super::mends::MoveToken;
use super::phrases::label_move;
use super::violation::Violation;
use crate::chess::{Bitboard, Move, Position, State};
use crate::notation::{MoveNumber, Notation, Speller, WrittenMove};
use crate::pgn::{Ply, Span, TextEdit};
use crate::replay::{MoveErrorKind, Unplayable, likely_moves};
use crate::wording::list;

pub(super) struct Attempt<'a> {
    pub(super) error: MoveErrorKind,
    /// Cut to a length that suits a message.
    pub(super) word: &'a str,
    pub(super) span: Span,
    /// Before the move.
    pub(super) state: State,
    pub(super) speller: Speller,
    pub(super) is_in_variation: bool,
    /// Where it stands, and how its game spells. `None` for a move that was typed.
    pub(super) in_game: Option<(MoveToken<'a>, Speller)>,
}

impl Attempt<'_> {
    pub(super) fn position(&self) -> &Position {
        &self.state.position
    }

    /// Why it could not be played, if it could not.
    pub(super) fn unplayable(&self) -> Option<Unplayable> {
        match self.error {
            MoveErrorKind::Unplayable(why) => Some(why),
            _ => None,
        }
    }

    /// `14... Nf6`, as a message names it.
    pub(super) fn label(&self) -> String {
        label_move(
            MoveNumber::next(&self.state),
            self.word,
            self.is_in_variation,
        )
    }

    /// A legal move in SAN.
    pub(super) fn spell(&self, played: Move) -> String {
        self.speller.spell(Notation::San, self.position(), played)
    }

    /// A violation at the word, which shows the board.
    pub(super) fn violation(&self, message: String, marked: Bitboard) -> Violation {
        Violation::new(self.span, message).with_board(self.state, marked)
    }

    /// The edits that put a legal move in the word's place.
    pub(super) fn respell(&self, played: Move) -> Vec<TextEdit> {
        let Some((word, speller)) = self.in_game else {
            return Vec::new();
        };
        let ply = Ply {
            before: self.state,
            played: Some(played),
        };
        word.respell(&ply, speller)
    }

    /// What the word was likely meant to be. `written` is `None` if it is no move.
    pub(super) fn guess(&self, written: Option<WrittenMove>) -> Option<String> {
        let likely = likely_moves(self.position(), self.word, written, self.speller);
        (!likely.is_empty()).then(|| format!("did you mean {}?", list(&likely, "or")))
    }
}

/// Where the moving pieces start and end.
pub(super) fn squares_of(moves: &[Move]) -> Bitboard {
    let mut squares = Bitboard::EMPTY;
    for played in moves {
        squares |= played.from.bit() | played.destination().bit();
    }
    squares
}
