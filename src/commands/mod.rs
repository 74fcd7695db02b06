//! The work of each command, with no argument handling. Each is a [`driver::Visitor`] for the workers,
//! and a function that takes its outputs in the order of the input.
mod analyse;
mod convert;
pub(crate) mod doubtful_encoding;
mod driver;
mod filter;
mod fix;
mod notes;
pub(crate) mod output;
mod perft;
mod positions;
mod replay;
mod stats;
mod tally;
mod unique;
mod validate;

pub(crate) use self::analyse::{AnalysisFormats, AnalysisRun, Goal, Journal};
pub(crate) use self::convert::{Converter, Route};
pub(crate) use self::filter::filter_games;
#[cfg(test)]
pub(crate) use self::fix::FixedBatch;
pub(crate) use self::fix::{FixMode, Fixer, Layout};
pub(crate) use self::notes::Notes;
pub(crate) use self::perft::{Counter, PerftMode, built_in_suite, read_roots};
pub(crate) use self::positions::{BoardDisplay, MoveFollower, MoveListing};
pub(crate) use self::replay::GameDisplay;
pub(crate) use self::stats::{
    Presentation, count_games, merge_saved, print_spellings, print_stats,
};
pub(crate) use self::validate::Validation;
