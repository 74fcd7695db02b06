//! What an engine makes of one position, from White's side.

use super::engine::{Engine, EngineError, SearchRequest};
use super::judgement::Change;
use crate::chess::{Color, GameState, Ply, Score, Speller};

/// How many forced moves in a row are followed, for an engine that gives those no score.
const MAX_FORCED_PLIES: u8 = 8;

/// The lines of the first search for good moves. Each further search has this many times more.
const FIRST_LINES: usize = 4;

/// The half-moves of a line that show whether the captures at its start win anything.
pub(super) const PLIES_FOR_CAUSE: usize = 6;

/// The most half-moves of a line that are kept, and that a mate is followed for.
const MAX_LINE_PLIES: usize = 30;

pub(super) struct SearchResult {
    pub(super) evaluation: Score,
    /// The best line, which is empty if the game is over.
    pub(super) line: Vec<Ply>,
    /// The next best moves that were asked for, in order, with their evaluations.
    pub(super) alternatives: Vec<(Ply, Score)>,
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
}

impl SearchResult {
    pub(super) fn of(engine: &mut Engine, request: SearchRequest<'_>) -> Result<Self, EngineError> {
        Self::following_forced_moves(engine, request, MAX_FORCED_PLIES)
    }

    /// Searches with ever more lines, until the last of them is an error or there are no more.
    pub(super) fn with_good_alternatives(
        engine: &mut Engine,
        request: SearchRequest<'_>,
    ) -> Result<Self, EngineError> {
        let mut lines = FIRST_LINES;
        loop {
            // The lines share the nodes.
            let nodes = request.nodes.saturating_mul(lines.isqrt() as u64);
            let result = Self::of(
                engine,
                SearchRequest {
                    lines,
                    nodes,
                    ..request
                },
            )?;
            let has_error = result.good_alternatives().len() < result.alternatives.len();
            if has_error || lines >= request.state.count_moves() {
                return Ok(result);
            }
            lines *= FIRST_LINES;
        }
    }

    /// What each of the other moves loses against the best.
    pub(super) fn losses(&self) -> impl Iterator<Item = (Ply, Change)> {
        let loss = |&(ply, score): &(Ply, Score)| {
            (ply, Change::new(self.evaluation, score, ply.before.turn()))
        };
        self.alternatives.iter().map(loss)
    }

    /// The other moves that would not even be inaccuracies.
    pub(super) fn good_alternatives(&self) -> Vec<Ply> {
        let good = self.losses().filter(|(_, loss)| loss.judgement().is_none());
        good.map(|(ply, _)| ply).collect()
    }

    /// The result for a position that needs no search.
    pub(super) fn certain(evaluation: Score) -> Self {
        Self {
            evaluation,
            line: Vec::new(),
            alternatives: Vec::new(),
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
        if !state.has_moves() {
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
        let alternatives = result.alternatives.into_iter();
        Ok(Self {
            evaluation,
            line: result.line,
            alternatives: alternatives
                .map(|(ply, score)| (ply, score.for_side(mover)))
                .collect(),
            depth: result.depth,
            nodes: result.nodes,
        })
    }

    /// Searches on from the end of the line until it has `min_plies`, or until the mate that its score promises.
    /// An engine cuts a line short where it has met the position before, or where its nodes ran out.
    pub(super) fn extend_line(
        &mut self,
        engine: &mut Engine,
        min_plies: usize,
        nodes: u64,
    ) -> Result<(), EngineError> {
        let plies_to_mate = self
            .evaluation
            .moves_to_mate()
            .map(|moves| 2 * moves.unsigned_abs() as usize);
        let wanted = match plies_to_mate {
            Some(..=MAX_LINE_PLIES) => MAX_LINE_PLIES,
            _ => min_plies,
        };
        while self.line.len() < wanted
            && let Some(last) = self.line.last()
        {
            let rest = Self::of(engine, SearchRequest::new(last.after(), &self.line, nodes))?.line;
            if rest.is_empty() {
                break;
            }
            self.line.extend(rest);
        }
        self.line.truncate(MAX_LINE_PLIES);
        Ok(())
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
