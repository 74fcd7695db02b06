//! `chesstool analyse`.

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use crate::analysis::engine::EnginePool;
use crate::base::named::named_enum;
use crate::cli::args::{
    CsvArgs, EngineArgs, GameArgs, GameOutputArgs, LayoutArgs, LetterArgs, Needs, RuleArgs,
    SelectorWords, Selectors, chosen_format, one_of,
};
use crate::cli::console::Console;
use crate::commands::output::{FormatOptions, GameFormat};
use crate::commands::{AnalysisFormats, AnalysisRun, Goal, Journal};
use crate::edit::{LegalPartOf, Rewriter};
use crate::query::Job;
use crate::query::pass::Wanted;
use crate::report::positions::PositionRowFormat;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the input, rule and configuration flags of `validate`.

Examples:
  chesstool analyse -o analysed.pgn games.pgn
  chesstool analyse --puzzles --player morphy games.pgn
  chesstool analyse --engine ./my-engine --engine-nodes 1000 positions.fen";

named_enum! {
    enum AnalysisFormat {
        Pgn = "pgn",
        Html = "html",
        Table = "table",
        Csv = "csv",
        Jsonl = "jsonl",
    }
}

/// Have an engine judge every move, make puzzles, or solve positions
#[derive(Args)]
#[command(after_help = EXAMPLES, alias = "analyze")]
pub(super) struct AnalyseCommand {
    /// pgn or html for games; table, csv or jsonl for positions
    #[arg(long, value_name = "NAME", value_parser = one_of::<AnalysisFormat>(), hide_possible_values = true)]
    format: Option<AnalysisFormat>,

    /// Write the blunders that have one clear refutation, as puzzles
    #[arg(long)]
    puzzles: bool,

    /// Also analyse games that have %eval throughout
    #[arg(long)]
    again: bool,

    /// Go on with a run to -o that was interrupted
    #[arg(long)]
    resume: bool,

    /// Analyse a game up to its error, and keep the rest as a comment
    #[arg(long)]
    keep_invalid: bool,

    #[command(flatten)]
    output: GameOutputArgs,

    #[command(flatten)]
    layout: LayoutArgs,

    #[command(flatten)]
    csv: CsvArgs,

    #[command(flatten)]
    engines: EngineArgs,

    // This must precede `selectors`, which take their values out of clap's matches.
    #[command(flatten)]
    selector_words: SelectorWords,

    #[command(flatten)]
    selectors: Selectors,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    letters: LetterArgs,

    #[command(flatten)]
    input: GameArgs,
}

impl AnalyseCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let formats = self.formats(console)?;
        let needs = Needs {
            wanted: Wanted::GamesOrNamedPositions,
            judge: self.engines.judge()?,
            letters: Some(self.letters),
            ..Needs::default()
        };
        let job = self
            .selectors
            .job(&self.input, &self.rules, needs, console)?;
        job.check_inputs_exist()?;
        let engines = self.engines.start(&job.settings.judge)?;
        self.check_engine(&engines, &job, console)?;
        let page = formats
            .of_games
            .and_then(|format| self.layout.page(format, None));
        let output = self.output.open(&job, page.as_ref(), console)?;

        let goal = Goal {
            effort: self.engines.effort(),
            again: self.again,
            puzzles: self.puzzles,
        };
        let settings = json!({
            "goal": goal,
            "engine": engines.with_engine(|engine| Ok(engine.name.clone()))?,
            "engine_options": self.engines.engine_option,
            "has_tablebases": job.settings.judge.tablebases.is_some(),
            "keep_invalid": self.keep_invalid,
            "selectors": self.selector_words.0,
        });
        let journal = Journal::open(settings, &job.origins, self.resume, console)?;
        let rewriter = Rewriter {
            legal_part_of: LegalPartOf::wanted(self.keep_invalid),
            reads_back: true,
            ..Rewriter::default()
        };
        AnalysisRun {
            goal,
            rewriter,
            engines,
            journal,
            formats,
        }
        .run(job, output, console)
    }

    fn formats(&self, console: &Console) -> Result<AnalysisFormats> {
        let is_json =
            self.format.is_none() && self.output.output.extension().as_deref() == Some("json");
        let format = if is_json {
            Some(AnalysisFormat::Jsonl)
        } else {
            chosen_format(self.format, self.output.named_file())?
        };
        let (of_games, of_positions) = match format {
            None => (Some(GameFormat::Pgn), Some(PositionRowFormat::Table)),
            Some(AnalysisFormat::Pgn) => (Some(GameFormat::Pgn), None),
            Some(AnalysisFormat::Html) => (Some(GameFormat::Html), None),
            Some(AnalysisFormat::Table) => (None, Some(PositionRowFormat::Table)),
            Some(AnalysisFormat::Csv) => (None, Some(PositionRowFormat::Csv)),
            Some(AnalysisFormat::Jsonl) => (None, Some(PositionRowFormat::Jsonl)),
        };

        let arrangement = self.output.arrangement();
        let has_flags_for_games = self.puzzles || self.layout.is_given() || !arrangement.is_plain();
        let game_format = of_games.unwrap_or(GameFormat::Pgn);

        let style = self
            .layout
            .style(game_format, self.input.lang.unwrap_or_default())?;
        Ok(AnalysisFormats {
            of_games,
            of_positions: of_positions.filter(|_| !has_flags_for_games),
            options: FormatOptions {
                style,
                ..FormatOptions::default()
            },

            keeps_spelling: !self.layout.is_given() && self.input.lang.is_none(),
            arrangement,
            style: self.csv.style(console.palette),
        })
    }

    /// Finds out before any search whether the engine has the options that the flags need.
    fn check_engine(&self, engines: &EnginePool, job: &Job, console: &Console) -> Result<()> {
        let has = |option| engines.with_engine(|engine| Ok(engine.has_option(option)));
        ensure!(
            !self.puzzles || has("MultiPV")?,
            "--puzzles needs an engine with the option MultiPV, such as Stockfish"
        );
        if job.settings.judge.tablebases.is_some() && !has("SyzygyPath")? {
            console.note("warning: the engine has no option SyzygyPath, so it searches without the tablebases\n");
        }
        Ok(())
    }
}
