//! Games in the formats that are neither PGN nor a page: lines of moves, positions and opening books.

pub(crate) mod book;
mod distinct;
pub(crate) mod lines;

use std::io;

use super::Print;

/// Sees what the workers wrote for each game, in the order of the input.
pub(crate) trait Aggregator: Send {
    /// Takes what a worker wrote for one or more whole games.
    fn add(&mut self, written: &[u8], print: Print<'_>) -> io::Result<()>;

    /// Prints all that had to wait for the last game.
    fn finish(&mut self, _: Print<'_>) -> io::Result<()> {
        Ok(())
    }
}
