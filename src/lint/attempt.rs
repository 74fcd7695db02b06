//! A word that went wrong, as the rules about moves see it.

use super::fixes::MoveToken;
use super::violation::Violation;
use crate::base::list;
use crate::chess::{Bitboard, GameState, Move, Role, Speller, WrittenMove};
use crate::pgn::{Span, TextEdit};
use crate::replay::{MoveErrorKind, Unplayable, likely_moves};

pub(super) struct Attempt<'a> {
    pub(super) error: MoveErrorKind,
    /// The word as it is written, cut to a length that suits a message.
    pub(super) word: &'a str,
    pub(super) span: Span,
    /// The state before the move.
    pub(super) state: GameState,
    pub(super) speller: Speller,
    pub(super) is_in_variation: bool,
    /// The word's token, and a speller for its game's piece letters. `None` for a move that was typed.
    pub(super) in_game: Option<(MoveToken<'a>, Speller)>,
}

impl Attempt<'_> {
    /// Why it could not be played, if it could not.
    pub(super) fn unplayable(&self) -> Option<Unplayable> {
        match self.error {
            MoveErrorKind::Unplayable(why) => Some(why),
            _ => None,
        }
    }

    /// The move as a message names it, such as `14... Nf6`.
    pub(super) fn label(&self) -> String {
        let place = if self.is_in_variation {
            " (in a variation)"
        } else {
            ""
        };
        format!("{} {}{place}", self.state.move_number(), self.word)
    }

    /// Lists legal moves in SAN, joined by a conjunction.
    pub(super) fn list_moves(&self, moves: &[Move], conjunction: &str) -> String {
        let spell = |&played: &Move| self.state.san(played, self.speller);
        list(&Vec::from_iter(moves.iter().map(spell)), conjunction)
    }

    /// A violation at the word, which shows the board.
    pub(super) fn violation(&self, message: String, marked: Bitboard) -> Violation {
        Violation::new(self.span, message).with_board(self.state, marked)
    }

    /// A violation for a move that is incomplete, with the advice to write one of the moves that it may mean.
    pub(super) fn incomplete(&self, message: String, meanings: &[Move]) -> Violation {
        let mut violation = self.violation(message, squares_of(meanings));
        violation.choices = Some(format!("write {}", self.list_moves(meanings, "or")));
        violation
    }

    /// The edits that put a legal move in the word's place.
    pub(super) fn respell(&self, played: Move) -> Vec<TextEdit> {
        let Some((word, speller)) = self.in_game else {
            return Vec::new();
        };
        word.replace(&self.state.san(played, speller))
    }

    /// What the word was likely meant to be. `written` is `None` if it is no move.
    pub(super) fn guess(&self, written: Option<WrittenMove>) -> Option<String> {
        let likely = likely_moves(&self.state, self.word, written, self.speller);
        (!likely.is_empty()).then(|| format!("did you mean {}?", list(&likely, "or")))
    }
}

/// The squares on which these moves start and end.
fn squares_of(moves: &[Move]) -> Bitboard {
    let mut squares = Bitboard::EMPTY;
    for played in moves {
        squares |= played.squares();
    }
    squares
}

/// The king of the side to move, and the pieces that check it.
pub(super) fn king_and_checkers(state: &GameState) -> Bitboard {
    state.board().pieces(state.turn(), Role::King) | state.checkers()
}
