//! What a rule's check says is wrong.

use super::suggested_repair::SuggestedRepair;
use crate::chess::{Bitboard, GameState};
use crate::pgn::{Span, TextEdit};
use crate::replay::{Cause, FenFault};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Violation {
    /// The text at fault.
    pub(crate) span: Span,
    pub(crate) message: String,
    /// Advice that lists the full spellings of an incomplete move. It comes before all other advice.
    pub(crate) choices: Option<String>,
    /// What the move was likely meant to be, judging from its spelling alone.
    pub(crate) guess: Option<String>,
    pub(crate) help: Vec<String>,
    pub(crate) cause: Option<Cause>,
    /// The half-move at fault, counted from 1 along its line of play.
    pub(crate) ply: Option<usize>,
    /// The position before the move at fault, or the final one for a fault in the result.
    pub(crate) position: Option<GameState>,
    /// The squares that matter in that position.
    pub(crate) marked: Bitboard,
    /// The edits that fix the violation, if the fix is beyond doubt.
    pub(crate) edits: Vec<TextEdit>,
    /// The suggested repairs, best first.
    pub(crate) repairs: Vec<SuggestedRepair>,
    /// What it is about, if that is more than its game: a player's names, or a round. It is reported
    /// once in a file, and is the same finding in whichever game it shows first.
    pub(crate) subject: Option<String>,
    /// A cause that it shares with the violations of other games. Of those, only the first in a file is reported.
    pub(super) shared_cause: Option<String>,
}

impl Violation {
    pub(super) fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            message: message.into(),
            ..Self::default()
        }
    }

    pub(super) fn of_fen(fault: &FenFault) -> Self {
        Self::new(fault.span, &fault.description)
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    pub(super) fn about(mut self, subject: String) -> Self {
        self.subject = Some(subject);
        self
    }

    pub(super) fn with_edits(mut self, edits: Vec<TextEdit>) -> Self {
        self.edits = edits;
        self
    }

    pub(super) fn with_board(mut self, position: GameState, marked: Bitboard) -> Self {
        self.position = Some(position);
        self.marked = marked;
        self
    }

    /// Every line of advice for the user, the most useful first.
    pub(crate) fn advice(&self) -> Vec<&str> {
        let mut advice = Vec::from_iter(self.choices.as_deref());
        for repair in &self.repairs {
            advice.push(&repair.description);
        }
        // A guess at the move adds nothing to a tested repair of it.
        let settles_move = |suggested: &SuggestedRepair| {
            Some(suggested.ply) == self.ply || suggested.is_clear_best
        };
        if !self.repairs.iter().any(settles_move) {
            advice.extend(self.guess.as_deref());
        }
        advice.extend(self.help.iter().map(String::as_str));
        advice
    }
}
