//! State that the batches use one after another, in input order.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Release builds abort on a panic, so a poisoned lock is only ever met in a test that has already failed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Turnstile<T> {
    /// The index of the batch whose turn it is, and the state.
    state: Mutex<(u64, T)>,
    turned: Condvar,
}

impl<T> Turnstile<T> {
    /// Waits until every earlier batch has passed. Each batch must pass exactly once.
    pub(super) fn pass<R>(&self, batch: u64, use_state: impl FnOnce(&mut T) -> R) -> R {
        let waited = self
            .turned
            .wait_while(lock(&self.state), |(turn, _)| *turn != batch);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        let result = use_state(&mut state.1);
        state.0 += 1;
        drop(state);
        self.turned.notify_all();
        result
    }
}
