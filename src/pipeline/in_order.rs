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
    /// Whether a batch has failed, and may never take its turn.
    is_abandoned: bool,
}

impl<T> InOrder<T> {
    /// Waits until every earlier batch has had its turn. Each batch must take exactly one.
    pub(crate) fn take_turn<R>(&self, batch: u64, use_state: impl FnOnce(&mut T) -> R) -> R {
        let waited = self.turn_ended.wait_while(lock(&self.turn), |turn| {
            turn.batch != batch && !turn.is_abandoned
        });
        let mut turn = waited.unwrap_or_else(PoisonError::into_inner);
        let result = use_state(&mut turn.state);
        turn.batch += 1;
        drop(turn);

        self.turn_ended.notify_all();
        result
    }

    /// Lets every batch go on without waiting. The state is wrong from then on, so their results must be dropped.
    pub(crate) fn abandon(&self) {
        lock(&self.turn).is_abandoned = true;
        self.turn_ended.notify_all();
    }
}
