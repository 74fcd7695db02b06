//! Writes games in their final order, up to the limit, to the output or the files of a split.

use std::num::NonZero;

use super::file_writer::FileWriter;
use super::files::{BAD_INPUT, Output};
use super::output_item::{GameCounter, OutputItem};
use super::{Destination, Joiner, SplitFiles};
use crate::base::Result;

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
    fn flush(&mut self) -> Result<()> {
        self.joiner.drain(|text| self.file.write(text))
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

    pub(super) fn push(&mut self, entry: OutputItem<'_>, out: &mut Output) -> Result<()> {
        let number = self.games.number_of(&entry);
        if self.limit.is_some_and(|limit| number > limit.get()) {
            return self.push_rest(&entry);
        }
        if let Some(split) = &mut self.split {
            return split.push(entry);
        }

        self.output.push(&entry, &mut |text| out.print_data(text))
    }

    pub(super) fn push_rest(&mut self, entry: &OutputItem<'_>) -> Result<()> {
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
    pub(super) fn flush(&mut self, out: &mut Output) -> Result<()> {
        self.output.flush(&mut |text| out.print_data(text))
    }

    pub(super) fn finish(self, out: &mut Output) -> Result<()> {
        self.output.finish(&mut |text| out.print_data(text))?;

        if let Some(mut rest) = self.rest {
            rest.joiner.end();
            rest.flush()?;
            out.commit_at_end(rest.file);
        }
        match self.split {
            Some(_) if out.diagnostics.has_failed() => {
                out.diagnostics
                    .note("did not write the files of --split, as they would not be whole");
                Ok(())
            }
            Some(mut split) => {
                if out.diagnostics.has_bad_input() {
                    split.keep_existing(BAD_INPUT);
                }
                split.commit()
            }
            None => Ok(()),
        }
    }
}
