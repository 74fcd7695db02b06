//! What a run of `analyse` is to do, and with which engines.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::journal::Journal;
use crate::analysis::{Effort, EngineCommand, EngineOption, EnginePool};
use crate::base::{Result, ensure};
use crate::commands::output::{Arrangement, FormatOptions, GameFormat, Output};
use crate::edit::{LegalPartOf, Rewriter};
use crate::openings::Book;
use crate::query::{Job, Query, Refusals};
use crate::report::Style;
use crate::report::positions::PositionRowFormat;

/// What the engines are asked to do. A run can be resumed only with the same.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Goal {
    #[serde(flatten)]
    pub(crate) effort: Effort,
    /// Whether games that have evaluations throughout are analysed too.
    pub(crate) again: bool,
    /// Whether puzzles are written instead of the games.
    pub(crate) puzzles: bool,
}

/// How games and positions are written. A run writes only one of the two.
pub(crate) struct AnalysisFormats {
    /// `None` if the flags ask for rows.
    pub(crate) of_games: Option<GameFormat>,
    /// `None` if the flags ask for games.
    pub(crate) of_positions: Option<PositionRowFormat>,
    pub(crate) options: FormatOptions,
    /// Whether no flag asks for a layout or a language, which a copied game would not have.
    pub(crate) keeps_spelling: bool,
    pub(crate) arrangement: Arrangement,
    pub(crate) style: Style,
}

impl AnalysisFormats {
    /// Whether a game that is not analysed can be written as it was read.
    pub(super) fn copies_games(&self) -> bool {
        self.of_games == Some(GameFormat::Pgn)
    }

    pub(super) fn refusals(&self) -> Refusals {
        const FOR_GAMES: &str = "those are written as pgn or html; for rows, pipe that into `chesstool replay --per-move`";
        const FOR_POSITIONS: &str =
            "those give rows as table, csv or jsonl, and take no flags for games";
        Refusals {
            games: self.of_games.is_none().then_some(FOR_GAMES),
            positions: self.of_positions.is_none().then_some(FOR_POSITIONS),
            refuses_mixture: true,
        }
    }
}

pub(crate) struct AnalysisRun {
    pub(super) goal: Goal,
    pub(super) rewriter: Rewriter,
    /// The book whose moves get no verdict.
    pub(super) book: Option<Arc<Book>>,
    pub(super) engines: EnginePool,
    engine_options: Vec<EngineOption>,
    pub(super) journal: Option<Journal>,
    pub(crate) formats: AnalysisFormats,
}

impl AnalysisRun {
    /// Starts the engine with the job's tablebases, and finds out before any search whether it has the options that
    /// are needed.
    pub(crate) fn start(
        job: &Job,
        goal: Goal,
        mut engine: EngineCommand,
        keeps_invalid: bool,
        formats: AnalysisFormats,
    ) -> Result<Self> {
        let tablebases = job.settings.judge.tablebases.as_ref();
        engine.tablebases = tablebases.map(|tables| tables.search_path()).transpose()?;
        let engine_options = engine.options.clone();
        let engines = EnginePool::start(engine)?;

        let has = |option| engines.with_engine(|engine| Ok(engine.has_option(option)));
        ensure!(
            !goal.puzzles || has("MultiPV")?,
            Usage,
            "--puzzles needs an engine with the option MultiPV, such as Stockfish"
        );
        if tablebases.is_some() && !has("SyzygyPath")? {
            job.diagnostics.note("warning: the engine has no option SyzygyPath, so it searches without the tablebases");
        }
        let rewriter = Rewriter {
            legal_part_of: LegalPartOf::wanted(keeps_invalid),
            reads_back: true,
            ..Rewriter::default()
        };
        Ok(Self {
            goal,
            rewriter,
            book: job.options.selection.book().cloned(),
            engines,
            engine_options,
            journal: None,
            formats,
        })
    }

    /// Keeps a journal beside the output, if that is a file. With `resumes`, the answers that it holds are used.
    pub(crate) fn open_journal(
        &mut self,
        query: &Query,
        job: &Job,
        resumes: bool,
        out: &Output,
    ) -> Result<()> {
        let settings = json!({
            "goal": self.goal,
            "engine": self.engines.with_engine(|engine| Ok(engine.name.clone()))?,
            "engine_options": self.engine_options,
            "has_tablebases": !query.tablebases.is_empty(),
            "keep_invalid": self.rewriter.legal_part_of == LegalPartOf::All,
            "selectors": query.selector_words(),
        });
        self.journal = Journal::open(settings, &job.origins, resumes, out)?;
        Ok(())
    }
}
