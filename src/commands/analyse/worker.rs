//! Does one task with an engine, or takes its answer from the journal of an earlier run.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::journal::TaskKey;
use super::settings::AnalysisRun;
use super::task::{GameTask, PositionTask, Task, TaskSubject};
use crate::analysis::{
    Engine, EngineError, Evaluations, GameAnalysis, LinesByPly, PositionAnalysis, find_puzzles,
};
use crate::base::{Error, Result};
use crate::chess::{GameState, Speller};
use crate::edit::{annotate, puzzle, text_that_reads_back};
use crate::openings::Book;
use crate::pgn::GameTree;
use crate::pipeline::InputId;
use crate::report::positions::PositionRow;

pub(super) struct Finished {
    pub(super) input: InputId,
    pub(super) outcome: TaskOutcome,
    pub(super) omission: Option<NotAnalysed>,
}

/// Why a game or position that needs a search has none.
pub(super) enum NotAnalysed {
    /// The engine was not asked, for this reason.
    Unable(String),
    /// The engine failed on it. The message names the place and the cause.
    Failed(String),
}

pub(super) enum TaskOutcome {
    Analysed(Box<GameTree>, Evaluations),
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
                .engines
                .with_engine(|engine| Ok(engine.why_unable(&start)))
                .map_err(|error| self.with_hint(error.into()))?,
            None => None,
        };

        let mut omission = why_unable.map(NotAnalysed::Unable);
        let mut outcome = None;
        if start.is_some() && omission.is_none() {
            match self.search(key, &task.subject) {
                Ok(searched) => outcome = Some(searched),
                Err(Error::EngineOnInput(error)) => {
                    let message = format!("{}: did not analyse this: {error}", task.place);
                    omission = Some(NotAnalysed::Failed(message));
                }
                Err(error) => return Err(self.with_hint(error).context(task.place)),
            }
        }
        Ok(Finished {
            input: task.input,
            outcome: outcome.unwrap_or_else(|| self.without_search(task.subject)),
            omission,
        })
    }

    /// Says how to go on after an engine has failed.
    fn with_hint(&self, error: Error) -> Error {
        match error {
            Error::Engine(why) if self.journal.is_some() => Error::Engine(format!(
                "{why}; the same command with --resume goes on from here"
            )),
            other => other,
        }
    }

    fn search(&self, key: TaskKey, subject: &TaskSubject) -> Result<TaskOutcome> {
        match subject {
            TaskSubject::Game(game) => self.search_game(key, game),
            TaskSubject::Position(position) => self.search_position(key, position),
        }
    }

    fn without_search(&self, subject: TaskSubject) -> TaskOutcome {
        match subject {
            TaskSubject::Game(_) if self.goal.puzzles => TaskOutcome::Puzzles(Vec::new()),
            TaskSubject::Game(game) => TaskOutcome::Unchanged(game),
            TaskSubject::Position(position) => TaskOutcome::Position(position.empty_row()),
        }
    }

    /// The first position of a game that needs an engine.
    fn start_to_search(&self, game: &GameTask) -> Option<GameState> {
        let tree = game.tree.as_ref().filter(|tree| tree.ply_count() > 0)?;
        (self.goal.puzzles || game.evaluations.is_none()).then_some(tree.start)
    }

    fn search_game(&self, key: TaskKey, game: &GameTask) -> Result<TaskOutcome> {
        let tree = game.tree.as_ref();
        let tree = tree.expect("only a game with a tree is searched");
        let answer = self.recall_or_search(key, |engine| {
            self.answer_game(tree, game.evaluations.as_ref(), engine)
        })?;
        let speller = self.formats.options.style.speller(tree);

        let Some(mut analysis) = answer.analysis else {
            let mut puzzles = Vec::new();
            for (&plies, solution) in &answer.puzzles {
                if let Some(puzzle) = puzzle(tree, plies, solution, speller) {
                    text_that_reads_back(&puzzle).map_err(Error::bug)?;
                    puzzles.push(puzzle);
                }
            }
            return Ok(TaskOutcome::Puzzles(puzzles));
        };
        analysis.in_book = self.moves_in_book(tree);
        let mut annotated = Box::new(tree.clone());
        annotate(&mut annotated, &analysis, speller);
        text_that_reads_back(&annotated).map_err(Error::bug)?;
        let evaluations = analysis.evaluations(&tree.start);
        Ok(TaskOutcome::Analysed(annotated, evaluations))
    }

    /// Says of each move of the mainline whether the book has it.
    fn moves_in_book(&self, tree: &GameTree) -> Vec<bool> {
        let has_each = |book: &Arc<Book>| {
            book.has_each(&Vec::from_iter(tree.states()), &tree.mainline_moves())
        };
        self.book.as_ref().map(has_each).unwrap_or_default()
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

        let mut evaluations = match given {
            Some(given) => given.clone(),
            None => GameAnalysis::of(tree, engine, effort)?.evaluations(&tree.start),
        };
        evaluations.in_book = self.moves_in_book(tree);
        Ok(GameAnswer {
            analysis: None,
            puzzles: find_puzzles(tree, &evaluations, engine, effort.nodes)?,
        })
    }

    fn search_position(&self, key: TaskKey, task: &PositionTask) -> Result<TaskOutcome> {
        let state = task.state;
        let analysis = self.recall_or_search(key, |engine| {
            PositionAnalysis::of(state, engine, self.goal.effort.nodes)
        })?;
        let solved = analysis
            .solves(state, &task.operations)
            .filter(|_| task.is_valid);
        let speller = Speller::in_language(self.formats.options.style.language);
        let mut row = task.empty_row();
        row.fill(&analysis, state, solved, speller);
        Ok(TaskOutcome::Position(row))
    }

    fn recall_or_search<T: Serialize + DeserializeOwned>(
        &self,
        key: TaskKey,
        search: impl Fn(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T> {
        let Some(journal) = &self.journal else {
            return Ok(self.engines.with_engine(search)?);
        };
        if let Some(answer) = journal.recall(key)? {
            return Ok(answer);
        }

        let answer = self.engines.with_engine(search)?;
        journal.record(key, &answer)?;
        Ok(answer)
    }
}
