//! Gives every batch of some inputs to a worker, and the results to the caller in order.

use std::ops::{ControlFlow, Range};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::input::Origin;
use super::options::ReadOptions;
use super::read::batch::Batch;
use super::read::{Buffer, Opener, Reader, TaskQueue};
use super::syntax::Syntax;
use super::window::{Deliver, Window};
use crate::base::{Result, catch_panic, lock, thread_pool};

/// How many finished batches for each worker may wait for a slow one. This is what bounds memory.
const WAITING_PER_WORKER: usize = 4;
/// The size limit of a small file. Opening one costs about as much as checking it, so all threads open them.
const SMALL_FILE_BYTES: u64 = 32 << 10;
/// How many files are processed together, and so how many small ones have their output in memory.
const FILES_PER_GROUP: usize = 256;

/// Runs a worker on each thread, and delivers their outputs in input order. Fails if threads cannot start, or one
/// of them panics.
pub(crate) fn run<W: Worker>(
    origins: &[Origin],
    syntax: &dyn Syntax,
    options: &ReadOptions,
    new_worker: impl Fn() -> W,
    deliver: Deliver<'_, W::Output>,
) -> Result<()> {
    let threads = options.threads.get();
    let mut run = Run {
        origins,
        syntax,
        options,
        workers: Vec::new(),
        pool: (threads > 1)
            .then(|| thread_pool(options.threads))
            .transpose()?,
    };
    for _ in 0..threads {
        run.workers.push(Mutex::new(WorkerState {
            worker: new_worker(),
            buffer: Buffer::default(),
        }));
    }

    let needs_one_sequence = lock(&run.workers[0]).worker.needs_one_sequence();
    let _stopped = catch_panic(|| match &run.pool {
        Some(pool) if origins.len() > 1 && !needs_one_sequence => run.in_groups(pool, deliver),
        _ => run.through_window(0..origins.len(), deliver),
    })?;
    Ok(())
}

/// The worker and the read buffer of one thread.
struct WorkerState<W> {
    worker: W,
    buffer: Buffer,
}

struct Run<'a, W> {
    origins: &'a [Origin],
    syntax: &'a dyn Syntax,
    options: &'a ReadOptions,
    workers: Vec<Mutex<WorkerState<W>>>,
    /// The thread pool, or `None` if the calling thread is the only one.
    pool: Option<ThreadPool>,
}

impl<W: Worker> Run<'_, W> {
    /// Leaves small files to rayon, a group at a time, and sends the others through the [`Window`].
    fn in_groups(&self, pool: &ThreadPool, deliver: Deliver<'_, W::Output>) -> ControlFlow<()> {
        let count = self.origins.len();
        let mut first_undone = 0;
        for start in (0..count).step_by(FILES_PER_GROUP) {
            let group = start..count.min(start + FILES_PER_GROUP);
            let outputs: Vec<_> = pool.install(|| {
                group
                    .into_par_iter()
                    .map(|index| self.small_file(index))
                    .collect()
            });

            for (index, output) in (start..).zip(outputs) {
                if let Some(output) = output {
                    self.through_window(first_undone..index, deliver)?;
                    deliver(output)?;
                    first_undone = index + 1;
                }
            }
        }
        self.through_window(first_undone..count, deliver)
    }

    /// Processes an origin on this thread, if it is a small file of plain text.
    fn small_file(&self, index: usize) -> Option<W::Output> {
        let origin = &self.origins[index];
        if matches!(origin, Origin::Abridged(..)) || origin.size()? > SMALL_FILE_BYTES {
            return None;
        }
        // The state is in use if the work on another file calls rayon, and so lets this thread take up this one.
        let mut state = self.workers[rayon::current_thread_index()?]
            .try_lock()
            .ok()?;
        let WorkerState { worker, buffer } = &mut *state;
        let opener = Opener {
            options: self.options,
            tasks: None,
        };
        let mut reader = Reader::new(self.origins, index..index + 1, self.syntax, opener);
        let batch = reader.only_batch(buffer)?;
        Some(worker.work(batch, buffer, &W::Shared::default()))
    }

    /// Processes these origins in order. Each worker loops: take the next batch, work on it, add the output.
    fn through_window(
        &self,
        indices: Range<usize>,
        deliver: Deliver<'_, W::Output>,
    ) -> ControlFlow<()> {
        if indices.is_empty() {
            return ControlFlow::Continue(());
        }
        let threads = self.workers.len();
        let tasks = (threads > 1).then(|| Arc::new(TaskQueue::new(threads)));
        let opener = Opener {
            options: self.options,
            tasks: tasks.clone(),
        };
        let reader = Mutex::new(Reader::new(self.origins, indices, self.syntax, opener));
        let window = Window::new(deliver, threads * WAITING_PER_WORKER);
        let shared = W::Shared::default();

        let work = |thread: usize| {
            let WorkerState { worker, buffer } = &mut *lock(&self.workers[thread]);
            while window.wait_for_room() {
                if tasks.as_ref().is_some_and(|tasks| tasks.do_one()) {
                    continue;
                }
                let Some(batch) = lock(&reader).next(buffer) else {
                    return;
                };
                window.add(batch.index, worker.work(batch, buffer, &shared));
            }
        };
        // The others may be waiting for a worker that panics, and rayon passes a panic on only once all have ended.
        let work_or_release_others = |thread: usize| {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(thread))) {
                window.stop();
                W::abandon(&shared);
                panic::resume_unwind(panic);
            }
        };
        match &self.pool {
            Some(pool) => drop(pool.broadcast(|thread| work_or_release_others(thread.index()))),
            None => work(0),
        }
        window.finish()
    }
}

/// Turns batches into outputs. Each thread has its own.
pub(crate) trait Worker: Send {
    /// State that consecutive batches share. It starts again from its default with each batch of index 0,
    /// which is always the first of an input.
    type Shared: Default + Sync;
    type Output: Send;

    fn work(&mut self, batch: Batch, buffer: &mut Buffer, shared: &Self::Shared) -> Self::Output;

    /// Releases the workers that wait on the shared state, since one that they wait for has failed.
    fn abandon(shared: &Self::Shared);

    /// Whether all inputs must share one [`Worker::Shared`]. If so, small files are not processed separately.
    fn needs_one_sequence(&self) -> bool;
}
