//! `chesstool replay`.

use std::num::NonZero;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use crate::cli::args::{
    GameArgs, MatchingArgs, Needs, RowArgs, RuleArgs, ScopeArgs, Selectors, TablebaseArgs,
    list_of_columns, require_search,
};
use crate::cli::console::Console;
use crate::commands::GameDisplay;
use crate::pipeline::ReadOptions;
use crate::query::Job;
use crate::report::PlyChoice;
use crate::report::rows::{References, RowFormat, RowKind, RowLayout};
use crate::select::Selection;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool replay games.pgn
  chesstool replay --per-move -o moves.parquet games.pgn
  chesstool replay --per-move --columns White,san,spent,eval games.pgn
  chesstool replay --game 2 --ply 7 games.pgn";

/// The batch size for `--per-move`: rows are up to 30 times their text, and each thread holds several batches.
const BATCH_BYTES_FOR_MOVES: usize = 32 << 10;
/// The most threads that keep Parquet under 256 MB, since their batches wait while row groups are encoded.
const MAX_THREADS_FOR_PARQUET_MOVES: NonZero<usize> = NonZero::new(6).unwrap();
const MAX_THREADS_FOR_PARQUET_GAMES: NonZero<usize> = NonZero::new(16).unwrap();

/// Print a row for each game (result, why it ended, final position) or move
#[derive(Args)]
#[command(after_help = list_of_columns() + EXAMPLES)]
pub(super) struct ReplayCommand {
    #[command(flatten)]
    rows: RowArgs,
    /// Print a row for each half-move, with clock and evaluation
    #[arg(long)]
    per_move: bool,
    /// Show only game N of the file; the default table steps through it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Only the position after N half-moves, the `last`, or the found `match`
    #[arg(long, value_name = "N")]
    ply: Option<PlyChoice>,
    #[command(flatten)]
    matching: MatchingArgs,

    #[command(flatten)]
    tablebases: TablebaseArgs,

    /// Do not search for a repair of a game with a bad move
    #[arg(long)]
    no_repair: bool,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
    #[command(flatten)]
    selectors: Selectors,
}

impl ReplayCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let selection = self.selectors.selection()?;
        if self.ply == Some(PlyChoice::Match) {
            require_search(&selection, "--ply match")?;
        }
        let format = self.rows.format()?;
        let mut layout = RowLayout::new(format, self.row_kind(&selection), self.rows.fields())
            .map_err(|problem| anyhow!("invalid value for --columns or --tags: {problem}"))?;
        self.rows.note_columns_with_capitals(console);
        if self.selectors.has_book() && format == RowFormat::Table && self.rows.has_usual_columns()
        {
            layout.add_book_columns();
        }
        let book_user = layout.book_column();
        let needs = Needs {
            book_user,
            judge: self.tablebases.judge()?,
            scope: self.scope,
            finds_repairs: !self.no_repair && layout.shows_whole_findings(),
            ..Needs::default()
        };
        let mut job = self
            .selectors
            .job(&self.input, &self.rules, needs, console)?;
        self.matching.apply(&mut job.options.selection)?;
        ensure!(
            !self.matching.matching || (self.per_move && self.ply.is_none()),
            "--matching chooses among the rows of all moves, as in --per-move --matching"
        );
        layout.references = references(&layout, &mut job)?;
        self.bound_memory(format, &mut job.settings.reading);
        console.open(self.rows.output.file(), &job.inputs())?;
        ensure!(
            format != RowFormat::Parquet || !console.prints_to_terminal(),
            "Parquet is binary data; send it to a file, as in -o games.parquet"
        );

        let display = GameDisplay {
            job: &job,
            format,
            layout,
            style: self.rows.csv.style(console.palette),
            game: self.game,
            ply: self.ply,
            shows_boards: self.shows_boards(format),
        };
        display.run(console)
    }

    fn row_kind(&self, selection: &Selection) -> RowKind {
        match self.ply {
            Some(ply) => RowKind::OneMove(ply),
            None if self.per_move => RowKind::EveryMove(self.selectors.positions.lines()),
            None if selection.finds_positions() => RowKind::MatchedGame,
            None => RowKind::Game,
        }
    }

    fn bound_memory(&self, format: RowFormat, reading: &mut ReadOptions) {
        let mut max_threads = MAX_THREADS_FOR_PARQUET_GAMES;
        if self.per_move {
            reading.batch_bytes = BATCH_BYTES_FOR_MOVES;
            max_threads = MAX_THREADS_FOR_PARQUET_MOVES;
        }
        if format == RowFormat::Parquet {
            reading.threads = reading.threads.min(max_threads);
        }
    }

    fn shows_boards(&self, format: RowFormat) -> bool {
        format == RowFormat::Table
            && self.rows.has_usual_columns()
            && !self.per_move
            && (self.game.is_some() || self.ply.is_some())
    }
}

/// What the columns look games up in. Fails if one of them lacks its flag.
fn references(layout: &RowLayout, job: &mut Job) -> Result<References> {
    let tablebases = job.settings.judge.tablebases.clone();
    ensure!(
        tablebases.is_some() || !layout.has_column("tablebase"),
        "the column `tablebase` needs tables, as in --tablebases syzygy/"
    );
    let names_openings = layout.has_column("opening") || layout.has_column("opening_family");
    let openings = if names_openings {
        job.read_openings(None)?
    } else {
        None
    };
    Ok(References {
        tablebases,
        openings: openings.unwrap_or_default(),
        book: job.options.selection.book().cloned(),
    })
}
