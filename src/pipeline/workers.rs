//! Runs the workers, and puts their output back in input order.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::batch::{Batch, Buffer};
use super::chores::Chores;
use super::reader::Reader;
use super::turnstile::lock;
use super::{Origin, ReadOptions};

/// How many finished batches may wait for a slow one, for each worker. This is what bounds memory.
const WAITING_PER_WORKER: usize = 4;

/// Gives each batch to a worker that `new_worker` made, and each result to `deliver`, in order.
pub(super) fn run<T: Send, W: FnMut(Batch, &mut Buffer) -> T>(
    origins: &[Origin],
    options: &ReadOptions,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(T) -> io::Result<()> + Send,
) -> io::Result<()> {
    let threads = options.threads.get();
    let chores = (threads > 1).then(|| Arc::new(Chores::new(threads)));
    let reader = Mutex::new(Reader::new(origins, options, chores.clone()));
    let outbox = Outbox::new(deliver, threads * WAITING_PER_WORKER);
    let work = || {
        let (mut worker, mut buffer) = (new_worker(), Buffer::default());
        while outbox.wait_for_room() {
            if chores.as_ref().is_some_and(|chores| chores.do_one()) {
                continue;
            }
            let Some(batch) = lock(&reader).next(&mut buffer) else {
                return;
            };
            outbox.hand_in(batch.index, worker(batch, &mut buffer));
        }
    };
    if threads == 1 {
        work();
    } else {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?
            .broadcast(|_| work());
    }
    lock(&outbox.queue).error.take().map_or(Ok(()), Err)
}

struct Outbox<T, D> {
    queue: Mutex<Queue<T, D>>,
    has_room: Condvar,
    capacity: usize,
}

struct Queue<T, D> {
    waiting: BTreeMap<u64, T>,
    next: u64,
    /// Taken by whichever worker is delivering, so that the others can go on meanwhile.
    deliver: Option<D>,
    error: Option<io::Error>,
}

impl<T, D: FnMut(T) -> io::Result<()>> Outbox<T, D> {
    fn new(deliver: D, capacity: usize) -> Self {
        let queue = Queue {
            waiting: BTreeMap::new(),
            next: 0,
            deliver: Some(deliver),
            error: None,
        };
        Self {
            queue: Mutex::new(queue),
            has_room: Condvar::new(),
            capacity,
        }
    }

    /// Says whether the run goes on.
    fn wait_for_room(&self) -> bool {
        let is_full =
            |queue: &mut Queue<T, D>| queue.waiting.len() >= self.capacity && queue.error.is_none();
        self.has_room
            .wait_while(lock(&self.queue), is_full)
            .unwrap_or_else(PoisonError::into_inner)
            .error
            .is_none()
    }

    fn hand_in(&self, index: u64, output: T) {
        let mut queue = lock(&self.queue);
        queue.waiting.insert(index, output);
        let Some(mut deliver) = queue.deliver.take() else {
            return;
        };
        loop {
            let (next, was_full) = (queue.next, queue.waiting.len() >= self.capacity);
            let Some(output) = queue.waiting.remove(&next) else {
                break;
            };
            queue.next += 1;
            drop(queue);
            if was_full {
                self.has_room.notify_all();
            }
            let outcome = deliver(output);
            queue = lock(&self.queue);
            if let Err(error) = outcome {
                queue.error = Some(error);
                return self.has_room.notify_all();
            }
        }
        queue.deliver = Some(deliver);
    }
}
