//! One pass over the inputs, on all threads.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::checker::BatchChecker;
use super::context::{PassContext, PassOptions};
use super::placed::SharedState;
use crate::pipeline::{self, Batch, Buffer, EncodingDoubt, Input, InputEnd, Origin, Worker};
use crate::query::config::Settings;
use crate::query::record::Record;

/// Reads and checks some inputs.
pub(crate) struct Pass<'a> {
    origins: &'a [Origin],
    context: PassContext,
}

/// A command's output for one batch, with the input that it came from.
pub(crate) struct BatchOutput<T> {
    pub(crate) output: T,
    pub(crate) input: Arc<Input>,
    /// Whether the batch ends its input.
    pub(crate) is_last: bool,
    /// The system's error message, if the input could not be read to its end.
    pub(crate) failure: Option<String>,
    /// Set if the input looks like another code page than the one it was read in.
    pub(crate) encoding_doubt: Option<EncodingDoubt>,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(origins: &'a [Origin], settings: &Settings, options: PassOptions) -> Self {
        Self {
            origins,
            context: PassContext::new(settings.clone(), options),
        }
    }

    /// Builds an output for each batch on some worker, by adding each of its records. Then gives the
    /// outputs to `deliver` in input order, until that returns `Break`.
    pub(crate) fn run<T: Send>(
        self,
        new_output: impl Fn() -> T + Sync,
        add_record: impl Fn(&Record<'_>, &mut T) + Sync,
        mut deliver: impl FnMut(BatchOutput<T>) -> ControlFlow<()> + Send,
    ) -> io::Result<()> {
        let context = &self.context;
        let new_worker = || PassWorker {
            context,
            checker: BatchChecker::new(context),
            new_output: &new_output,
            add_record: &add_record,
        };
        // A worker can fail to fetch its text after the reader has moved on. The input ends there all the same.
        let mut failed_input = None;
        let mut deliver_until_failure = |batch: BatchOutput<T>| {
            if failed_input == Some(batch.input.id) {
                return ControlFlow::Continue(());
            }
            if batch.failure.is_some() {
                failed_input = Some(batch.input.id);
            }
            deliver(batch)
        };
        let reading = &context.settings.reading;
        let outcome = pipeline::run(
            self.origins,
            &context.syntax,
            reading,
            new_worker,
            &mut deliver_until_failure,
        );
        reading.progress.finish();
        outcome
    }
}

struct PassWorker<'a, T> {
    context: &'a PassContext,
    checker: BatchChecker,
    new_output: &'a (dyn Fn() -> T + Sync),
    add_record: &'a (dyn Fn(&Record<'_>, &mut T) + Sync),
}

impl<T: Send> Worker for PassWorker<'_, T> {
    type Shared = SharedState;
    type Output = BatchOutput<T>;

    fn work(
        &mut self,
        mut batch: Batch,
        buffer: &mut Buffer,
        shared: &SharedState,
    ) -> BatchOutput<T> {
        let mut output = (self.new_output)();
        let mut add = |record: &Record<'_>| (self.add_record)(record, &mut output);
        let encoding_doubt = self
            .checker
            .check(self.context, shared, &mut batch, buffer, &mut add);
        BatchOutput {
            output,
            encoding_doubt,
            input: batch.input,
            is_last: batch.end.is_some(),
            failure: match batch.end {
                Some(InputEnd::Failed(error)) => Some(error.to_string()),
                _ => None,
            },
        }
    }

    fn needs_one_sequence(&self) -> bool {
        self.context.compares_games()
    }
}
