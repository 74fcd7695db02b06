//! Prints what the workers of `replay` have made, in the order of the input.

use std::io;

use super::console::Console;
use super::game_args::Job;
use super::row_renderer::{Seen, ShownBatch};
use crate::games::{BatchOutput, LimitReached};
use crate::pipeline::{Input, InputId};
use crate::report::printable;
use crate::report::rows::{ParquetFile, RowFormat, Rows};

/// Prints the batches, with a header before the first row and each file's name before its rows.
pub(super) struct RowPrinter<'a> {
    pub(super) format: RowFormat,
    /// Whether `--game` asks for one, after which the run can end.
    pub(super) wants_one_game: bool,
    pub(super) job: &'a Job,
    /// Until it is printed.
    pub(super) header: Vec<u8>,
    pub(super) parquet: Option<ParquetFile>,
    pub(super) named_input: Option<InputId>,
    pub(super) seen: Seen,
}

impl RowPrinter<'_> {
    pub(super) fn print(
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

        let has_wanted_game = self.wants_one_game && shown.seen.max_plies.is_some();
        if has_wanted_game && self.job.has_only(&input) {
            return Err(io::Error::other(LimitReached));
        }
        Ok(())
    }

    fn print_text(&mut self, rows: &[u8], input: &Input, console: &mut Console) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        console.print_safe_bytes(&std::mem::take(&mut self.header))?;

        if self.format == RowFormat::Table
            && !self.job.has_only(input)
            && self.named_input != Some(input.id)
        {
            self.named_input = Some(input.id);
            console.print(&format!("{}:\n", printable(&input.name)))?;
        }
        console.print_safe_bytes(rows)
    }

    pub(super) fn finish(&mut self, console: &mut Console) -> io::Result<()> {
        match self.parquet.take() {
            Some(file) => console.print_data(&file.finish()?),
            None => Ok(()),
        }
    }
}
