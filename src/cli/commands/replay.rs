//! `chesstool replay`.

use std::io;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::cli::game_args::{GameArgs, Job, Needs, ScopeArgs};
use crate::cli::row_args::{RowArgs, list_of_columns};

use crate::cli::notes::Notes;
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::{Selectors, note_if_nothing_matched, require_search};

use crate::games::{BatchOutput, LimitReached, Pass, Wanted};
use crate::pipeline::{Input, InputId};
use crate::report::findings::FindingFormat;
use crate::report::rows::{Layout, ParquetFile, RowFormat, RowKind, RowWriter, Rows};
use crate::report::{Body, GameRecord, Palette, PlyChoice, Record, Style, printable, walkthrough};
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

/// How much there was of what `--game` and `--ply` ask for.
#[derive(Clone, Copy, Default)]
struct Seen {
    last_game: u64,
    /// The length of the longest game that was chosen.
    max_plies: Option<usize>,
}

/// What a worker makes of one batch.
struct ShownBatch<'a> {
    rows: RowWriter<'a>,
    boards: String,
    notes: Notes,
    seen: Seen,
}

/// All that the workers go by.
struct RowRenderer<'a> {
    args: &'a ReplayCommand,
    job: &'a Job,
    selection: Selection,
    layout: Layout,
    style: Style,
    error_palette: Palette,
}

/// Prints the batches, with a header before the first row and each file's name before its rows.
struct RowPrinter<'a> {
    args: &'a ReplayCommand,
    job: &'a Job,
    /// Until it is printed.
    header: Vec<u8>,
    parquet: Option<ParquetFile>,
    named_input: Option<InputId>,
    seen: Seen,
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
            args: self,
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
            args: self,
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

impl RowRenderer<'_> {
    fn new_batch(&self) -> ShownBatch<'_> {
        ShownBatch {
            rows: self.layout.writer(self.job.settings.language(), self.style),
            boards: String::new(),
            notes: Notes::new(self.error_palette),
            seen: Seen::default(),
        }
    }

    /// Says whether the record is a chosen game.
    fn add(&self, record: &Record<'_>, batch: &mut ShownBatch<'_>) -> bool {
        // The run stops after that game, so what else its batch holds must not count.
        let is_past_game = self
            .args
            .game
            .is_some_and(|wanted| batch.seen.last_game >= wanted);
        if is_past_game && is_only_input(self.job, record.source.input) {
            return false;
        }
        if let Body::Unplayed(_, number) = record.body {
            batch.seen.last_game = number;
        }
        let Some(game) = record.game() else {
            batch
                .notes
                .report(record, record.findings(), FindingFormat::Short);
            return false;
        };
        batch.seen.last_game = game.number;

        if self.args.game.is_some_and(|wanted| wanted != game.number) {
            return false;
        }
        let Some(chosen) = self.selection.choose(game.checked(), game.number) else {
            return false;
        };
        let found = chosen.found.as_ref();
        self.add_game(record, GameRecord { found, ..game }, batch);
        true
    }

    fn add_game(&self, record: &Record<'_>, game: GameRecord<'_>, batch: &mut ShownBatch<'_>) {
        let findings = record.findings();
        batch.seen.max_plies = batch.seen.max_plies.max(Some(game.replay.ply_count()));

        if self.args.shows_boards() {
            batch.boards += &self.boards(&game);
            return batch.notes.report(record, findings, FindingFormat::Full);
        }
        batch.rows.add_game(&game);
        if self.layout.holds_findings() {
            batch.notes.count(findings);
        } else {
            batch.notes.report(record, findings, FindingFormat::Short);
        }
    }

    fn boards(&self, game: &GameRecord<'_>) -> String {
        match self.args.ply {
            Some(ply) => walkthrough::one_position(game, ply, self.style.palette),
            None => walkthrough::whole_game(game, self.style.palette),
        }
    }
}

impl RowPrinter<'_> {
    fn print(
        &mut self,
        batch: BatchOutput<ShownBatch<'_>>,
        console: &mut Console,
    ) -> io::Result<()> {
        let BatchOutput {
            output: shown,
            input,
            failure,
            ..
        } = batch;
        self.seen.last_game = self.seen.last_game.max(shown.seen.last_game);
        self.seen.max_plies = self.seen.max_plies.max(shown.seen.max_plies);

        let printed = match shown.rows.finish() {
            Rows::Text(mut text) => {
                text.extend_from_slice(shown.boards.as_bytes());
                self.print_text(&text, &input, console)
            }
            Rows::Columns(columns) => {
                let file = self.parquet.as_mut().expect("only Parquet has columns");
                file.add(columns)
                    .and_then(|bytes| console.print_data(&bytes))
            }
        };
        shown.notes.print(console);
        console.report_unread(&input, failure.as_deref());
        printed?;

        let has_wanted_game = self.args.game.is_some() && shown.seen.max_plies.is_some();
        if has_wanted_game && is_only_input(self.job, &input) {
            return Err(io::Error::other(LimitReached));
        }
        Ok(())
    }

    fn print_text(&mut self, rows: &[u8], input: &Input, console: &mut Console) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        console.print_safe_bytes(&std::mem::take(&mut self.header))?;

        if self.args.rows.format() == RowFormat::Table
            && !is_only_input(self.job, input)
            && self.named_input != Some(input.id)
        {
            self.named_input = Some(input.id);
            console.print(&format!("{}:\n", printable(&input.name)))?;
        }
        console.print_safe_bytes(rows)
    }

    fn finish(&mut self, console: &mut Console) -> io::Result<()> {
        match self.parquet.take() {
            Some(file) => console.print_data(&file.finish()?),
            None => Ok(()),
        }
    }
}

/// A member of a zip is not, since more may follow it.
fn is_only_input(job: &Job, input: &Input) -> bool {
    matches!(&job.origins[..], [only] if only.name() == input.name)
}
