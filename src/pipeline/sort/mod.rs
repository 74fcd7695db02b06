//! A stable sort of more data than fits in memory.

mod runs;
mod sorter;

pub(crate) use self::sorter::Sorter;
