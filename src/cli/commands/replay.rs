//! `chesstool replay`.

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use crate::cli::args::{
    GameArgs, MatchingArgs, RowArgs, RuleArgs, ScopeArgs, SelectorArgs, TablebaseArgs,
    check_use_of_book, list_of_columns, require_search,
};
use crate::cli::console::Console;
use crate::commands::{GameDisplay, bound_memory, references};
use crate::report::PlyChoice;
use crate::report::rows::{RowFormat, RowKind, RowLayout};
use crate::select::Selection;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool replay games.pgn
  chesstool replay --per-move -o moves.parquet games.pgn
  chesstool replay --per-move --columns White,san,spent,eval games.pgn
  chesstool replay --game 2 --ply 7 games.pgn";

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
    selectors: SelectorArgs,
}

impl ReplayCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let selection = self.selectors.selectors.selection()?;
        if self.ply == Some(PlyChoice::Match) {
            require_search(&selection, "--ply match")?;
        }
        let format = self.rows.format()?;
        let mut layout = RowLayout::new(format, self.row_kind(&selection), self.rows.fields())
            .map_err(|problem| anyhow!("invalid value for --columns or --tags: {problem}"))?;
        self.rows.note_columns_with_capitals(console);
        if self.selectors.book.is_some()
            && format == RowFormat::Table
            && self.rows.has_usual_columns()
        {
            layout.add_book_columns();
        }
        let mut query = self.selectors.query(&self.input, &self.rules)?;
        query.deep = self.scope.deep;
        query.finds_repairs = !self.no_repair && layout.shows_whole_findings();
        self.tablebases.apply(&mut query);
        check_use_of_book(&query, layout.book_column())?;
        let mut job = console.job(&query)?;
        self.matching.apply(&mut job.options.selection)?;
        ensure!(
            !self.matching.matching || (self.per_move && self.ply.is_none()),
            "--matching chooses among the rows of all moves, as in --per-move --matching"
        );
        // `--game` is checked against the number of games in the input, and Parquet's row groups end where batches do.
        job.needs_every_game = self.game.is_some() || format == RowFormat::Parquet;
        layout.references = references(&layout, &job)?;
        bound_memory(&mut job, format, self.per_move);
        console.open(self.rows.output.file(), &job.inputs())?;
        ensure!(
            format != RowFormat::Parquet || !console.out.is_screen(),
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
        Ok(display.run(&mut console.out)?)
    }

    fn row_kind(&self, selection: &Selection) -> RowKind {
        match self.ply {
            Some(ply) => RowKind::OneMove(ply),
            None if self.per_move => RowKind::EveryMove(self.selectors.selectors.lines()),
            None if selection.finds_positions() => RowKind::MatchedGame,
            None => RowKind::Game,
        }
    }

    fn shows_boards(&self, format: RowFormat) -> bool {
        format == RowFormat::Table
            && self.rows.has_usual_columns()
            && !self.per_move
            && (self.game.is_some() || self.ply.is_some())
    }
}
