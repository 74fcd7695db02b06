//! Where the games of a command go: to one output or to many files, sorted or as they come.
//!
//! Workers fill batches from [`GameOutputArgs::arrangement`], and a [`GameOutput`] takes those in order.

use std::io;
use std::num::NonZero;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::console::Console;
use super::destination::Destination;
use super::game_sink::GameSink;
use super::global_args::OutputArgs;
use super::values::count_of_games;
use crate::arrange::{Arrangement, Entry, GameBatch, Place, SortKey, SplitFiles, Template};
use crate::pipeline::{InputId, Origin, Sorter};
use crate::report::printable;

#[derive(Args)]
pub(super) struct GameOutputArgs {
    #[command(flatten)]
    pub(super) output: OutputArgs,
    /// Sort by tags or plies, such as Date,Round,WhiteElo:desc
    #[arg(long, value_name = "KEYS", value_delimiter = ',', value_hint = ValueHint::Other)]
    sort: Vec<SortKey>,
    /// A file for each value, such as 'out/{Event}.pgn'; also {year}, {player}
    #[arg(long, value_name = "TEMPLATE", conflicts_with = "output", value_hint = ValueHint::FilePath)]
    split: Option<Template>,
    // clap would print a line end for the field itself.
    /// A new file every N games; an n in braces numbers them in the template
    #[arg(long, value_name = "N", value_parser = count_of_games)]
    split_every: Option<NonZero<u64>>,
}

impl GameOutputArgs {
    /// What the workers make their batches from.
    pub(super) fn arrangement(&self) -> Arrangement {
        Arrangement {
            keys: self.sort.clone(),
            template: self.split.clone(),
        }
    }

    fn check(&self) -> Result<()> {
        let has_number = self.split.as_ref().is_some_and(Template::has_number);
        ensure!(
            has_number == self.split_every.is_some(),
            "--split-every and {{n}} in --split need each other, as in --split 'part-{{n}}.pgn' --split-every 1000"
        );
        Ok(())
    }
}

pub(super) struct GameOutput {
    sorter: Option<Sorter>,
    encoded: Vec<u8>,
    /// The sort keys, each until some game has a value for it.
    keys_not_found: Vec<Option<SortKey>>,
    last_input: Option<InputId>,
    /// Of the next batch.
    place: Place,
    sink: GameSink,
}

impl GameOutput {
    /// Writes to none of the `inputs`, and takes at most `limit` games, after any sorting.
    pub(super) fn open(
        args: &GameOutputArgs,
        limit: Option<NonZero<u64>>,
        inputs: &[Origin],
        console: &mut Console,
    ) -> Result<Self> {
        args.check()?;
        console.open(&args.output, inputs)?;

        let mut split = None;
        if let Some(template) = args.split.clone() {
            let files = SplitFiles::new(template, args.split_every, inputs, console.threads)?;
            split = Some(files);
        }
        let mut sorter = None;
        if !args.sort.is_empty() {
            sorter = Some(Sorter::new(console.threads)?);
        }
        Ok(Self {
            sorter,
            encoded: Vec::new(),
            keys_not_found: args.sort.iter().cloned().map(Some).collect(),
            last_input: None,
            place: Place::default(),
            sink: GameSink::new(split, limit),
        })
    }

    /// Gives a file to what is not chosen, and to the games past the limit.
    pub(super) fn keep_rest(&mut self, file: Destination) {
        self.sink.keep_rest(file);
    }

    /// After how many chosen games the reading may stop.
    pub(super) fn reading_limit(&self) -> Option<NonZero<u64>> {
        if self.sorter.is_some() || self.sink.keeps_rest() {
            return None;
        }
        self.sink.limit()
    }

    pub(super) fn write(
        &mut self,
        input: InputId,
        batch: &GameBatch<'_>,
        console: &mut Console,
    ) -> io::Result<()> {
        if self.last_input.replace(input) != Some(input) {
            self.place.input += 1;
        }
        for (entry, key) in batch.entries(self.place) {
            match (key, &mut self.sorter) {
                (None, _) => self.sink.push_rest(&entry)?,
                (Some(_), None) => self.sink.push(entry, console)?,
                (Some(key), Some(sorter)) => {
                    entry.encode(&mut self.encoded)?;
                    sorter.push(key, &self.encoded)?;
                }
            }
        }
        self.place.record += batch.records();

        for (key, &is_found) in self.keys_not_found.iter_mut().zip(batch.keys_found()) {
            if is_found {
                *key = None;
            }
        }
        self.sink.flush(console)
    }

    /// Writes all that had to wait for the end of the input.
    pub(super) fn finish(mut self, console: &mut Console) -> io::Result<()> {
        self.note_keys_not_found(console);
        if let Some(sorter) = self.sorter {
            sorter.finish(&mut |_, encoded| self.sink.push(Entry::decode(encoded)?, console))?;
        }
        self.sink.finish(console)
    }

    /// A misspelt name would otherwise pass for a sort.
    fn note_keys_not_found(&self, console: &Console) {
        let has_sorted_games = !self.encoded.is_empty();
        if console.is_quiet || !has_sorted_games {
            return;
        }
        for key in self.keys_not_found.iter().flatten() {
            console.note(&format!(
                "note: no chosen game has a value for {}, so sorting by it changes nothing\n",
                printable(key.name())
            ));
        }
    }
}
