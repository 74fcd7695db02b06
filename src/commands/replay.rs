//! `replay`: prints the rows, or the boards, of each chosen game.

use std::num::NonZero;

use super::Notes;
use super::driver::Visitor;
use super::output::Output;
use crate::base::{Result, count_of, ensure, fail};
use crate::lint::Code;
use crate::pipeline::{Input, InputId};
use crate::query::{BatchOutput, GameRecord, Job, Record};
use crate::report::findings::FindingFormat;
use crate::report::rows::{ParquetFile, References, RowFormat, RowLayout, RowWriter, Rows};
use crate::report::{PlyChoice, Style, printable, walkthrough};
use crate::select::Chosen;

/// The batch size for `--per-move`: rows are up to 30 times their text, and each thread holds several batches.
const BATCH_BYTES_FOR_MOVES: usize = 32 << 10;
/// The most threads that keep Parquet under 256 MB, since their batches wait while row groups are encoded.
const MAX_THREADS_FOR_PARQUET_MOVES: NonZero<usize> = NonZero::new(6).unwrap();
const MAX_THREADS_FOR_PARQUET_GAMES: NonZero<usize> = NonZero::new(16).unwrap();

/// What the columns look games up in. Fails if one of them lacks its flag.
pub(crate) fn references(layout: &RowLayout, job: &Job) -> Result<References> {
    let tablebases = job.settings.judge.tablebases.clone();
    ensure!(
        tablebases.is_some() || !layout.has_column("tablebase"),
        Usage,
        "the column `tablebase` needs tables, as in --tablebases syzygy/"
    );
    let names_openings = layout.has_column("opening") || layout.has_column("opening_family");
    let openings = if names_openings {
        job.read_openings()?
    } else {
        None
    };
    Ok(References {
        tablebases,
        openings: openings.unwrap_or_default(),
        book: job.options.selection.book().cloned(),
    })
}

/// Makes the batches or the threads of a job fewer where its rows would take too much memory.
pub(crate) fn bound_memory(job: &mut Job, format: RowFormat, is_per_move: bool) {
    let reading = &mut job.settings.reading;
    let mut max_threads = MAX_THREADS_FOR_PARQUET_GAMES;
    if is_per_move {
        reading.batch_bytes = BATCH_BYTES_FOR_MOVES;
        max_threads = MAX_THREADS_FOR_PARQUET_MOVES;
    }
    if format == RowFormat::Parquet {
        reading.threads = reading.threads.min(max_threads);
    }
}

/// Settings that each worker needs to show a game.
pub(crate) struct GameDisplay<'a> {
    pub(crate) job: &'a Job,
    pub(crate) format: RowFormat,
    pub(crate) layout: RowLayout,
    pub(crate) style: Style,
    /// The number of the one game to show.
    pub(crate) game: Option<u64>,
    pub(crate) ply: Option<PlyChoice>,
    /// Whether boards take the place of rows.
    pub(crate) shows_boards: bool,
}

/// The highest game number and length that were seen, to check `--game` and `--ply` against.
#[derive(Clone, Copy, Default)]
struct Seen {
    last_game: u64,
    /// The length of the longest game that was chosen.
    max_plies: Option<usize>,
}

/// What a worker makes of one batch.
pub(super) struct ShownBatch<'a> {
    rows: RowWriter<'a>,
    boards: String,
    seen: Seen,
}

impl Visitor for GameDisplay<'_> {
    type Output<'a>
        = ShownBatch<'a>
    where
        Self: 'a;

    fn new_output(&self) -> ShownBatch<'_> {
        ShownBatch {
            rows: self.layout.writer(self.job.settings.language(), self.style),
            boards: String::new(),
            seen: Seen::default(),
        }
    }

    fn choose(&self, game: &GameRecord<'_>, job: &Job) -> Option<Chosen> {
        if self.game.is_some_and(|wanted| wanted != game.number) {
            return None;
        }
        job.choose(game)
    }

    fn visit_game(
        &self,
        record: &Record<'_>,
        game: GameRecord<'_>,
        batch: &mut ShownBatch<'_>,
        notes: &mut Notes,
    ) {
        batch.seen.last_game = game.number;
        batch.seen.max_plies = batch.seen.max_plies.max(Some(game.replay.ply_count()));
        if self.shows_boards {
            batch.boards += &match self.ply {
                Some(ply) => walkthrough::one_position(&game, ply, self.style.palette),
                None => walkthrough::whole_game(&game, self.style.palette),
            };
            return notes.report(record, record.findings(), FindingFormat::Full);
        }
        batch.rows.add_game(&game);
        if self.layout.holds_findings() {
            notes.count(record.findings());
        } else {
            // The driver says once what the encoding seems to be.
            let findings = record.findings().iter().cloned();
            let (once, others): (Vec<_>, Vec<_>) =
                findings.partition(|finding| finding.code == Code::UnknownEncoding);
            notes.count(&once);
            notes.report(record, &others, FindingFormat::Short);
        }
    }

    fn visit_record(&self, record: &Record<'_>, batch: &mut ShownBatch<'_>, notes: &mut Notes) {
        match record.game_number() {
            Some(number) => batch.seen.last_game = number,
            None => notes.report_briefly(record),
        }
    }

    fn stops_after(&self, record: &Record<'_>) -> bool {
        self.game.is_some()
            && record.game_number() == self.game
            && self.job.has_only(record.source.input)
    }
}

impl GameDisplay<'_> {
    pub(crate) fn run(&self, out: &mut Output) -> Result<()> {
        let threads = self.job.threads();
        let mut printer = RowPrinter {
            display: self,
            header: Vec::new(),
            parquet: self.layout.parquet_file(threads)?,
            named_input: None,
            seen: Seen::default(),
        };
        // A program expects its header even with no rows.
        if self.format != RowFormat::Table {
            out.print(&self.layout.header(self.style))?;
        } else if !self.shows_boards {
            printer.header = self.layout.header(self.style);
        }

        self.job.run(self, |batch| printer.print(batch, out))?;
        if self.job.diagnostics.has_failed() {
            return Ok(());
        }
        if let Some(file) = printer.parquet {
            out.print_data(&file.finish()?)?;
        }
        self.check_found(printer.seen)
    }

    /// Fails if the requested game or half-move does not exist, which is a mistake and not an empty result.
    fn check_found(&self, seen: Seen) -> Result<()> {
        if let Some(game) = self.game
            && game > seen.last_game
            && self.job.settings.reading.shard.is_none()
        {
            let input = if self.job.origins.len() == 1 {
                "the input"
            } else {
                "the longest file"
            };
            fail!(
                Usage,
                "there is no game {game}: {input} has {}",
                count_of(seen.last_game, "game")
            );
        }
        if let (Some(PlyChoice::After(ply)), Some(max_plies)) = (self.ply, seen.max_plies)
            && ply > max_plies
        {
            fail!(
                Usage,
                "there is no half-move {ply}: only {max_plies} can be played"
            );
        }
        Ok(())
    }
}

/// Prints the batches, with a header before the first row and each file's name before its rows.
struct RowPrinter<'a> {
    display: &'a GameDisplay<'a>,
    /// The table's header, until it is printed.
    header: Vec<u8>,
    parquet: Option<ParquetFile>,
    named_input: Option<InputId>,
    seen: Seen,
}

impl RowPrinter<'_> {
    fn print(&mut self, batch: BatchOutput<ShownBatch<'_>>, out: &mut Output) -> Result<()> {
        let shown = batch.output;
        self.seen.last_game = self.seen.last_game.max(shown.seen.last_game);
        self.seen.max_plies = self.seen.max_plies.max(shown.seen.max_plies);
        match shown.rows.finish() {
            Rows::Text(mut text) => {
                text.extend_from_slice(shown.boards.as_bytes());
                self.print_text(&text, &batch.input, out)
            }
            Rows::Columns(columns) => {
                let file = self.parquet.as_mut().expect("only Parquet has columns");
                out.print_data(&file.add(columns)?)
            }
        }
    }

    fn print_text(&mut self, rows: &[u8], input: &Input, out: &mut Output) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        out.print(&std::mem::take(&mut self.header))?;
        let names_inputs =
            self.display.format == RowFormat::Table && !self.display.job.has_only(input);
        if names_inputs && self.named_input.replace(input.id) != Some(input.id) {
            out.print(&format!("{}:\n", printable(&input.name)))?;
        }
        out.print(rows)
    }
}
