//! Every half-move of a game, variations included, with the way that leads to it.

use super::facts::Replay;
use crate::chess::State;
use crate::pgn::{Game, Ply, TokenKind};

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) ply: Ply,
    /// Counted from 1, from the start of the game along its line.
    pub(crate) number: usize,
    /// The index of the step before it on that line.
    pub(crate) previous: Option<usize>,
    pub(crate) is_mainline: bool,
    /// The index of its token.
    pub(crate) token: usize,
}

impl Replay {
    /// In the order of the text, so each comes after the one that leads to it.
    pub(crate) fn steps(&self, game: &Game<'_>) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        let mut last: Option<usize> = None;
        let mut last_in_enclosing_lines = Vec::new();
        for (index, (token, ply)) in self.plies_by_token(game).enumerate() {
            if let Some(ply) = ply {
                steps.push(Step {
                    ply,
                    number: last.map_or(1, |last| steps[last].number + 1),
                    previous: last,
                    is_mainline: last_in_enclosing_lines.is_empty(),
                    token: index,
                });
                last = Some(steps.len() - 1);
            } else if token.kind == TokenKind::OpenVariation {
                last_in_enclosing_lines.push(last);
                // A variation takes the place of the move before it.
                last = last.and_then(|replaced| steps[replaced].previous);
            } else if token.kind == TokenKind::CloseVariation {
                last = last_in_enclosing_lines.pop().unwrap_or(last);
            }
        }
        steps
    }
}

/// Which lines of a game count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lines {
    #[default]
    Mainline,
    All,
}

/// A position in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GamePosition {
    /// How many half-moves were played before it.
    pub(crate) ply: usize,
    pub(crate) state: State,
}
