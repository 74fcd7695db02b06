//! A position that is only to be shown, whatever rules it is played by.

use super::fen::Fen;
use crate::chess::{Board, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub(crate) board: Board,
    pub(crate) fen: String,
}

impl From<State> for Diagram {
    fn from(state: State) -> Self {
        Self {
            board: *state.position.board(),
            fen: Fen(state).to_string(),
        }
    }
}
