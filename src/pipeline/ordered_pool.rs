//! Does slow tasks on several threads, one at a time on each, and gives their results in order.
//!
//! A batch of text suits work that takes microseconds for each game, and an engine takes seconds.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use crate::base::{Result, catch_panic, lock};

/// How many tasks for each thread may be unfinished or waiting for an earlier one. This is what bounds memory.
const TASKS_PER_THREAD: usize = 16;

pub(crate) struct OrderedPool<T, R> {
    tasks: Sender<(T, Sender<Result<R>>)>,
    results: VecDeque<Receiver<Result<R>>>,
    capacity: usize,
}

impl<T: Send, R: Send> OrderedPool<T, R> {
    /// Starts the threads, which end once the pool is dropped and its tasks are done.
    pub(crate) fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        threads: NonZero<usize>,
        work: &'scope (impl Fn(T) -> Result<R> + Sync),
    ) -> Self
    where
        T: 'scope,
        R: 'scope,
    {
        let (tasks, queue) = channel::<(T, Sender<Result<R>>)>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads.get() {
            let queue = Arc::clone(&queue);
            let next_task = move || lock(&queue).recv().ok();
            scope.spawn(move || {
                while let Some((task, result)) = next_task() {
                    result.send(catch_panic(|| work(task)).flatten()).ok();
                }
            });
        }
        Self {
            tasks,
            results: VecDeque::new(),
            capacity: threads.get() * TASKS_PER_THREAD,
        }
    }

    pub(crate) fn submit(&mut self, task: T) {
        let (sender, result) = channel();
        self.tasks.send((task, sender)).ok();
        self.results.push_back(result);
    }

    /// The next result if it is ready. While the pool is full, this waits for it.
    pub(crate) fn next_due(&mut self) -> Option<Result<R>> {
        if self.results.len() >= self.capacity {
            return self.wait_for_next();
        }
        let result = self.results.front()?.try_recv().ok()?;
        self.results.pop_front();
        Some(result)
    }

    /// The next result, or `None` if no task is left.
    pub(crate) fn wait_for_next(&mut self) -> Option<Result<R>> {
        self.results.pop_front()?.recv().ok()
    }
}
