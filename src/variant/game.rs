//! The moves that were played in one game of a variant, and those that could not be.

use super::moves::{VariantMove, WrittenVariantMove};
use super::state::VariantState;
use crate::chess::Ending;

#[derive(Debug, PartialEq)]
pub(crate) struct VariantGame {
    pub(crate) start: VariantState,
    /// In the order of the text, variations included.
    pub(crate) plies: Vec<VariantPly>,
    pub(crate) errors: Vec<VariantError>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct VariantPly {
    pub(crate) played: VariantMove,
    pub(crate) after: VariantState,
    /// Counted from 1, from the start of the game along its line.
    pub(crate) number: usize,
    /// The index of the ply before it on that line.
    pub(crate) previous: Option<usize>,
    pub(crate) is_mainline: bool,
    /// The index of its token.
    pub(crate) token: usize,
}

/// A word that could not be played, or that said something untrue.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct VariantError {
    pub(crate) fault: Fault,
    /// The index of its token.
    pub(crate) token: usize,
    /// Before the move.
    pub(crate) state: VariantState,
    /// Counted from 1 along the line.
    pub(crate) ply: usize,
    pub(crate) is_in_variation: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unreadable,
    AfterEnd,
    Illegal(WrittenVariantMove),
    Ambiguous(WrittenVariantMove),
    WrongNumber { expected: u32 },
    FalseCheckMark(VariantMove),
    FalseCaptureMark(VariantMove),
}

impl Fault {
    pub(crate) fn stops_line(self) -> bool {
        matches!(
            self,
            Self::Unreadable | Self::AfterEnd | Self::Illegal(_) | Self::Ambiguous(_)
        )
    }
}

impl VariantState {
    /// The one legal move that a word names. `None` is a word that is no move.
    pub(crate) fn resolve(
        &self,
        written: Option<WrittenVariantMove>,
    ) -> Result<VariantMove, Fault> {
        let written = written.ok_or(Fault::Unreadable)?;
        match self.fitting_moves(written)[..] {
            [played] => Ok(played),
            [] if self.legal_moves().is_empty() => Err(Fault::AfterEnd),
            [] => Err(Fault::Illegal(written)),
            _ => Err(Fault::Ambiguous(written)),
        }
    }
}

impl VariantGame {
    /// The state after the ply with this index, or else the start.
    pub(crate) fn state_after(&self, ply: Option<usize>) -> &VariantState {
        ply.map_or(&self.start, |index| &self.plies[index].after)
    }

    pub(crate) fn before(&self, ply: &VariantPly) -> &VariantState {
        self.state_after(ply.previous)
    }

    pub(crate) fn mainline(&self) -> impl DoubleEndedIterator<Item = &VariantPly> {
        self.plies.iter().filter(|ply| ply.is_mainline)
    }

    /// Every state of the mainline, the first and the last included.
    pub(crate) fn states(&self) -> impl DoubleEndedIterator<Item = &VariantState> {
        let later = self.mainline().map(|ply| &ply.after);
        std::iter::once(&self.start).chain(later)
    }

    pub(crate) fn end(&self) -> &VariantState {
        self.states().next_back().unwrap_or(&self.start)
    }

    pub(crate) fn ending(&self) -> Ending {
        self.end().ending(self.states().rev().skip(1))
    }

    /// The index of the ply that was played for the token with this index.
    pub(crate) fn ply_of_token(&self, token: usize) -> Option<usize> {
        self.plies
            .binary_search_by_key(&token, |ply| ply.token)
            .ok()
    }

    pub(crate) fn has_mainline_stopped(&self) -> bool {
        let mut errors = self.errors.iter();
        errors.any(|error| error.fault.stops_line() && !error.is_in_variation)
    }
}
