//! Gives every batch of some inputs to a worker, and the results to the caller in order.

use std::io;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::batch::Batch;
use super::in_order::lock;
use super::input::Origin;
use super::options::ReadOptions;
use super::read::{Buffer, Opener, Reader, TaskQueue};
use super::syntax::Syntax;
use super::window::Window;

/// How many finished batches may wait for a slow one, for each worker. This is what bounds memory.
const WAITING_PER_WORKER: usize = 4;
/// Opening a file of this size costs about as much as checking it, so it must not be left to one thread.
const SMALL_FILE_BYTES: u64 = 32 << 10;
/// How many files are looked at together, and so how many small ones have their output in memory.
const FILES_PER_GROUP: usize = 256;

/// Takes the output of each batch, and says whether the run goes on.
type Deliver<'a, T> = &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send);

/// Fails only if the threads cannot be started.
pub(crate) fn run<W: Worker>(
    origins: &[Origin],
    syntax: &dyn Syntax,
    options: &ReadOptions,
    new_worker: impl Fn() -> W,
    deliver: Deliver<'_, W::Output>,
) -> io::Result<()> {
    let threads = options.threads.get();
    let mut run = Run {
        origins,
        syntax,
        options,
        workers: Vec::new(),
        pool: None,
    };
    for _ in 0..threads {
        run.workers.push(Mutex::new(WorkerState {
            worker: new_worker(),
            buffer: Buffer::default(),
        }));
    }
    if threads > 1 {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        run.pool = Some(pool.map_err(io::Error::other)?);
    }

    let needs_one_sequence = lock(&run.workers[0]).worker.needs_one_sequence();
    let _stopped = match &run.pool {
        Some(pool) if origins.len() > 1 && !needs_one_sequence => run.in_groups(pool, deliver),
        _ => run.through_window(0..origins.len(), deliver),
    };
    Ok(())
}

/// What one thread works with.
struct WorkerState<W> {
    worker: W,
    buffer: Buffer,
}

struct Run<'a, W> {
    origins: &'a [Origin],
    syntax: &'a dyn Syntax,
    options: &'a ReadOptions,
    /// One for each thread.
    workers: Vec<Mutex<WorkerState<W>>>,
    /// `None` if the calling thread is the only one.
    pool: Option<ThreadPool>,
}

impl<W: Worker> Run<'_, W> {
    /// Leaves small files to rayon, a group at a time, and sends the others through the window.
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

    /// The output for an origin, if that is a small file of plain text.
    fn small_file(&self, index: usize) -> Option<W::Output> {
        if self.origins[index].size()? > SMALL_FILE_BYTES {
            return None;
        }
        let WorkerState { worker, buffer } =
            &mut *lock(&self.workers[rayon::current_thread_index()?]);
        let opener = Opener {
            options: self.options,
            tasks: None,
        };
        let mut reader = Reader::new(self.origins, index..index + 1, self.syntax, opener);
        let batch = reader.only_batch(buffer)?;
        Some(worker.work(batch, buffer, &W::Shared::default()))
    }

    /// Every worker goes round one loop: take the next batch from the reader, work on it, add the output.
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
        match &self.pool {
            Some(pool) => drop(pool.broadcast(|thread| work(thread.index()))),
            None => work(0),
        }
        window.finish()
    }
}

/// Each thread has one.
pub(crate) trait Worker: Send {
    /// What consecutive batches have in common. It starts afresh with each batch of index 0, which is
    /// always the first of an input.
    type Shared: Default + Sync;
    type Output: Send;

    fn work(&mut self, batch: Batch, buffer: &mut Buffer, shared: &Self::Shared) -> Self::Output;

    /// If so, batches are numbered through all inputs, and small files do not go their own ways.
    fn needs_one_sequence(&self) -> bool;
}
