//! One pass over the inputs, on all threads.

use std::io;
use std::num::NonZero;
use std::sync::Arc;

use super::checker::BatchChecker;
use super::context::PassContext;
use super::placed::SharedState;
use super::syntax::Wanted;
use super::tally::Tally;
use crate::config::Settings;
use crate::pipeline::{self, Batch, Buffer, End, Input, InputId, Origin, Worker};
use crate::report::Record;
use crate::select::Selection;

pub(crate) struct Pass<'a> {
    origins: &'a [Origin],
    settings: &'a Settings,
    context: PassContext,
}

/// What a command made of one batch.
pub(crate) struct BatchOutput<T> {
    pub(crate) output: T,
    pub(crate) input: Arc<Input>,
    pub(crate) is_last: bool,
    /// Why the input could not be read to its end, in the system's words.
    pub(crate) failure: Option<String>,
}

/// What a worker makes of one batch. Only the delivery knows how many games came before, so under a
/// limit each chosen game ends a part, and the run can stop after any of those.
struct Parts<T> {
    ending_in_a_game: Vec<T>,
    remainder: BatchOutput<T>,
    tally: Tally,
}

/// Stops a pass that has all it needs. The pass then succeeds.
#[derive(Debug, thiserror::Error)]
#[error("the limit is reached")]
pub(crate) struct LimitReached;

impl<'a> Pass<'a> {
    pub(crate) fn new(origins: &'a [Origin], settings: &'a Settings, wanted: Wanted) -> Self {
        Self {
            origins,
            settings,
            context: PassContext::new(settings.clone(), wanted),
        }
    }

    /// For a command that shows no line or game numbers, and so need not read the other shards.
    pub(crate) fn without_numbering_shards(self) -> Self {
        Self {
            context: self.context.without_numbering_shards(),
            ..self
        }
    }

    /// For a check of whole files, in which a game is also held against those beside it.
    pub(crate) fn with_neighbour_rules(self) -> Self {
        Self {
            context: self.context.with_neighbour_rules(),
            ..self
        }
    }

    /// For a command to which one game does not matter for another.
    pub(crate) fn without_rules_across_games(self) -> Self {
        Self {
            context: self.context.without_rules_across_games(),
            ..self
        }
    }

    /// Shows the games that the selection turns down on their text alone as unplayed.
    pub(crate) fn replaying_only_for(mut self, selection: &Selection) -> Self {
        self.context.selection = Some(selection.clone());
        self
    }

    /// On some worker, starts an output for each batch and adds each of its records to it. Then gives
    /// the outputs to `deliver`, in the order of the input.
    pub(crate) fn run<T: Send>(
        self,
        new_output: impl Fn() -> T + Sync,
        add_record: impl Fn(&Record<'_>, &mut T) + Sync,
        deliver: impl FnMut(BatchOutput<T>) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let add_uncounted = |record: &Record<'_>, output: &mut T| {
            add_record(record, output);
            false
        };
        self.run_up_to(None, new_output, add_uncounted, deliver)?;
        Ok(())
    }

    /// Like [`Pass::run`], but `add_record` says whether the record is a chosen game. Nothing that comes
    /// after `limit` of those is delivered, and the reading stops.
    pub(crate) fn run_up_to<T: Send>(
        self,
        limit: Option<NonZero<u64>>,
        new_output: impl Fn() -> T + Sync,
        add_record: impl Fn(&Record<'_>, &mut T) -> bool + Sync,
        deliver: impl FnMut(BatchOutput<T>) -> io::Result<()> + Send,
    ) -> io::Result<Tally> {
        let context = &self.context;
        let new_worker = || PassWorker {
            context,
            checker: BatchChecker::new(context),
            limit,
            new_output: &new_output,
            add_record: &add_record,
        };
        let mut delivery = Delivery {
            deliver,
            limit,
            games: 0,
            tally: Tally::default(),

            failed_input: None,
        };

        let reading = &self.settings.reading;
        let outcome = pipeline::run(
            self.origins,
            &context.syntax,
            reading,
            new_worker,
            &mut |parts| delivery.take(parts),
        );
        reading.progress.finish();
        match outcome {
            Err(error)
                if error
                    .get_ref()
                    .is_some_and(|inner| inner.is::<LimitReached>()) =>
            {
                Ok(delivery.tally)
            }
            outcome => outcome.map(|()| delivery.tally),
        }
    }
}

struct Delivery<D> {
    deliver: D,
    limit: Option<NonZero<u64>>,
    /// How many chosen games were delivered under the limit.
    games: u64,
    /// Of whole batches, so under a limit it may count past the last game.
    tally: Tally,
    failed_input: Option<InputId>,
}

impl<D> Delivery<D> {
    fn take<T>(&mut self, parts: Parts<T>) -> io::Result<()>
    where
        D: FnMut(BatchOutput<T>) -> io::Result<()>,
    {
        let input = &parts.remainder.input;
        // A worker can fail to fetch its text after the reader has moved on. The input ends there all the same.
        if self.failed_input == Some(input.id) {
            return Ok(());
        }
        if parts.remainder.failure.is_some() {
            self.failed_input = Some(input.id);
        }

        self.tally.add(parts.tally);
        for output in parts.ending_in_a_game {
            (self.deliver)(BatchOutput {
                output,
                input: Arc::clone(input),
                is_last: false,
                failure: None,
            })?;
            self.games += 1;
            if self.limit.is_some_and(|limit| self.games == limit.get()) {
                return Err(io::Error::other(LimitReached));
            }
        }
        (self.deliver)(parts.remainder)
    }
}

struct PassWorker<'a, T> {
    context: &'a PassContext,
    checker: BatchChecker,
    limit: Option<NonZero<u64>>,
    new_output: &'a (dyn Fn() -> T + Sync),
    add_record: &'a (dyn Fn(&Record<'_>, &mut T) -> bool + Sync),
}

impl<T: Send> Worker for PassWorker<'_, T> {
    type Shared = SharedState;
    type Output = Parts<T>;

    fn work(&mut self, mut batch: Batch, buffer: &mut Buffer, shared: &SharedState) -> Parts<T> {
        let mut ending_in_a_game = Vec::new();
        let mut output = (self.new_output)();
        let mut tally = Tally::default();
        let mut show = |record: &Record<'_>| {
            let games = ending_in_a_game.len() as u64;
            if self.limit.is_some_and(|limit| games == limit.get()) {
                return;
            }
            let is_chosen = (self.add_record)(record, &mut output);
            tally.count(record, is_chosen, self.context.selection.as_ref());
            if is_chosen && self.limit.is_some() {
                ending_in_a_game.push(std::mem::replace(&mut output, (self.new_output)()));
            }
        };
        self.checker
            .check(self.context, shared, &mut batch, buffer, &mut show);

        let remainder = BatchOutput {
            output,
            input: batch.input,
            is_last: batch.end.is_some(),
            failure: match batch.end {
                Some(End::Failed(error)) => Some(error.to_string()),
                _ => None,
            },
        };
        Parts {
            ending_in_a_game,
            remainder,
            tally,
        }
    }

    fn needs_one_sequence(&self) -> bool {
        self.context.compares_games()
    }
}
