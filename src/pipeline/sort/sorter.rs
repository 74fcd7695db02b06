//! A stable sort of any number of records by the bytes of their keys, in bounded memory.

use std::num::NonZero;

use rayon::ThreadPool;
use rayon::prelude::*;

use super::runs::{Runs, VisitRecord};
use crate::base::{Result, thread_pool};

/// How much is sorted in memory before it is spilled to disk. `--sort` with `--split` uses two sorters.
const RUN_BYTES: usize = 48 << 20;

pub(crate) struct Sorter {
    /// The keys and values that are not yet on disk, in the order in which they came.
    bytes: Vec<u8>,
    slots: Vec<RecordSlot>,
    run_bytes: usize,
    runs: Option<Runs>,
    /// The sorter's own threads, since those of the pass that feeds it are not free to take other work.
    pool: ThreadPool,
}

/// Where a record is in [`Sorter::bytes`].
struct RecordSlot {
    key_start: usize,
    value_start: usize,
    end: usize,
}

impl RecordSlot {
    fn key<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.key_start..self.value_start]
    }

    fn value<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.value_start..self.end]
    }
}

impl Sorter {
    pub(crate) fn new(threads: NonZero<usize>) -> Result<Self> {
        Ok(Self {
            bytes: Vec::new(),
            slots: Vec::new(),
            run_bytes: RUN_BYTES,
            runs: None,
            pool: thread_pool(threads)?,
        })
    }

    pub(crate) fn push(&mut self, key: &[u8], value: &[u8]) -> Result<()> {
        let key_start = self.bytes.len();
        self.bytes.extend_from_slice(key);
        self.bytes.extend_from_slice(value);
        self.slots.push(RecordSlot {
            key_start,
            value_start: key_start + key.len(),
            end: self.bytes.len(),
        });

        if self.bytes.len() + size_of_val(&self.slots[..]) >= self.run_bytes {
            self.spill()?;
        }
        Ok(())
    }

    /// Calls `visit` with each key and value, in sorted order.
    pub(crate) fn finish(mut self, visit: VisitRecord<'_>) -> Result<()> {
        if self.runs.is_some() {
            self.spill()?;
        }
        if let Some(runs) = self.runs.take() {
            // Free the buffers first, since `visit` may need the memory.
            drop(self);
            return runs.merge(visit);
        }

        self.sort();
        for slot in &self.slots {
            visit(slot.key(&self.bytes), slot.value(&self.bytes))?;
        }
        Ok(())
    }

    fn sort(&mut self) {
        let bytes = &self.bytes;
        let slots = &mut self.slots;
        // The offset breaks ties, which makes the in-place, unstable sort stable.
        let order = |slot: &RecordSlot| (slot.key(bytes), slot.key_start);
        self.pool.install(|| slots.par_sort_unstable_by_key(order));
    }

    fn spill(&mut self) -> Result<()> {
        self.sort();
        let runs = match &mut self.runs {
            Some(runs) => runs,
            None => self.runs.insert(Runs::create()?),
        };
        let bytes = &self.bytes;
        let slots = self.slots.iter();
        runs.add(slots.map(|slot| (slot.key(bytes), slot.value(bytes))))?;

        self.bytes.clear();
        self.slots.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn records_come_out_as_from_a_stable_sort_however_many_runs_they_fill() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut records = Vec::new();
        for number in 0..5000_u32 {
            let key: Vec<u8> = (0..rng.usize(..3)).map(|_| rng.u8(..4)).collect();
            records.push((key, number.to_le_bytes().repeat(rng.usize(1..9))));
        }
        let mut expected = records.clone();
        expected.sort_by(|one, other| one.0.cmp(&other.0));

        for run_bytes in [1, 3000, RUN_BYTES] {
            let mut sorter = Sorter::new(NonZero::new(2).unwrap()).unwrap();
            sorter.run_bytes = run_bytes;
            for (key, value) in &records {
                sorter.push(key, value).unwrap();
                assert!(sorter.bytes.len() < run_bytes);
            }

            let mut found = Vec::new();
            let mut collect = |key: &[u8], value: &[u8]| {
                found.push((key.to_vec(), value.to_vec()));
                Ok(())
            };
            sorter.finish(&mut collect).unwrap();
            assert!(found == expected, "runs of {run_bytes} bytes");
        }
    }
}
