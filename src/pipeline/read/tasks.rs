//! Work that the reader hands to the other workers, so that it does not hold them all up.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};

use crate::base::lock;

pub(crate) struct TaskQueue {
    waiting: Mutex<VecDeque<Box<dyn FnOnce() + Send>>>,
    /// The number of threads that run the tasks.
    pub(super) workers: usize,
}

impl TaskQueue {
    pub(crate) fn new(workers: usize) -> Self {
        Self {
            waiting: Mutex::default(),
            workers,
        }
    }

    pub(super) fn submit<T: Send + 'static>(
        &self,
        task: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, receiver) = sync_channel(1);
        lock(&self.waiting).push_back(Box::new(move || {
            // Nobody receives if the input has failed in the meantime, and then the result is not needed.
            sender.send(task()).ok();
        }));
        receiver
    }

    /// Runs the oldest task, and returns whether there was one.
    pub(crate) fn do_one(&self) -> bool {
        let Some(task) = lock(&self.waiting).pop_front() else {
            return false;
        };
        task();
        true
    }

    /// Waits for the result of a task, running other tasks on this thread meanwhile.
    pub(super) fn wait_for<T>(&self, result: &Receiver<T>) -> Option<T> {
        loop {
            if let Ok(result) = result.try_recv() {
                return Some(result);
            }
            if !self.do_one() {
                return result.recv().ok();
            }
        }
    }
}
