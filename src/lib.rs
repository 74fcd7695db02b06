//! Checks and analyses chess games (PGN) and positions (FEN).
//!
//! chesstool is first of all a command; [`run`] is the whole of it. For use from Rust there are two things more:
//! [`validate`] for games, and [`Position`] for positions.
//!
//! ```
//! let report = chesstool::validate(b"1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Nd5 *");
//! assert_eq!(report.findings[0].message, "4. Nd5 is illegal: the knight on c3 is pinned to the king by the bishop on b4");
//! ```

// From the bottom up: each module uses only those in the groups above it.
mod names;

mod chess;

mod notation;

mod pgn;

mod judge;

mod engine;
mod pipeline;
mod select;

mod stats;

mod report;

mod api;
mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(test)]
mod testing;

pub use self::api::{Error, Finding, Position, Report, validate};
pub use self::cli::run;
