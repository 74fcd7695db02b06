//! Does one task with an engine, or takes its answer from the journal of an earlier run.

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::AnalysisRun;
use super::journal::TaskKey;
use super::task::{GameTask, PositionTask, Task, TaskSubject};
use crate::analysis::{Evaluations, GameAnalysis, LinesByPly, PositionAnalysis, find_puzzles};
use crate::edit::{annotate, puzzle, remove_analysis, text_that_reads_back};
use crate::engine::{Engine, EngineError};
use crate::notation::Speller;
use crate::pgn::GameTree;
use crate::pipeline::InputId;
use crate::play::GameState;
use crate::report::positions::PositionRow;

pub(super) struct Finished {
    pub(super) input: InputId,
    pub(super) outcome: TaskOutcome,
    /// Why the engine was not asked, if it could not have answered.
    pub(super) why_unable: Option<String>,
}

pub(super) enum TaskOutcome {
    Analysed(Box<GameTask>),
    /// The game needed no analysis, or could get none.
    Unchanged(Box<GameTask>),
    Puzzles(Vec<GameTree>),
    Position(PositionRow),
}

/// What the journal holds for a game.
#[derive(Serialize, Deserialize)]
struct GameAnswer {
    analysis: Option<GameAnalysis>,
    puzzles: LinesByPly,
}

impl AnalysisRun {
    pub(super) fn work_on(&self, (number, task): (u64, Task)) -> Result<Finished> {
        let key = TaskKey {
            number,
            checksum: task.checksum,
        };
        let start = match &task.subject {
            TaskSubject::Game(game) => self.start_to_search(game),
            TaskSubject::Position(position) => Some(position.state),
        };
        let why_unable = match start {
            Some(start) => self
                .analyst
                .with_engine(|engine| Ok(engine.why_unable(&start)))?,
            None => None,
        };

        let is_searched = start.is_some() && why_unable.is_none();
        let outcome = match task.subject {
            TaskSubject::Game(game) if is_searched => self.search_game(key, game),
            TaskSubject::Game(_) if self.goal.puzzles => Ok(TaskOutcome::Puzzles(Vec::new())),
            TaskSubject::Game(game) => Ok(TaskOutcome::Unchanged(game)),
            TaskSubject::Position(position) => self.search_position(key, &position, is_searched),
        };
        Ok(Finished {
            input: task.input,
            outcome: outcome.context(task.place)?,
            why_unable,
        })
    }

    /// The first position of a game that needs an engine.
    fn start_to_search(&self, game: &GameTask) -> Option<GameState> {
        let tree = game.tree.as_ref().filter(|tree| tree.ply_count() > 0)?;
        (self.goal.puzzles || game.evaluations.is_none()).then_some(tree.start)
    }

    fn search_game(&self, key: TaskKey, mut game: Box<GameTask>) -> Result<TaskOutcome> {
        let Some(tree) = &mut game.tree else {
            return Ok(TaskOutcome::Unchanged(game));
        };
        let answer = self.recall_or_search(key, |engine| {
            self.answer_game(tree, game.evaluations.as_ref(), engine)
        })?;
        let speller = self.formats.options.style.speller(tree);

        let Some(analysis) = answer.analysis else {
            let puzzles = answer
                .puzzles
                .iter()
                .filter_map(|(&plies, solution)| puzzle(tree, plies, solution, speller));
            let proved = puzzles.map(|puzzle| text_that_reads_back(&puzzle).map(|_| puzzle));
            return Ok(TaskOutcome::Puzzles(proved.collect::<Result<_, _>>()?));
        };
        if self.goal.again {
            remove_analysis(tree);
        }
        annotate(tree, &analysis, speller);
        text_that_reads_back(tree)?;
        game.evaluations = Some(analysis.evaluations(&tree.start));
        Ok(TaskOutcome::Analysed(game))
    }

    fn answer_game(
        &self,
        tree: &GameTree,
        given: Option<&Evaluations>,
        engine: &mut Engine,
    ) -> Result<GameAnswer, EngineError> {
        let effort = self.goal.effort;
        if !self.goal.puzzles {
            return Ok(GameAnswer {
                analysis: Some(GameAnalysis::of(tree, engine, effort)?),
                puzzles: LinesByPly::new(),
            });
        }

        let evaluations = match given {
            Some(given) => given.clone(),
            None => GameAnalysis::of(tree, engine, effort)?.evaluations(&tree.start),
        };
        Ok(GameAnswer {
            analysis: None,
            puzzles: find_puzzles(tree, &evaluations, engine, effort.nodes)?,
        })
    }

    fn search_position(
        &self,
        key: TaskKey,
        task: &PositionTask,
        is_searched: bool,
    ) -> Result<TaskOutcome> {
        let state = task.state;
        let mut row = PositionRow::new(task.line, &state, &task.operations);
        if is_searched {
            let analysis = self.recall_or_search(key, |engine| {
                PositionAnalysis::of(state, engine, self.goal.effort.nodes)
            })?;
            let solved = analysis
                .solves(state, &task.operations)
                .filter(|_| task.is_valid);
            row.fill(
                &analysis,
                state,
                solved,
                Speller::in_language(self.formats.options.style.language),
            );
        }
        Ok(TaskOutcome::Position(row))
    }

    fn recall_or_search<T: Serialize + DeserializeOwned>(
        &self,
        key: TaskKey,
        search: impl Fn(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T> {
        let Some(journal) = &self.journal else {
            return Ok(self.analyst.with_engine(search)?);
        };
        if let Some(answer) = journal.recall(key)? {
            return Ok(answer);
        }

        let answer = self.analyst.with_engine(search)?;
        journal.record(key, &answer)?;
        Ok(answer)
    }
}
