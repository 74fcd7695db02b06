//! Checks and analyses chess games (PGN) and positions (FEN).
//!
//! chesstool is first of all a command, and [`run`] is the whole of it. From Rust, a [`Query`] reads the chosen games
//! of any files on all cores, and [`Games`] streams those of any reader. [`Game::tree`] gives a game's variations,
//! comments, clocks and scores, and can be changed and written. [`validate`] checks a file that is in memory, and
//! [`Position`] plays moves.
//!
//! ```
//! let pgn = "1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Nd5 *";
//! for game in chesstool::Games::new(pgn.as_bytes()) {
//!     assert_eq!(
//!         game?.findings()[0].message,
//!         "4. Nd5 is illegal: the knight on c3 is pinned to the king by the bishop on b4"
//!     );
//! }
//! # Ok::<(), chesstool::ReadError>(())
//! ```

// From the bottom up: each module uses only those in the groups above it.

mod base;

mod chess;

mod pgn;

mod pipeline;
mod replay;

mod analysis;
mod identity;

mod lint;

mod openings;

mod edit;
mod select;

mod index;

mod query;
mod stats;

mod report;

mod web;

mod commands;

mod api;
mod cli;

#[cfg(any(test, fuzzing))]
mod testing;

pub use self::api::*;
pub use self::cli::run;
#[cfg(any(test, fuzzing))]
pub use self::testing::fuzzing;
