//! Games in the formats that are neither PGN nor a page: lines of moves, positions and opening books.

pub(crate) mod book;
pub(crate) mod lines;

use super::Print;
use crate::base::Result;

/// Sees what the workers wrote for each game, in the order of the input.
pub(crate) trait Aggregator: Send {
    /// Takes what a worker wrote for one or more whole games.
    fn add(&mut self, written: &[u8], print: Print<'_>) -> Result<()>;

    /// Prints all that had to wait for the last game.
    fn finish(&mut self, _: Print<'_>) -> Result<()> {
        Ok(())
    }
}
