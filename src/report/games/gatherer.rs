//! The second step of a format in which one game's output depends on the others.

use std::io;

/// Takes some of the final output.
pub(crate) type Print<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<()>;

/// Sees what the workers wrote for each game, in the order of the input.
pub(crate) trait Gatherer: Send {
    /// `written` is that of whole games.
    fn add(&mut self, written: &[u8], print: Print<'_>) -> io::Result<()>;

    /// Prints all that had to wait for the last game.
    fn finish(&mut self, _: Print<'_>) -> io::Result<()> {
        Ok(())
    }
}
