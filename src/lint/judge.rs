//! Evaluates positions for the rules: with the user's tablebases or engine, or else with a short search.

use std::sync::{Arc, OnceLock};

use crate::analysis::{EnginePool, SearchRequest, Tablebases};
use crate::base::{Error, count_of};
use crate::chess::{Color, GameState, Score, State, Tactics};
use crate::pgn::Outcome;

/// The default has only the built-in search, which sees mate and material.
#[derive(Clone, Default)]
pub(crate) struct Judge {
    pub(crate) engine: Option<Arc<JudgingEngine>>,
    pub(crate) tablebases: Option<Arc<Tablebases>>,
}

pub(crate) struct JudgingEngine {
    engines: EnginePool,
    /// The number of nodes in each search. Unlike a time limit, it gives the same answer in every run.
    nodes: u64,
    failure: OnceLock<String>,
}

impl JudgingEngine {
    pub(crate) fn new(engines: EnginePool, nodes: u64) -> Self {
        Self {
            engines,
            nodes,
            failure: OnceLock::new(),
        }
    }

    /// Scores a position for the side to move, in a new game, so that the answer does not depend on earlier ones.
    fn evaluate(&self, state: GameState) -> Option<Score> {
        if self.failure.get().is_some() {
            return None;
        }
        let score = self.engines.with_engine(|engine| {
            if engine.why_unable(&state).is_some() {
                return Ok(None);
            }
            engine.new_game(&state)?;
            let request = SearchRequest::new(state, &[], self.nodes);
            Ok(engine.search(request)?.score)
        });
        let score = score.inspect_err(|error| {
            self.failure.get_or_init(|| error.to_string());
        });
        score.ok()?
    }
}

impl Judge {
    pub(crate) fn has_engine(&self) -> bool {
        self.engine.is_some()
    }

    /// The result of best play, if the tablebases know it.
    pub(super) fn best_play(&self, state: &GameState) -> Option<Outcome> {
        self.tablebases.as_ref()?.result(state)
    }

    /// How far a side is ahead, if it is at least `floor`. `tactics` is the search to make without an engine.
    pub(super) fn advantage(
        &self,
        state: State,
        side: Color,
        tactics: Tactics,
        floor: Score,
    ) -> Option<Score> {
        let position = &state.position;
        let Some(engine) = &self.engine else {
            return tactics.advantage(position, side, floor);
        };
        let of_mover = engine.evaluate(state.into())?;
        let advantage = if side == position.turn() {
            of_mover
        } else {
            -of_mover
        };
        (advantage >= floor).then_some(advantage)
    }

    /// Puts an evaluation into words for a message, such as `White is 3 points down`.
    pub(super) fn describe(&self, side: Color, advantage: Score) -> String {
        match advantage.pawns() {
            None if advantage > Score::LEVEL => format!("{side} can force mate"),
            None => format!("{} can force mate", !side),
            Some(pawns) if self.has_engine() => format!("the engine gives {side} {pawns:+.2}"),
            Some(0.0) => "material is level".to_owned(),
            Some(pawns) => {
                let direction = if pawns > 0.0 { "up" } else { "down" };
                let points = count_of(pawns.abs() as u64, "point");
                format!("{side} is {points} {direction}")
            }
        }
    }

    /// How the engine or a table has failed, if one has. The findings are incomplete after that.
    pub(crate) fn failure(&self) -> Option<Error> {
        if let Some(why) = self.engine.as_ref().and_then(|engine| engine.failure.get()) {
            return Some(Error::Engine(why.clone()));
        }
        let why = self.tablebases.as_ref()?.failure()?;
        Some(Error::BadFile(why.to_owned()))
    }
}

/// Puts a result from the tablebases into words for a message.
pub(super) fn describe_best_play(result: Outcome) -> String {
    match result.winner() {
        Some(winner) => format!("the tablebases give {winner} a win"),
        None => "the tablebases give a draw".to_owned(),
    }
}
