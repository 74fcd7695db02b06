//! The position that a line of input means, and the fields that every JSON row on it has.

use serde::Serialize;

use crate::chess::{Ending, GameState};
use crate::lint::{Finding, Status};
use crate::query::Record;
use crate::report::findings::Fields;
use crate::report::json;

/// A line of input, and the positions that it and any further moves lead through. `line` is empty
/// if the FEN or one of the moves is at fault.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) record: &'a Record<'a>,
    pub(crate) line: &'a [GameState],

    pub(crate) findings: &'a [Finding],
}

#[derive(Serialize)]
struct PositionFields<'a, Rest> {
    line: u64,
    status: Status,
    fen: Option<String>,
    check: Option<bool>,
    ending: Option<Ending>,
    #[serde(flatten)]
    rest: Rest,
    findings: Vec<Fields<'a>>,
}

impl<'a> Subject<'a> {
    #[inline]
    pub(crate) fn reached(&self) -> Option<&'a GameState> {
        self.line.last()
    }

    pub(super) fn push_json(&self, out: &mut String, ending: Ending, rest: impl Serialize) {
        let reached = self.reached();
        let row = PositionFields {
            line: self.record.line(),
            status: reached.map_or(Status::Invalid, |_| Status::of(self.findings)),
            fen: reached.map(GameState::fen),
            check: reached.map(GameState::is_check),
            ending: reached.and(Some(ending)),
            rest,
            findings: Fields::of_all(self.findings, self.record.source),
        };
        out.push_str(&json::compact(&row));
        out.push('\n');
    }
}
