//! Counts that are already known, shared by all threads.

use std::collections::TryReserveError;
use std::hash::BuildHasher;
use std::sync::Mutex;

use rustc_hash::FxBuildHasher;

use crate::chess::Position;

/// The key is the whole position and the depth, not a hash of them, so a hit is always right.
#[derive(Clone, Copy)]
struct Entry {
    position: Position,
    depth: u8,
    /// A `u128` in two halves, whose alignment would make every slot a fifth larger.
    leaves: [u64; 2],
}

pub(crate) struct Table {
    slots: Vec<Mutex<Option<Entry>>>,
}

impl Table {
    /// A table of this size. One of no size remembers nothing.
    pub(crate) fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let count = megabytes.saturating_mul(1 << 20) / size_of::<Mutex<Option<Entry>>>();
        let mut slots = Vec::new();
        slots.try_reserve_exact(count)?;
        slots.resize_with(count, Mutex::default);
        Ok(Self { slots })
    }

    pub(super) fn get(&self, position: &Position, depth: u8) -> Option<u128> {
        // A busy slot counts as a miss, which costs less than waiting for it.
        let entry = (*self.slot(position, depth)?.try_lock().ok()?)?;
        let [high, low] = entry.leaves.map(u128::from);
        (entry.position == *position && entry.depth == depth).then_some(high << 64 | low)
    }

    pub(super) fn put(&self, position: &Position, depth: u8, leaves: u128) {
        if let Some(Ok(mut slot)) = self.slot(position, depth).map(Mutex::try_lock) {
            *slot = Some(Entry {
                position: *position,
                depth,
                leaves: [(leaves >> 64) as u64, leaves as u64],
            });
        }
    }

    fn slot(&self, position: &Position, depth: u8) -> Option<&Mutex<Option<Entry>>> {
        if self.slots.is_empty() {
            return None;
        }
        // The hasher only multiplies, which never carries a high bit downwards, so fold each bitboard first.
        let board = position.board;
        let words = [
            board.planes[0],
            board.planes[1],
            board.planes[2],
            board.white,
        ];
        let mixed = words.iter().fold(
            FxBuildHasher.hash_one((depth, position.castling)),
            |hash, word| {
                let product = u128::from(hash ^ word.0) * 0x9E37_79B9_7F4A_7C15;
                (product >> 64) as u64 ^ product as u64
            },
        );
        self.slots.get((mixed % self.slots.len() as u64) as usize)
    }
}
