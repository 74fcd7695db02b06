//! Puts the workers' output back in input order, in bounded memory.
//!
//! rayon has no ordered map over a stream of unknown length, and collecting groups of batches would
//! leave threads idle at the end of each group. Hence this window.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::base::lock;

/// Takes the output of each batch, and says whether the run goes on.
pub(super) type Deliver<'a, T> = &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send);

pub(super) struct Window<'a, T> {
    state: Mutex<WindowState<'a, T>>,
    has_room: Condvar,
    /// How many outputs may wait for an earlier one.
    capacity: usize,
}

struct WindowState<'a, T> {
    waiting: FxHashMap<u64, T>,
    next_index: u64,
    /// The delivery callback. The worker that is delivering takes it out, so the others can go on meanwhile.
    deliver: Option<Deliver<'a, T>>,
    /// Whether the callback or a failure has stopped the run.
    is_stopped: bool,
}

impl<'a, T> Window<'a, T> {
    pub(super) fn new(deliver: Deliver<'a, T>, capacity: usize) -> Self {
        let state = WindowState {
            waiting: FxHashMap::default(),
            next_index: 0,
            deliver: Some(deliver),
            is_stopped: false,
        };
        Self {
            state: Mutex::new(state),
            has_room: Condvar::new(),
            capacity,
        }
    }

    /// Blocks while the window is full, and returns whether the run goes on.
    pub(super) fn wait_for_room(&self) -> bool {
        let must_wait = |state: &mut WindowState<'a, T>| {
            state.waiting.len() >= self.capacity && !state.is_stopped
        };
        let waited = self.has_room.wait_while(lock(&self.state), must_wait);
        !waited.unwrap_or_else(PoisonError::into_inner).is_stopped
    }

    /// Adds a batch's output, and delivers every output whose turn has come, unless another thread is doing so.
    pub(super) fn add(&self, index: u64, output: T) {
        let mut state = lock(&self.state);
        state.waiting.insert(index, output);
        let Some(deliver) = state.deliver.take() else {
            return;
        };

        while !state.is_stopped {
            let was_full = state.waiting.len() >= self.capacity;
            let next_index = state.next_index;
            let Some(output) = state.waiting.remove(&next_index) else {
                break;
            };
            state.next_index += 1;
            drop(state);
            if was_full {
                self.has_room.notify_all();
            }

            let delivered = deliver(output);
            if delivered.is_break() {
                return self.stop();
            }
            state = lock(&self.state);
        }
        state.deliver = Some(deliver);
    }

    /// Delivers nothing more, and wakes the workers that wait for room.
    pub(super) fn stop(&self) {
        lock(&self.state).is_stopped = true;
        self.has_room.notify_all();
    }

    /// Returns `Break` if the run was stopped.
    pub(super) fn finish(self) -> ControlFlow<()> {
        if lock(&self.state).is_stopped {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
