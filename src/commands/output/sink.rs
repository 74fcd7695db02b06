//! Writes games in their final order, up to the limit, to the output or the files of a split.

use std::io;
use std::num::NonZero;

use super::file_writer::FileWriter;
use super::output_item::{GameCounter, OutputItem};
use super::{Destination, Joiner, SplitFiles};
use crate::cli::console::{BAD_INPUT, Console, Exit};

#[derive(Default)]
pub(crate) struct GameSink {
    limit: Option<NonZero<u64>>,
    games: GameCounter,
    /// The files of `--split`, which take the games instead of the output.
    split: Option<SplitFiles>,
    output: FileWriter,
    rest: Option<Rest>,
}

struct Rest {
    file: Destination,
    joiner: Joiner,
}

impl Rest {
    /// A closed pipe is a failure here, or else the run would end early and still replace the output.
    fn flush(&mut self) -> io::Result<()> {
        self.joiner
            .drain(|text| self.file.write(text))
            .map_err(io::Error::other)
    }
}

impl GameSink {
    pub(super) fn new(
        split: Option<SplitFiles>,
        limit: Option<NonZero<u64>>,
        output: FileWriter,
    ) -> Self {
        Self {
            limit,
            split,
            output,
            ..Self::default()
        }
    }

    pub(super) fn limit(&self) -> Option<NonZero<u64>> {
        self.limit
    }

    pub(super) fn keep_rest(&mut self, file: Destination) {
        if let (Some(split), Some(target)) = (&mut self.split, file.target()) {
            split.reserve(target);
        }
        self.rest = Some(Rest {
            file,
            joiner: Joiner::default(),
        });
    }

    pub(super) fn keeps_rest(&self) -> bool {
        self.rest.is_some()
    }

    pub(super) fn push(&mut self, entry: OutputItem<'_>, console: &mut Console) -> io::Result<()> {
        let number = self.games.number_of(&entry);
        if self.limit.is_some_and(|limit| number > limit.get()) {
            return self.push_rest(&entry);
        }
        if let Some(split) = &mut self.split {
            return split.push(entry);
        }

        self.output
            .push(&entry, &mut |text| console.print_data(text))
    }

    pub(super) fn push_rest(&mut self, entry: &OutputItem<'_>) -> io::Result<()> {
        let Some(rest) = &mut self.rest else {
            return Ok(());
        };
        rest.joiner.push(entry);
        if rest.joiner.is_full() {
            rest.flush()?;
        }
        Ok(())
    }

    /// Writes the games so far, so that a reader of the output sees them.
    pub(super) fn flush(&mut self, console: &mut Console) -> io::Result<()> {
        self.output.flush(&mut |text| console.print_data(text))
    }

    pub(super) fn finish(self, console: &mut Console) -> io::Result<()> {
        self.output.finish(&mut |text| console.print_data(text))?;

        if let Some(mut rest) = self.rest {
            rest.joiner.end();
            rest.flush()?;
            console.commit_at_end(rest.file);
        }
        match self.split {
            Some(_) if console.exit() == Exit::Failure => {
                console.note("did not write the files of --split, as they would not be whole\n");
                Ok(())
            }
            Some(mut split) => {
                if console.has_bad_input {
                    split.keep_existing(BAD_INPUT);
                }
                split.commit()
            }
            None => Ok(()),
        }
    }
}
