//! Work that the reader hands to the other workers, so that it does not hold them all up.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};

use super::turnstile::lock;

pub(super) struct Chores {
    waiting: Mutex<VecDeque<Box<dyn FnOnce() + Send>>>,
    /// How many workers there are to do them.
    pub(super) hands: usize,
}

impl Chores {
    pub(super) fn new(hands: usize) -> Self {
        Self {
            waiting: Mutex::default(),
            hands,
        }
    }

    pub(super) fn post<T: Send + 'static>(
        &self,
        chore: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, receiver) = sync_channel(1);
        // Nobody receives if the input has failed in the meantime, and then the result is not needed.
        lock(&self.waiting).push_back(Box::new(move || drop(sender.send(chore()))));
        receiver
    }

    /// Does the oldest chore, and says whether there was one.
    pub(super) fn do_one(&self) -> bool {
        let chore = lock(&self.waiting).pop_front();
        chore.map(|chore| chore()).is_some()
    }

    /// The result of a chore. Until it is there, this thread does chores too.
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
