//! Tallies of verdicts. Any two merge into what one pass over both inputs would have given.

mod archive;
mod branches;
mod collector;
mod counts;
mod grouping;
mod remarks;
mod score;
mod standing;
mod standings;
mod summary;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod tournament;
mod tree;

pub(crate) use self::archive::{LENGTH_STEP, LoadError, Request, Stats};
pub(crate) use self::branches::{Branch, branches};
pub(crate) use self::collector::Collector;
pub(crate) use self::counts::{Counts, Merge};
pub(crate) use self::grouping::{Grouping, RATING_STEP};
pub(crate) use self::score::{PlayerResult, Score};
pub(crate) use self::standing::{Encounter, PairingSystem, Standing};
pub(crate) use self::standings::Standings;
pub(crate) use self::summary::{Summary, Totals};
pub(crate) use self::tags::UNKNOWN;
