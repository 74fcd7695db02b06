//! What the pipeline gives its batches to.

use super::batch::Batch;
use super::buffer::Buffer;

/// Each thread has one.
pub(crate) trait Worker: Send {
    /// What consecutive batches have in common. It starts afresh with each batch of index 0, which is
    /// always the first of an input.
    type Shared: Default + Sync;
    type Output: Send;

    fn work(&mut self, batch: Batch, buffer: &mut Buffer, shared: &Self::Shared) -> Self::Output;

    /// If so, batches are numbered through all inputs, and small files do not go their own ways.
    fn needs_one_sequence(&self) -> bool;
}
