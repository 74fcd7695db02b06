//! What some columns look a game up in.

use std::sync::Arc;

use crate::analysis::Tablebases;
use crate::chess::GameState;
use crate::openings::{Book, BookExit, OpeningNames};
use crate::replay::Replay;
use crate::report::table::Value;

#[derive(Default)]
pub(crate) struct References {
    pub(crate) tablebases: Option<Arc<Tablebases>>,
    pub(crate) openings: OpeningNames,
    pub(crate) book: Option<Arc<Book>>,
}

impl References {
    /// The result of best play in a position.
    pub(super) fn tablebase<'a>(&self, state: Option<&GameState>) -> Value<'a> {
        let lookup = self.tablebases.as_ref().zip(state);
        let result = lookup.and_then(|(tables, state)| tables.result(state));
        Value::or_null(result, Value::name)
    }

    pub(super) fn opening_name(&self, replay: &Replay) -> Option<&str> {
        self.openings.of_line(replay.states())?.name
    }

    pub(super) fn book_exit(&self, replay: &Replay) -> Option<BookExit> {
        self.book.as_ref()?.exit_of_game(replay)
    }
}
