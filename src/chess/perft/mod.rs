//! Counts the leaves of the move tree.

mod details;
mod influence;
mod lanes;
mod leaves;
mod table;

use rayon::prelude::*;

pub(crate) use self::details::Details;
use self::leaves::Leaves;
pub(crate) use self::table::Table;
use super::{Color, Cpu, Position};

/// Subtrees this deep are counted in one go. The table is asked about nothing smaller.
const BLOCK_DEPTH: u8 = 3;
/// The tree is cut into at least this many parts, so that all threads finish together and progress is smooth.
const PARTS: usize = 2000;

/// The count does not fit in 128 bits.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the count is too large: it does not fit in 128 bits")]
pub(crate) struct Overflow;

pub(crate) struct Perft {
    pub(crate) table: Table,
    pub(crate) cpu: Cpu,
}

impl Perft {
    /// The number of move sequences of this length, counted on the current thread pool.
    ///
    /// `on_progress` is told each time a share of the tree, between 0 and 1, is done.
    pub(crate) fn count(
        &self,
        root: &Position,
        mut depth: u8,
        on_progress: impl Fn(f64) + Sync,
    ) -> Result<u128, Overflow> {
        let mut parts = vec![*root];
        while depth > BLOCK_DEPTH && parts.len() < PARTS {
            parts = parts.iter().flat_map(children).collect();
            depth -= 1;
        }
        let counts = parts.par_iter().with_max_len(8).map_init(
            || Leaves::new(root),
            |leaves, part| {
                let count = self.count_below(part, depth, leaves);
                on_progress(1.0 / parts.len() as f64);
                count
            },
        );
        counts.try_reduce(|| 0, |sum, count| sum.checked_add(count).ok_or(Overflow))
    }

    fn count_below(
        &self,
        position: &Position,
        depth: u8,
        leaves: &mut Leaves,
    ) -> Result<u128, Overflow> {
        match depth {
            0 => return Ok(1),
            1 => return Ok(position.count_moves().into()),
            2 => {
                return Ok(children(position)
                    .map(|child| u128::from(child.count_moves()))
                    .sum());
            }
            _ => {}
        }
        if let Some(known) = self.table.get(position, depth) {
            return Ok(known);
        }
        let count = if depth == BLOCK_DEPTH {
            self.count_block(position, leaves).into()
        } else {
            children(position).try_fold(0u128, |sum, child| {
                sum.checked_add(self.count_below(&child, depth - 1, leaves)?)
                    .ok_or(Overflow)
            })?
        };
        self.table.put(position, depth, count);
        Ok(count)
    }

    fn count_block(&self, position: &Position, leaves: &mut Leaves) -> u64 {
        match position.turn {
            Color::White => self.cpu.run_wide(
                #[inline(always)]
                || leaves.count(position, Color::White),
            ),
            Color::Black => self.cpu.run_wide(
                #[inline(always)]
                || leaves.count(position, Color::Black),
            ),
        }
    }
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position
        .legal_moves()
        .into_iter()
        .map(|played| position.play(played))
}
