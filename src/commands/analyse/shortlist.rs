//! Keeps the games that `--sort` puts within `--limit`, so that no other is analysed.

use std::collections::BTreeMap;
use std::num::NonZero;

use super::task::Task;
use crate::commands::output::Arrangement;

pub(super) struct Shortlist {
    limit: NonZero<u64>,
    /// The first tasks so far, by their sort key and then their number.
    tasks: BTreeMap<(Vec<u8>, u64), Task>,
}

impl Shortlist {
    pub(super) fn new(limit: NonZero<u64>) -> Self {
        Self {
            limit,
            tasks: BTreeMap::new(),
        }
    }

    pub(super) fn offer(&mut self, number: u64, task: Task, arrangement: &Arrangement) {
        self.tasks
            .insert((task.sort_key(arrangement), number), task);
        if self.tasks.len() as u64 > self.limit.get() {
            self.tasks.pop_last();
        }
    }

    /// The tasks with their numbers, in sorted order.
    pub(super) fn into_tasks(self) -> impl Iterator<Item = (u64, Task)> {
        let tasks = self.tasks.into_iter();
        tasks.map(|((_, number), task)| (number, task))
    }
}
