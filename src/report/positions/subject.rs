//! The position that a line of input means, and the fields that every JSON row on it has.

use serde::Serialize;

use crate::chess::{Bitboard, Ending, State};
use crate::lint::{Finding, Status};
use crate::notation::Diagram;
use crate::report::findings::Fields;
use crate::report::json;
use crate::report::record::Record;
use crate::variant::VariantState;

/// A line of input, and the positions that it and any further moves lead through. At most one of the
/// two lines has any, and neither has if the FEN or one of the moves is at fault.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) record: &'a Record<'a>,
    pub(crate) line: &'a [State],
    pub(crate) variant_line: &'a [VariantState],
    pub(crate) findings: &'a [Finding],
}

/// Where a subject's moves have led.
#[derive(Clone, Copy)]
pub(crate) enum Reached<'a> {
    Chess(&'a State),
    Variant(&'a VariantState),
}

#[derive(Serialize)]
struct Row<'a, Rest> {
    line: u64,
    status: Status,
    fen: Option<String>,
    check: Option<bool>,
    ending: Option<Ending>,
    #[serde(flatten)]
    rest: Rest,
    findings: Vec<Fields<'a>>,
}

impl Reached<'_> {
    pub(super) fn diagram(self) -> Diagram {
        match self {
            Self::Chess(&state) => state.into(),
            Self::Variant(state) => state.diagram(),
        }
    }

    pub(super) fn checkers(self) -> Bitboard {
        match self {
            Self::Chess(state) => state.position.checkers(),
            Self::Variant(state) => state.checkers(),
        }
    }
}

impl<'a> Subject<'a> {
    #[inline]
    pub(crate) fn reached(&self) -> Option<Reached<'a>> {
        let in_chess = self.line.last().map(Reached::Chess);
        in_chess.or_else(|| self.variant_line.last().map(Reached::Variant))
    }

    /// `in_chess` works it out for a line of chess.
    pub(super) fn ending(&self, in_chess: impl FnOnce(&[State]) -> Ending) -> Ending {
        match self.variant_line.split_last() {
            Some((last, earlier)) => last.ending(earlier.iter()),
            None => in_chess(self.line),
        }
    }

    pub(super) fn push_json(&self, out: &mut String, ending: Ending, rest: impl Serialize) {
        let reached = self.reached();
        let row = Row {
            line: self.record.line(),
            status: reached.map_or(Status::Invalid, |_| Status::of(self.findings)),
            fen: reached.map(|reached| reached.diagram().fen),
            check: reached.map(|reached| reached.checkers().any()),
            ending: reached.and(Some(ending)),
            rest,
            findings: Fields::of_all(self.findings, self.record.source),
        };
        json::push_line(out, &row);
    }
}
