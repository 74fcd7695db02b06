//! From a game's positions to evaluations, and from evaluations to verdicts on its moves. This is the one
//! home of winning chances, judgement and accuracy.

pub(crate) mod engine;
mod evaluations;
mod game_search;
mod judgement;
mod position_search;
mod puzzle;
mod search_result;
pub(crate) mod tablebases;

pub(crate) use self::evaluations::{Evaluations, assumed_evaluation, change_by_move};
pub(crate) use self::game_search::{Effort, GameAnalysis, LinesByPly};
pub(crate) use self::judgement::{Change, Judgement};
pub(crate) use self::position_search::PositionAnalysis;
pub(crate) use self::puzzle::find_puzzles;
