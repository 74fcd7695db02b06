//! A hash table of subtree counts, shared by all threads.

use std::collections::TryReserveError;
use std::hash::BuildHasher;
use std::sync::Mutex;

use rustc_hash::FxBuildHasher;

use crate::chess::Position;

/// One subtree's count. Its key is the whole position and the depth, not a hash of them, so a hit is always right.
#[derive(Clone, Copy)]
struct StoredCount {
    position: Position,
    depth: u8,
    /// The count in two halves, high first. The alignment of a `u128` would make every slot a fifth larger.
    leaves: [u64; 2],
}

type PerftSlot = Mutex<Option<StoredCount>>;

pub(crate) struct PerftTable {
    slots: Vec<PerftSlot>,
}

impl PerftTable {
    /// Allocates a table of this size. A size of 0 gives one that stores nothing.
    pub(crate) fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let count = megabytes.saturating_mul(1 << 20) / size_of::<PerftSlot>();
        let mut slots = Vec::new();
        slots.try_reserve_exact(count)?;
        slots.resize_with(count, Mutex::default);
        Ok(Self { slots })
    }

    pub(super) fn get(&self, position: &Position, depth: u8) -> Option<u128> {
        // A busy slot counts as a miss, which costs less than waiting for it.
        let slot = self.slot(position, depth)?;
        let entry = (*slot.try_lock().ok()?)?;
        if entry.position != *position || entry.depth != depth {
            return None;
        }

        let [high, low] = entry.leaves.map(u128::from);
        Some(high << 64 | low)
    }

    pub(super) fn put(&self, position: &Position, depth: u8, leaves: u128) {
        if let Some(slot) = self.slot(position, depth)
            && let Ok(mut entry) = slot.try_lock()
        {
            *entry = Some(StoredCount {
                position: *position,
                depth,
                leaves: [(leaves >> 64) as u64, leaves as u64],
            });
        }
    }

    fn slot(&self, position: &Position, depth: u8) -> Option<&PerftSlot> {
        if self.slots.is_empty() {
            return None;
        }
        let index = hash(position, depth) % self.slots.len() as u64;
        self.slots.get(index as usize)
    }
}

fn hash(position: &Position, depth: u8) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

    // The hasher only multiplies, which never carries a high bit downwards, so the board's bitboards
    // go through a product whose halves are folded together.
    let [low, middle, high] = position.board.planes;
    let mut hash = FxBuildHasher.hash_one((depth, position.castling));
    for bitboard in [low, middle, high, position.board.white] {
        let product = u128::from(hash ^ bitboard.0) * MULTIPLIER;
        hash = (product >> 64) as u64 ^ product as u64;
    }
    hash
}
