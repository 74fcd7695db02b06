//! Evaluates positions for the rules, with a short search or the user's engine.

use std::sync::Arc;

use crate::chess::{Advantage, Color, State, Tactics};
use crate::engine::{Analyst, EngineError};
use crate::wording::count_of;

#[derive(Clone, Default)]
pub(crate) enum Judge {
    /// The built-in search, which sees only mate and material.
    #[default]
    Search,
    Engine(Arc<Analyst>),
}

impl Judge {
    /// How far a side is ahead, if it is at least `floor`. `tactics` is the search to make without an engine.
    pub(super) fn advantage(
        &self,
        state: State,
        side: Color,
        tactics: Tactics,
        floor: Advantage,
    ) -> Option<Advantage> {
        let position = &state.position;
        match self {
            Self::Search => tactics.advantage(position, side, floor),
            // Engines crash on a position that no game can reach.
            Self::Engine(_) if position.why_unreachable().is_some() => None,
            Self::Engine(analyst) => {
                let of_mover = analyst.evaluate(state)?;
                let advantage = if side == position.turn() {
                    of_mover
                } else {
                    -of_mover
                };
                (advantage >= floor).then_some(advantage)
            }
        }
    }

    /// Puts an evaluation into words for a message, such as `White is 3 points down`.
    pub(super) fn describe(&self, side: Color, advantage: Advantage) -> String {
        match (advantage.pawns(), self) {
            (None, _) if advantage > Advantage::LEVEL => format!("{side} can force mate"),
            (None, _) => format!("{} can force mate", !side),
            (Some(pawns), Self::Engine(_)) => format!("the engine gives {side} {pawns:+.2}"),
            (Some(0.0), Self::Search) => "material is level".to_owned(),
            (Some(pawns), Self::Search) => {
                let direction = if pawns > 0.0 { "up" } else { "down" };
                format!(
                    "{side} is {} {direction}",
                    count_of(pawns.abs() as u64, "point")
                )
            }
        }
    }

    /// The engine's error, if it has failed. Nothing is evaluated after that, so the findings are incomplete.
    pub(crate) fn failure(&self) -> Option<&EngineError> {
        match self {
            Self::Search => None,
            Self::Engine(analyst) => analyst.failure(),
        }
    }
}
