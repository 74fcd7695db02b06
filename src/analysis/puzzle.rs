//! Finds the blunders of a game that have one clear refutation.

use super::engine::{Engine, EngineError, SearchRequest};
use super::evaluations::Evaluations;
use super::game_search::LinesByPly;
use super::judgement::{Change, Judgement};
use super::search_result::{SearchResult, in_san};
use crate::chess::{Color, GameState, Ply};
use crate::pgn::GameTree;

/// The points of the chance to win by which the solver's move must beat the next best.
const MIN_LEAD: f64 = 35.0;

/// The most moves that a solver has to find.
const MAX_MOVES: usize = 6;

/// The solution of each puzzle in a game, by the number of half-moves up to and including the blunder.
pub(crate) fn find_puzzles(
    tree: &GameTree,
    evaluations: &Evaluations,
    engine: &mut Engine,
    nodes: u64,
) -> Result<LinesByPly, EngineError> {
    engine.new_game(&tree.start)?;
    let mut puzzles = LinesByPly::new();
    for (index, (ply, judgement)) in tree.mainline().zip(evaluations.judgements()).enumerate() {
        if judgement == Some(Judgement::Blunder) {
            let solution = solve(ply.after(), engine, nodes)?;
            if !solution.is_empty() {
                puzzles.insert(index + 1, in_san(&solution));
            }
        }
    }
    Ok(puzzles)
}

/// The best line for as long as each of the solver's moves is clear. It is empty if the first is not.
fn solve(start: GameState, engine: &mut Engine, nodes: u64) -> Result<Vec<Ply>, EngineError> {
    let mut line: Vec<Ply> = Vec::new();
    let mut clear_plies = 0;
    while line.len() < 2 * MAX_MOVES - 1 {
        let state = line.last().map_or(start, Ply::after);
        let has_choice = state.turn() == start.turn() && state.count_moves() > 1;
        let request = SearchRequest {
            wants_second_best: has_choice,
            ..SearchRequest::new(state, &line, nodes)
        };
        let result = SearchResult::of(engine, request)?;
        let Some(&best) = result.line.first() else {
            break;
        };

        // A mate ends a solution well, even if there is another.
        let finishes_with_mate = !line.is_empty() && best.after().winner() == Some(start.turn());
        let is_clear = finishes_with_mate || (has_choice && has_clear_lead(&result, state.turn()));
        if !is_clear && (has_choice || line.is_empty()) {
            break;
        }

        line.push(best);
        if is_clear {
            clear_plies = line.len();
        }
    }
    line.truncate(clear_plies);
    Ok(line)
}

fn has_clear_lead(result: &SearchResult, solver: Color) -> bool {
    let loss = Change::between(Some(result.evaluation), result.second_best, solver);
    loss.is_some_and(|loss| loss.lost_chances() >= MIN_LEAD)
}
