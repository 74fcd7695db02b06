//! Tells whether a position has come before.

use std::hash::{BuildHasher, Hash, RandomState};

use rustc_hash::FxHashSet;

/// Remembers 128 bits of hash for each position, a third of the position's own size. Among ten billion
/// positions, the chance that any two share a hash is below 10^-18.
#[derive(Default)]
pub(crate) struct DistinctPositions {
    hashers: [RandomState; 2],
    seen: FxHashSet<[u64; 2]>,
}

impl DistinctPositions {
    pub(crate) fn is_new(&mut self, position: impl Hash + Copy) -> bool {
        let [one, other] = &self.hashers;
        self.seen
            .insert([one.hash_one(position), other.hash_one(position)])
    }
}
