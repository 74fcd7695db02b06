//! State that the batches use one after another, in input order.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::base::lock;

#[derive(Default)]
pub(crate) struct InOrder<T> {
    turn: Mutex<Turn<T>>,
    turn_ended: Condvar,
}

#[derive(Default)]
struct Turn<T> {
    batch: u64,
    state: T,
}

impl<T> InOrder<T> {
    /// Waits until every earlier batch has had its turn. Each batch must take exactly one.
    pub(crate) fn take_turn<R>(&self, batch: u64, use_state: impl FnOnce(&mut T) -> R) -> R {
        let waited = self
            .turn_ended
            .wait_while(lock(&self.turn), |turn| turn.batch != batch);
        let mut turn = waited.unwrap_or_else(PoisonError::into_inner);
        let result = use_state(&mut turn.state);
        turn.batch += 1;
        drop(turn);

        self.turn_ended.notify_all();
        result
    }
}
