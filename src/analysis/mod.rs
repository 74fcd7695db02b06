//! From a game's positions to evaluations, and from evaluations to verdicts on its moves. This is the one
//! home of winning chances, judgement and accuracy.

mod annotated_move;
mod engine;
mod evaluations;
mod game_search;
mod judgement;
mod position_search;
mod puzzle;
mod search_result;
mod tablebases;

pub(crate) use self::annotated_move::{
    AnnotatedMove, Remarks, annotated_moves, annotated_moves_of_tree, assumed_evaluation,
};
pub(crate) use self::engine::*;
pub(crate) use self::evaluations::Evaluations;
pub(crate) use self::game_search::{Effort, GameAnalysis, LinesByPly};
pub(crate) use self::judgement::{Change, Judgement};
pub(crate) use self::position_search::PositionAnalysis;
pub(crate) use self::puzzle::find_puzzles;
pub(crate) use self::tablebases::*;
