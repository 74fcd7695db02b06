//! Keeps entries in the order of their keys. A hash table would take twice the memory.
//!
//! The first bits of a position's hash choose its bucket, which is small enough to be sorted in the cache. New entries
//! are appended, and a bucket is sorted and its repeats are added up whenever it has doubled.

use super::key::MoveKey;
use crate::base::Merge;

/// The buckets are split once they have this many entries on average.
const MAX_MEAN_BUCKET: usize = 512;
/// A bucket always has room for this many unsorted entries.
const MIN_UNSORTED: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Entry<T> {
    pub(crate) key: MoveKey,
    pub(crate) tally: T,
}

#[derive(Clone, Debug)]
pub(crate) struct PositionStore<T> {
    /// Their number is a power of two.
    buckets: Vec<Bucket<T>>,
    len: usize,
}

#[derive(Clone, Debug)]
struct Bucket<T> {
    entries: Vec<Entry<T>>,
    /// How many of the entries, from the first, are sorted and distinct.
    sorted: usize,
}

impl<T> Default for PositionStore<T> {
    fn default() -> Self {
        Self {
            buckets: vec![Bucket {
                entries: Vec::new(),
                sorted: 0,
            }],
            len: 0,
        }
    }
}

impl<T: Merge + Default> PositionStore<T> {
    pub(crate) fn add(&mut self, key: MoveKey, tally: T) {
        let index = self.bucket_of(key.position);
        let bucket = &mut self.buckets[index];
        bucket.entries.push(Entry { key, tally });
        self.len += 1;
        if bucket.entries.len() > 2 * bucket.sorted + MIN_UNSORTED {
            self.len -= bucket.sort();
            if self.len > MAX_MEAN_BUCKET * self.buckets.len() {
                self.split_buckets();
            }
        }
    }

    /// The number of entries, some of which may be repeats until [`PositionStore::compact`] is called.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The entries of a position. A move may have several until [`PositionStore::compact`] is called.
    pub(crate) fn at(&self, position: u64) -> impl Iterator<Item = &Entry<T>> {
        let bucket = &self.buckets[self.bucket_of(position)];
        let (sorted, unsorted) = bucket.entries.split_at(bucket.sorted);
        let start = sorted.partition_point(|entry| entry.key.position < position);
        let is_here = move |entry: &&Entry<T>| entry.key.position == position;
        sorted[start..]
            .iter()
            .take_while(is_here)
            .chain(unsorted.iter().filter(is_here))
    }

    /// All entries. They are distinct and in the order of their keys if the store is compact.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry<T>> {
        self.buckets.iter().flat_map(|bucket| &bucket.entries)
    }

    /// Adds up all repeats, and gives spare memory back.
    pub(crate) fn compact(&mut self) {
        for bucket in &mut self.buckets {
            self.len -= bucket.sort();
            bucket.entries.shrink_to_fit();
        }
    }

    /// The entries of each position, in the order of their keys. The store must be compact.
    pub(crate) fn positions(&self) -> impl Iterator<Item = &[Entry<T>]> {
        self.buckets.iter().flat_map(|bucket| {
            debug_assert_eq!(bucket.sorted, bucket.entries.len());
            bucket.entries.chunk_by(is_same_position)
        })
    }

    /// Keeps the positions whose entries pass a test.
    pub(crate) fn retain_positions(&mut self, is_kept: impl Fn(&[Entry<T>]) -> bool) {
        self.len = 0;
        for bucket in &mut self.buckets {
            bucket.sort();
            let positions = bucket.entries.chunk_by(is_same_position);
            let verdicts: Vec<bool> = positions
                .flat_map(|moves| std::iter::repeat_n(is_kept(moves), moves.len()))
                .collect();
            let mut verdicts = verdicts.into_iter();
            bucket.entries.retain(|_| verdicts.next() == Some(true));
            bucket.sorted = bucket.entries.len();
            self.len += bucket.sorted;
        }
    }

    fn bucket_of(&self, position: u64) -> usize {
        bucket_among(self.buckets.len(), position)
    }

    #[cold]
    fn split_buckets(&mut self) {
        let count = 2 * self.buckets.len();
        for mut lower in std::mem::replace(&mut self.buckets, Vec::with_capacity(count)) {
            self.len -= lower.sort();
            let is_lower =
                |entry: &Entry<T>| bucket_among(count, entry.key.position) == self.buckets.len();
            let middle = lower.entries.partition_point(is_lower);
            let upper = lower.entries.split_off(middle);
            lower.entries.shrink_to_fit();
            self.buckets
                .extend([lower.entries, upper].map(|entries| Bucket {
                    sorted: entries.len(),
                    entries,
                }));
        }
    }
}

impl<T: Merge + Default> Merge for PositionStore<T> {
    fn merge(&mut self, other: Self) {
        for entry in other.buckets.into_iter().flat_map(|bucket| bucket.entries) {
            self.add(entry.key, entry.tally);
        }
    }
}

impl<T: Merge + Default> Bucket<T> {
    /// Sorts the entries and adds up the repeats. Returns how many of those there were.
    fn sort(&mut self) -> usize {
        let before = self.entries.len();
        if self.sorted < before {
            // The stable sort sees that the first entries are in order.
            self.entries.sort_by_key(|entry| {
                u128::from(entry.key.position) << u16::BITS | u128::from(entry.key.code)
            });
            self.entries.dedup_by(|later, first| {
                let is_repeat = later.key == first.key;
                if is_repeat {
                    first.tally.merge(std::mem::take(&mut later.tally));
                }
                is_repeat
            });
            self.sorted = self.entries.len();
        }
        before - self.sorted
    }
}

/// Scales a hash to the number of buckets, which keeps the order of hashes.
fn bucket_among(count: usize, position: u64) -> usize {
    ((u128::from(position) * count as u128) >> u64::BITS) as usize
}

fn is_same_position<T>(one: &Entry<T>, other: &Entry<T>) -> bool {
    one.key.position == other.key.position
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_store_holds_what_a_map_holds(added in prop::collection::vec((0..3000u64, 0..3u16), 0..9000)) {
            let mut store = PositionStore::<u64>::default();
            let mut map: BTreeMap<MoveKey, u64> = BTreeMap::new();
            for (number, code) in added {
                let key = MoveKey { position: number.wrapping_mul(0x9E37_79B9_7F4A_7C15), code };
                store.add(key, 1);
                *map.entry(key).or_default() += 1;
                let same_move = store.at(key.position).filter(|entry| entry.key == key);
                prop_assert_eq!(same_move.map(|entry| entry.tally).sum::<u64>(), map[&key]);
            }

            store.retain_positions(|moves| moves[0].key.position % 3 > 0);
            map.retain(|key, _| key.position % 3 > 0);
            let entries = store.positions().flatten().map(|entry| (entry.key, entry.tally));
            prop_assert_eq!(store.len(), map.len());
            prop_assert!(entries.eq(map));
        }
    }
}
