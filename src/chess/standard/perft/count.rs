//! Cuts the tree into subtrees, and counts those in parallel.

use rayon::prelude::*;

use super::block::{BLOCK_DEPTH, BlockCounter};
use super::table::PerftTable;
use crate::base::Error;
use crate::chess::{Color, Cpu, Position};

/// The tree is cut into at least this many subtrees, so that all threads finish together and progress is smooth.
const MIN_SUBTREES: usize = 2000;
/// Subtrees differ widely in size, so rayon must not give one thread a long run of them.
const MAX_SUBTREES_PER_JOB: usize = 8;

/// The count does not fit in 128 bits.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the count is too large: it does not fit in 128 bits")]
pub(crate) struct Overflow;

impl From<Overflow> for Error {
    fn from(overflow: Overflow) -> Self {
        Self::Limit(overflow.to_string())
    }
}

pub(crate) struct Perft {
    pub(crate) table: PerftTable,
    pub(crate) cpu: Cpu,
}

impl Perft {
    /// The number of move sequences of this length, counted on the current thread pool.
    ///
    /// `on_progress` is called for each finished subtree, with the fraction of the tree that it stands for.
    pub(crate) fn count(
        &self,
        root: &Position,
        mut depth: u8,
        on_progress: impl Fn(f64) + Sync,
    ) -> Result<u128, Overflow> {
        // A mirrored position has the same count, so the code of a block is compiled for White alone.
        let is_root_side_in_blocks = depth % 2 == BLOCK_DEPTH % 2;
        let is_white_in_blocks = is_root_side_in_blocks == (root.turn == Color::White);
        let root = &if is_white_in_blocks {
            *root
        } else {
            root.flipped()
        };

        let mut subtrees = vec![*root];
        while depth > BLOCK_DEPTH && subtrees.len() < MIN_SUBTREES {
            subtrees = subtrees.iter().flat_map(children).collect();
            depth -= 1;
        }

        let fraction = 1.0 / subtrees.len() as f64;
        subtrees
            .par_iter()
            .with_max_len(MAX_SUBTREES_PER_JOB)
            .map_init(
                || BlockCounter::new(root),
                |counter, subtree| {
                    let count = self.count_subtree(subtree, depth, counter);
                    on_progress(fraction);
                    count
                },
            )
            .try_reduce(|| 0, checked_sum)
    }

    fn count_subtree(
        &self,
        position: &Position,
        depth: u8,
        counter: &mut BlockCounter,
    ) -> Result<u128, Overflow> {
        if depth < BLOCK_DEPTH {
            return Ok(count_shallow(position, depth));
        }
        if let Some(known) = self.table.get(position, depth) {
            return Ok(known);
        }

        let mut count = 0;
        if depth == BLOCK_DEPTH {
            count = u128::from(self.count_block(position, counter));
        } else {
            for child in children(position) {
                let below = self.count_subtree(&child, depth - 1, counter)?;
                count = checked_sum(count, below)?;
            }
        }

        self.table.put(position, depth, count);
        Ok(count)
    }

    /// Counts one block. The closure is always inlined, so that it is compiled for the chosen instruction set.
    fn count_block(&self, position: &Position, counter: &mut BlockCounter) -> u64 {
        self.cpu.run_wide(
            #[inline(always)]
            || counter.count(position, Color::White),
        )
    }
}

/// Counts a tree that is too shallow to be a block.
fn count_shallow(position: &Position, depth: u8) -> u128 {
    match depth {
        0 => 1,
        1 => u128::from(position.count_moves()),
        _ => children(position)
            .map(|child| count_shallow(&child, depth - 1))
            .sum(),
    }
}

fn checked_sum(one: u128, other: u128) -> Result<u128, Overflow> {
    one.checked_add(other).ok_or(Overflow)
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position
        .legal_moves()
        .into_iter()
        .map(|played| position.play(played))
}
