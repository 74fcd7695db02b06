//! What an engine makes of one position, from White's side.

use super::engine::{Engine, EngineError, SearchRequest};
use crate::chess::{Color, GameState, Ply, Score, Speller};

/// How many forced moves in a row are followed, for an engine that gives those no score.
const MAX_FORCED_PLIES: u8 = 8;

pub(super) struct SearchResult {
    pub(super) evaluation: Score,
    /// The best line, which is empty if the game is over.
    pub(super) line: Vec<Ply>,
    pub(super) second_best: Option<Score>,
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
}

impl SearchResult {
    pub(super) fn of(engine: &mut Engine, request: SearchRequest<'_>) -> Result<Self, EngineError> {
        Self::following_forced_moves(engine, request, MAX_FORCED_PLIES)
    }

    /// The result for a position that needs no search.
    pub(super) fn certain(evaluation: Score) -> Self {
        Self {
            evaluation,
            line: Vec::new(),
            second_best: None,
            depth: None,
            nodes: None,
        }
    }

    fn following_forced_moves(
        engine: &mut Engine,
        request: SearchRequest<'_>,
        plies_left: u8,
    ) -> Result<Self, EngineError> {
        let state = request.state;
        if state.count_moves() == 0 {
            return Ok(Self::certain(final_evaluation(&state)));
        }

        let mover = state.turn();
        let result = engine.search(request)?;
        let evaluation = match (result.score, result.line.first()) {
            (Some(score), _) => score.for_side(mover),
            (None, Some(forced)) if plies_left > 0 => {
                let next = SearchRequest {
                    state: forced.after(),
                    history: &[],
                    ..request
                };
                let after = Self::following_forced_moves(engine, next, plies_left - 1)?;
                one_ply_earlier(after.evaluation, mover)
            }
            (None, _) => Score::LEVEL,
        };
        Ok(Self {
            evaluation,
            line: result.line,
            second_best: result.second_best.map(|score| score.for_side(mover)),
            depth: result.depth,
            nodes: result.nodes,
        })
    }

    pub(super) fn prefers(&self, ply: &Ply) -> bool {
        self.line.first() == Some(ply)
    }
}

/// The evaluation of a position in which the game is over.
fn final_evaluation(end: &GameState) -> Score {
    match end.winner() {
        None => Score::LEVEL,
        // Mate in 0 means a win by the side that has just moved, so a win by the other, as in antichess, needs a sign.
        Some(winner) if winner == end.turn() => Score::mate_in(winner.pick(1, -1)),
        Some(_) => Score::MATE,
    }
}

/// The evaluation before the best move, given the one after it.
pub(super) fn one_ply_earlier(after: Score, mover: Color) -> Score {
    let sign = mover.pick(1, -1);
    match after.moves_to_mate() {
        Some(moves) if moves * sign >= 0 => Score::mate_in(moves + sign),
        _ => after,
    }
}

/// Moves in SAN, which is how lines are stored.
pub(super) fn in_san(line: &[Ply]) -> Vec<String> {
    line.iter().map(|ply| ply.san(Speller::default())).collect()
}
