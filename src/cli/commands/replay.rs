//! `chesstool replay`.

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::cli::game_args::{GameArgs, Job, Needs, ScopeArgs};
use crate::cli::row_args::{RowArgs, list_of_columns};
use crate::cli::row_printer::RowPrinter;
use crate::cli::row_renderer::{RowRenderer, Seen};
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::{Selectors, note_if_nothing_matched, require_search};
use crate::games::{Pass, Wanted};
use crate::report::PlyChoice;
use crate::report::rows::{Layout, RowFormat, RowKind};
use crate::select::Selection;
use crate::wording::count_of;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool replay games.pgn
  chesstool replay --per-move -o moves.parquet games.pgn
  chesstool replay --per-move --columns White,san,spent,eval games.pgn
  chesstool replay --game 2 --ply 7 games.pgn";

/// The rows of moves are up to thirty times the size of their text, and each thread holds several batches.
const BATCH_BYTES_FOR_MOVES: usize = 32 << 10;

/// Print a row for each game (result, why it ended, final position) or move
#[derive(Args)]
#[command(after_help = list_of_columns() + EXAMPLES)]
pub(super) struct ReplayCommand {
    #[command(flatten)]
    rows: RowArgs,
    /// A row for each half-move, with clock and evaluation
    #[arg(long)]
    per_move: bool,
    /// Step through game N of the file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Only the position after N half-moves, the `last` or the `match`
    #[arg(long, value_name = "N")]
    ply: Option<PlyChoice>,
    /// Do not search for the mistake that broke a game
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
        let format = self.rows.format();
        let layout = Layout::new(format, self.row_kind(&selection), self.rows.fields())
            .map_err(|problem| anyhow!("invalid value for --columns: {problem}"))?;
        self.rows.note_columns_with_capitals(console);
        let needs = Needs {
            rules: self.selectors.rules(&self.rules),
            scope: self.scope,
            finds_repairs: !self.no_repair && layout.shows_whole_findings(),
            ..Needs::default()
        };
        let mut job = self.input.resolve(needs, console)?;
        if self.per_move {
            job.settings.reading.batch_bytes = BATCH_BYTES_FOR_MOVES;
        }
        console.open(&self.rows.output, &job.protected())?;
        ensure!(
            format != RowFormat::Parquet || !console.prints_to_terminal(),
            "Parquet is binary data; send it to a file, as in -o games.parquet"
        );

        let style = self.rows.csv.style(console.palette);
        let mut printer = RowPrinter {
            format,
            wants_one_game: self.game.is_some(),
            job: &job,
            header: Vec::new(),
            parquet: layout.parquet_file(console.threads)?,
            named_input: None,
            seen: Seen::default(),
        };
        // A program expects its header even with no rows.
        if format != RowFormat::Table {
            console.print_safe_bytes(&layout.header(style))?;
        } else if !self.shows_boards() {
            printer.header = layout.header(style);
        }
        let renderer = RowRenderer {
            game: self.game,
            ply: self.ply,
            shows_boards: self.shows_boards(),
            job: &job,
            selection,
            layout,
            style,
            error_palette: console.error_palette,
        };

        let tally = Pass::new(&job.origins, &job.settings, Wanted::Games)
            .replaying_only_for(&renderer.selection)
            .run_up_to(
                self.selectors.limit(),
                || renderer.new_batch(),
                |record, batch| renderer.add(record, batch),
                |batch| printer.print(batch, console),
            )?;
        if console.exit() == Exit::Failure {
            return Ok(());
        }
        printer.finish(console)?;
        self.check_found(printer.seen, &job)?;
        note_if_nothing_matched(&renderer.selection, tally, console);
        Ok(())
    }

    fn row_kind(&self, selection: &Selection) -> RowKind {
        match self.ply {
            Some(ply) => RowKind::OneMove(ply),
            None if self.per_move => RowKind::EveryMove(self.selectors.positions.lines()),
            None if selection.finds_positions() => RowKind::MatchedGame,
            None => RowKind::Game,
        }
    }

    fn shows_boards(&self) -> bool {
        self.rows.is_usual_table() && !self.per_move && (self.game.is_some() || self.ply.is_some())
    }

    /// Asking for a game or a half-move that is not there is a mistake, and no empty result.
    fn check_found(&self, seen: Seen, job: &Job) -> Result<()> {
        if let Some(game) = self.game
            && game > seen.last_game
            && job.settings.reading.shard.is_none()
        {
            let input = if job.origins.len() == 1 {
                "the input"
            } else {
                "the longest file"
            };
            bail!(
                "there is no game {game}: {input} has {}",
                count_of(seen.last_game, "game")
            );
        }
        if let (Some(PlyChoice::After(ply)), Some(max_plies)) = (self.ply, seen.max_plies)
            && ply > max_plies
        {
            bail!("there is no half-move {ply}: only {max_plies} can be played");
        }
        Ok(())
    }
}
