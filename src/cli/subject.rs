//! The position that a line of input and `--moves` lead to.

use std::borrow::Cow;

use super::inputs::MoveArgs;
use crate::chess::State;
use crate::judge::Finding;
use crate::notation::Language;
use crate::pipeline::{Body, Record};

pub(super) struct Reached<'a> {
    /// From the FEN's state to the one that is meant. It is empty if the FEN or a move is at fault.
    pub(super) line: Cow<'a, [State]>,
    pub(super) findings: Cow<'a, [Finding]>,
}

impl<'a> Reached<'a> {
    /// `None` for a record that is no position, such as the end of a damaged archive.
    #[inline(always)]
    pub(super) fn from(record: &Record<'a>, moves: &MoveArgs, language: Language) -> Option<Self> {
        let Body::Position(verdict) = record.body else { return None };
        let mut reached = Self { line: verdict.state.as_slice().into(), findings: verdict.findings.as_slice().into() };
        if let Some(start) = verdict.state.filter(|_| moves.has_moves()) {
            reached.line = moves
                .line(start, language, record.span)
                .map_err(|finding| reached.findings.to_mut().push(*finding))
                .unwrap_or_default()
                .into();
        }
        Some(reached)
    }
}
