//! One pass over the inputs, on all threads.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use super::checker::BatchChecker;
use super::context::{PassContext, PassOptions};
use super::placed::SharedState;
use crate::base::{Result, lock};
use crate::pipeline::{self, Batch, Buffer, EncodingDoubt, Input, InputEnd, Origin, Worker};
use crate::query::Settings;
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

    /// A pass over all games of files that a run compares its own with, such as a book.
    pub(crate) fn over_reference(origins: &'a [Origin], settings: &Settings) -> Self {
        let mut settings = settings.clone();
        settings.reading.shard = None;
        let options = PassOptions {
            skips_rules_across_games: true,
            ..PassOptions::default()
        };
        Self::new(origins, &settings, options)
    }

    /// Builds an output for each batch on some worker, by adding each of its records. Then gives the
    /// outputs to `deliver` in input order, until that returns `Break`.
    pub(crate) fn run<T: Send>(
        self,
        new_output: impl Fn() -> T + Sync,
        add_record: impl Fn(&Record<'_>, &mut T) + Sync,
        deliver: impl FnMut(BatchOutput<T>) -> ControlFlow<()> + Send,
    ) -> Result<()> {
        let deliver = Mutex::new(deliver);
        self.run_with_sinks(&|| {
            Box::new(ClosureSink {
                output: new_output(),
                add_record: &add_record,
                deliver: &deliver,
            })
        })
    }

    /// Takes a trait object, so that the pipeline is compiled once and not for each command.
    fn run_with_sinks<'s>(&'s self, new_sink: NewSink<'s>) -> Result<()> {
        let context = &self.context;
        let new_worker = || PassWorker {
            context,
            checker: BatchChecker::new(context),
            new_sink,
        };
        // A worker can fail to fetch its text after the reader has moved on. The input ends there all the same.
        let mut failed_input = None;
        let mut deliver_until_failure = |(sink, batch): (Sink<'s>, BatchOutput<()>)| {
            if failed_input == Some(batch.input.id) {
                return ControlFlow::Continue(());
            }
            if batch.failure.is_some() {
                failed_input = Some(batch.input.id);
            }
            sink.deliver(batch)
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

/// Takes the records of one batch, and later delivers what it has made of them.
trait BatchSink: Send {
    fn add(&mut self, record: &Record<'_>);

    fn deliver(self: Box<Self>, batch: BatchOutput<()>) -> ControlFlow<()>;
}

type Sink<'a> = Box<dyn BatchSink + 'a>;
type NewSink<'a> = &'a (dyn Fn() -> Sink<'a> + Sync);

struct ClosureSink<'a, T, A, D> {
    output: T,
    add_record: &'a A,
    deliver: &'a Mutex<D>,
}

impl<T, A, D> BatchSink for ClosureSink<'_, T, A, D>
where
    T: Send,
    A: Fn(&Record<'_>, &mut T) + Sync,
    D: FnMut(BatchOutput<T>) -> ControlFlow<()> + Send,
{
    fn add(&mut self, record: &Record<'_>) {
        (self.add_record)(record, &mut self.output);
    }

    fn deliver(self: Box<Self>, batch: BatchOutput<()>) -> ControlFlow<()> {
        lock(self.deliver)(BatchOutput {
            output: self.output,
            input: batch.input,
            is_last: batch.is_last,
            failure: batch.failure,
            encoding_doubt: batch.encoding_doubt,
        })
    }
}

struct PassWorker<'a> {
    context: &'a PassContext,
    checker: BatchChecker,
    new_sink: NewSink<'a>,
}

impl<'a> Worker for PassWorker<'a> {
    type Shared = SharedState;
    type Output = (Sink<'a>, BatchOutput<()>);

    fn work(
        &mut self,
        mut batch: Batch,
        buffer: &mut Buffer,
        shared: &SharedState,
    ) -> Self::Output {
        let mut sink = (self.new_sink)();
        let mut add = |record: &Record<'_>| sink.add(record);
        let encoding_doubt = self
            .checker
            .check(self.context, shared, &mut batch, buffer, &mut add);
        let batch = BatchOutput {
            output: (),
            encoding_doubt,
            input: batch.input,
            is_last: batch.end.is_some(),
            failure: match batch.end {
                Some(InputEnd::Failed(error)) => Some(error.to_string()),
                _ => None,
            },
        };
        (sink, batch)
    }

    fn abandon(shared: &SharedState) {
        shared.progress.abandon();
        shared.comparing.abandon();
    }

    fn needs_one_sequence(&self) -> bool {
        self.context.compares_games()
    }
}
