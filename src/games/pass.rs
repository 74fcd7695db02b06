//! One pass over the inputs, on all threads.

use std::io;
use std::sync::Arc;

use super::checker::{BatchChecker, Checks, Sequence};
use super::syntax::Wanted;
use crate::config::Settings;
use crate::pipeline::{self, Batch, Buffer, End, Input, Origin, Worker};
use crate::report::Record;

pub(crate) struct Pass<'a> {
    origins: &'a [Origin],
    settings: &'a Settings,
    checks: Checks,
}

/// What a command made of one batch.
pub(crate) struct BatchOutput<T> {
    pub(crate) output: T,
    pub(crate) input: Arc<Input>,
    pub(crate) is_last: bool,
    /// Why the input could not be read to its end, in the system's words.
    pub(crate) failure: Option<String>,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(origins: &'a [Origin], settings: &'a Settings, wanted: Wanted) -> Self {
        Self {
            origins,
            settings,
            checks: Checks::new(settings.clone(), wanted),
        }
    }

    /// For a command that shows no line or game numbers, and so need not read the other shards.
    pub(crate) fn without_numbering_shards(self) -> Self {
        Self {
            checks: self.checks.without_numbering_shards(),
            ..self
        }
    }

    /// For a check of whole files, in which a game is also held against those beside it.
    pub(crate) fn with_neighbour_rules(self) -> Self {
        Self {
            checks: self.checks.with_neighbour_rules(),
            ..self
        }
    }

    /// For a command to which one game does not matter for another.
    pub(crate) fn without_rules_across_games(self) -> Self {
        Self {
            checks: self.checks.without_rules_across_games(),
            ..self
        }
    }

    /// On some worker, starts an output for each batch and adds each of its records to it. Then gives
    /// the outputs to `deliver`, in the order of the input.
    pub(crate) fn run<T: Send>(
        self,
        new_output: impl Fn() -> T + Sync,
        add_record: impl Fn(&Record<'_>, &mut T) + Sync,
        mut deliver: impl FnMut(BatchOutput<T>) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let checks = &self.checks;
        let new_worker = || PassWorker {
            checks,
            checker: BatchChecker::new(checks),
            new_output: &new_output,
            add_record: &add_record,
        };

        // A worker can fail to fetch its text after the reader has moved on. The input ends there all the same.
        let mut failed_input = None;
        let mut deliver_until_failure = |batch: BatchOutput<T>| {
            if failed_input == Some(batch.input.id) {
                return Ok(());
            }
            if batch.failure.is_some() {
                failed_input = Some(batch.input.id);
            }
            deliver(batch)
        };

        let reading = &self.settings.reading;
        let outcome = pipeline::run(
            self.origins,
            &checks.syntax,
            reading,
            new_worker,
            &mut deliver_until_failure,
        );
        reading.progress.finish();
        outcome
    }
}

struct PassWorker<'a, T> {
    checks: &'a Checks,
    checker: BatchChecker,
    new_output: &'a (dyn Fn() -> T + Sync),
    add_record: &'a (dyn Fn(&Record<'_>, &mut T) + Sync),
}

impl<T: Send> Worker for PassWorker<'_, T> {
    type Shared = Sequence;
    type Output = BatchOutput<T>;

    fn work(
        &mut self,
        mut batch: Batch,
        buffer: &mut Buffer,
        sequence: &Sequence,
    ) -> BatchOutput<T> {
        let mut output = (self.new_output)();
        let mut show = |record: &Record<'_>| (self.add_record)(record, &mut output);
        self.checker
            .check(self.checks, sequence, &mut batch, buffer, &mut show);

        BatchOutput {
            output,
            input: batch.input,
            is_last: batch.end.is_some(),
            failure: match batch.end {
                Some(End::Failed(error)) => Some(error.to_string()),
                _ => None,
            },
        }
    }

    fn needs_one_sequence(&self) -> bool {
        self.checks.compares_games()
    }
}
