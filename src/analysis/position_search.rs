//! Has an engine search a position, and judges its answer as a test suite asks.

use serde::{Deserialize, Serialize};

use super::engine::{Engine, EngineError, SearchRequest};
use super::search_result::{SearchResult, in_san};
use crate::chess::{Color, GameState, Operand, Score, legal_plies, read_operations};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PositionAnalysis {
    pub(crate) evaluation: Score,
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    /// The best line in SAN, which is empty if the game is over.
    pub(crate) line: Vec<String>,
}

impl PositionAnalysis {
    pub(crate) fn of(
        state: GameState,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Self, EngineError> {
        engine.new_game(&state)?;
        let result = SearchResult::of(engine, SearchRequest::new(state, &[], nodes))?;
        Ok(Self {
            evaluation: result.evaluation,
            depth: result.depth,
            nodes: result.nodes,
            line: in_san(&result.line),
        })
    }

    /// Whether the answer meets every `bm`, `am` and `dm` among the operations. `None` if there are none.
    pub(crate) fn solves(&self, state: GameState, operations: &str) -> Option<bool> {
        let best = legal_plies(state, self.line.get(..1).unwrap_or_default());
        let mut verdicts = Vec::new();
        for operation in read_operations(operations) {
            let moves = operation.moves();
            let names_best =
                !best.is_empty() && moves.iter().any(|word| legal_plies(state, &[word]) == best);
            match operation.opcode.text {
                "bm" => {
                    verdicts.extend((!moves.is_empty()).then_some(names_best));
                    let distances = operation.operands.iter().filter_map(Operand::mate_distance);
                    verdicts.extend(distances.map(|moves| self.finds_mate(state.turn(), moves)));
                }
                "am" => verdicts.push(!names_best),
                "dm" => {
                    let distance = operation.text().parse();
                    verdicts.extend(distance.map(|moves| self.finds_mate(state.turn(), moves)));
                }
                _ => {}
            }
        }
        verdicts.into_iter().reduce(|one, other| one && other)
    }

    /// Whether there is a mate within this many moves: by the side to move, or against it if `moves` is negative.
    fn finds_mate(&self, mover: Color, moves: i32) -> bool {
        let Some(found) = self.evaluation.for_side(mover).moves_to_mate() else {
            return false;
        };
        found.signum() == moves.signum() && found.unsigned_abs() <= moves.unsigned_abs()
    }
}
