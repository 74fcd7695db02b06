//! `chesstool replay`.

use std::io;

use anyhow::{Result, bail};
use clap::Args;

use crate::cli::console::{Console, Enough, Exit};
use crate::cli::game_args::{GameArgs, Job, Needs, ScopeArgs};
use crate::cli::global_args::OutputArgs;
use crate::cli::notes::Notes;
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::{Selectors, note_if_nothing_matched, require_search};
use crate::cli::values::one_of;
use crate::games::{BatchOutput, Pass, Wanted};
use crate::pipeline::{Input, InputId};
use crate::report::findings::FindingFormat;
use crate::report::rows::{Layout, RowFormat, RowKind, RowWriter};
use crate::report::{Body, GameRecord, Palette, PlyChoice, Record, printable, walkthrough};
use crate::select::Selection;
use crate::wording::count_of;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool replay games.pgn
  chesstool replay --per-move --format csv -o moves.csv games.pgn
  chesstool replay --game 2 --ply 7 games.pgn";

/// Print a row for each game (result, why it ended, final position) or move
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReplayCommand {
    /// table, csv or jsonl
    #[arg(long, value_name = "NAME", default_value = "table", value_parser = one_of::<RowFormat>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: RowFormat,
    #[command(flatten)]
    output: OutputArgs,
    /// The tags to show as columns, such as Event,Date
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tags: Option<Vec<String>>,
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
    palette: Palette,
    error_palette: Palette,
}

/// Prints the batches, with a header before the first row and each file's name before its rows.
struct RowPrinter<'a> {
    args: &'a ReplayCommand,
    job: &'a Job,
    header: String,
    named_input: Option<InputId>,
    seen: Seen,
}

impl ReplayCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let selection = self.selectors.selection()?;
        if self.ply == Some(PlyChoice::Match) {
            require_search(&selection, "--ply match")?;
        }
        let row_kind = self.row_kind(&selection);
        let needs = Needs {
            rules: self.selectors.rules(&self.rules),
            scope: self.scope,
            // A game's row in CSV has only the codes of its findings.
            finds_repairs: !self.no_repair && (self.format != RowFormat::Csv || self.per_move),
            ..Needs::default()
        };
        let job = self.input.resolve(needs, console)?;
        console.open(&self.output, &job.protected())?;

        let renderer = RowRenderer {
            args: self,
            job: &job,
            selection,
            layout: Layout::new(
                self.format,
                row_kind,
                self.tags.as_deref(),
                job.settings.language(),
                console.palette,
            ),
            palette: console.palette,
            error_palette: console.error_palette,
        };
        let mut printer = RowPrinter {
            args: self,
            job: &job,
            header: String::new(),
            named_input: None,
            seen: Seen::default(),
        };
        // A program expects its header even with no rows.
        if self.format != RowFormat::Table {
            console.print(&renderer.layout.header())?;
        } else if !self.shows_boards() {
            printer.header = renderer.layout.header();
        }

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
        self.format == RowFormat::Table
            && !self.per_move
            && (self.game.is_some() || self.ply.is_some())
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
            rows: self.layout.writer(),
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

        let is_chosen = self.args.game.is_none_or(|wanted| wanted == game.number)
            && self.selection.takes(game.checked(), game.number);
        if is_chosen {
            let found = self.selection.found_in(game.checked());
            self.add_game(
                record,
                GameRecord {
                    found: found.as_ref(),
                    ..game
                },
                batch,
            );
        }
        is_chosen
    }

    fn add_game(&self, record: &Record<'_>, game: GameRecord<'_>, batch: &mut ShownBatch<'_>) {
        let findings = record.findings();
        batch.seen.max_plies = batch.seen.max_plies.max(Some(game.replay.moves().len()));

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
            Some(ply) => walkthrough::one_position(game, ply, self.palette),
            None => walkthrough::whole_game(game, self.palette),
        }
    }
}

impl RowPrinter<'_> {
    fn print(
        &mut self,
        mut batch: BatchOutput<ShownBatch<'_>>,
        console: &mut Console,
    ) -> io::Result<()> {
        let shown = &mut batch.output;
        self.seen.last_game = self.seen.last_game.max(shown.seen.last_game);
        self.seen.max_plies = self.seen.max_plies.max(shown.seen.max_plies);

        let text = shown.rows.take_text() + &shown.boards;
        let printed = self.print_rows(&text, &batch.input, console);
        batch.output.notes.print(console);
        console.report_failure(&batch);
        printed
    }

    fn print_rows(&mut self, rows: &str, input: &Input, console: &mut Console) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        console.print(&std::mem::take(&mut self.header))?;

        let is_only_input = is_only_input(self.job, input);
        if self.args.format == RowFormat::Table
            && !is_only_input
            && self.named_input != Some(input.id)
        {
            self.named_input = Some(input.id);
            console.print(&format!("{}:\n", printable(&input.name)))?;
        }
        console.print(rows)?;

        if is_only_input && self.args.game.is_some() {
            return Err(io::Error::other(Enough));
        }
        Ok(())
    }
}

/// A member of a zip is not, since more may follow it.
fn is_only_input(job: &Job, input: &Input) -> bool {
    matches!(&job.origins[..], [only] if only.name() == input.name)
}
