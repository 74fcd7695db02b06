//! A position that is only to be shown, whatever rules it is played by.

use super::fen::Fen;
use crate::chess::{Board, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub(crate) board: Board,
    pub(crate) fen: String,
}

impl Diagram {
    /// The first four fields of its FEN.
    pub(crate) fn without_counters(&self) -> String {
        let fields: Vec<&str> = self.fen.split(' ').take(4).collect();
        fields.join(" ")
    }
}

impl From<State> for Diagram {
    fn from(state: State) -> Self {
        Self {
            board: *state.position.board(),
            fen: Fen(state).to_string(),
        }
    }
}
