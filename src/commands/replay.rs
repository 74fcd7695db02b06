//! `replay`: prints the rows, or the boards, of each chosen game.

use std::io;

use anyhow::{Result, bail};

use super::Notes;
use super::driver::Visitor;
use crate::base::wording::count_of;
use crate::cli::console::{Console, Exit};
use crate::lint::Code;
use crate::pipeline::{Input, InputId};
use crate::query::Job;
use crate::query::pass::BatchOutput;
use crate::query::record::{GameRecord, Record};
use crate::report::findings::FindingFormat;
use crate::report::rows::{ParquetFile, RowFormat, RowLayout, RowWriter, Rows};
use crate::report::{PlyChoice, Style, printable, walkthrough};
use crate::select::{Chosen, Selection};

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

    fn choose(&self, game: &GameRecord<'_>, selection: &Selection) -> Option<Chosen> {
        if self.game.is_some_and(|wanted| wanted != game.number) {
            return None;
        }
        selection.choose(game.checked(), game.number)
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
            let (once, others): (Vec<_>, Vec<_>) = record
                .findings()
                .iter()
                .cloned()
                .partition(|finding| finding.code == Code::UnknownEncoding);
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
    pub(crate) fn run(&self, console: &mut Console) -> Result<()> {
        let mut printer = RowPrinter {
            display: self,
            header: Vec::new(),
            parquet: self
                .layout
                .parquet_file(self.job.settings.reading.threads)?,
            named_input: None,
            seen: Seen::default(),
        };
        // A program expects its header even with no rows.
        if self.format != RowFormat::Table {
            console.print_safe_bytes(&self.layout.header(self.style))?;
        } else if !self.shows_boards {
            printer.header = self.layout.header(self.style);
        }

        self.job.run(self, console, |batch, console| {
            printer.print(batch, console)
        })?;
        if console.exit() == Exit::Failure {
            return Ok(());
        }
        if let Some(file) = printer.parquet {
            console.print_data(&file.finish()?)?;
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
    fn print(
        &mut self,
        batch: BatchOutput<ShownBatch<'_>>,
        console: &mut Console,
    ) -> io::Result<()> {
        let shown = batch.output;
        self.seen.last_game = self.seen.last_game.max(shown.seen.last_game);
        self.seen.max_plies = self.seen.max_plies.max(shown.seen.max_plies);
        match shown.rows.finish() {
            Rows::Text(mut text) => {
                text.extend_from_slice(shown.boards.as_bytes());
                self.print_text(&text, &batch.input, console)
            }
            Rows::Columns(columns) => {
                let file = self.parquet.as_mut().expect("only Parquet has columns");
                console.print_data(&file.add(columns)?)
            }
        }
    }

    fn print_text(&mut self, rows: &[u8], input: &Input, console: &mut Console) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        console.print_safe_bytes(&std::mem::take(&mut self.header))?;
        let names_inputs =
            self.display.format == RowFormat::Table && !self.display.job.has_only(input);
        if names_inputs && self.named_input.replace(input.id) != Some(input.id) {
            console.print(&format!("{}:\n", printable(&input.name)))?;
        }
        console.print_safe_bytes(rows)
    }
}
