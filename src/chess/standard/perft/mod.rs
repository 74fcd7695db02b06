//! Counts the leaves of the move tree.

mod batch;
mod block;
mod count;
mod details;
mod fill;
mod influence;
mod lanes;
mod popcount;
mod table;

pub(crate) use self::count::{Overflow, Perft};
pub(crate) use self::details::Details;
pub(crate) use self::table::PerftTable;
