//! The pool of threads of a run, and the one way to lock a mutex.

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::error::{Error, Result};

/// Threads beyond twice the cores only wait for each other, so they are not started. This many always are.
const MIN_THREAD_CAP: usize = 16;

/// How many threads a run gets that asks for this many. With 0, it gets one for each core.
pub(crate) fn thread_count(asked: usize) -> NonZero<usize> {
    let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let most = MIN_THREAD_CAP.max(2 * cores.get());
    NonZero::new(asked.min(most)).unwrap_or(cores)
}

pub(crate) fn thread_pool(threads: NonZero<usize>) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.get()).build();
    pool.map_err(|error| Error::Threads(error.to_string()))
}

/// Locks a mutex, ignoring poison. A panic fails its run, whose results are then thrown away.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
