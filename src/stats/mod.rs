//! Tallies of verdicts. Any two merge into what one pass over both inputs would have given.

mod archive;
mod counts;
mod grouping;
mod openings;
mod score;
mod standings;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod tree;

pub(crate) use self::archive::{Collector, LENGTH_STEP, RATING_STEP, Request, Stats};
pub(crate) use self::counts::{Counts, Merge};
pub(crate) use self::grouping::Grouping;
pub(crate) use self::openings::OpeningNames;
pub(crate) use self::score::Score;
pub(crate) use self::standings::{Standing, Standings};
pub(crate) use self::summary::{Summary, Totals};
pub(crate) use self::table::Table;
pub(crate) use self::tree::{Branch, branches};
