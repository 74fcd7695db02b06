//! Sources, decompression, decoding, batches, workers, order and progress.
//!
//! Every worker goes round one loop: take the next batch from the reader, judge and render it, hand in the output.
//! What is rendered is the caller's business.

mod batch;
mod chores;
mod inputs;
mod open;
mod progress;
mod reader;
mod record;
mod source;
mod splitter;
mod survey;
#[cfg(test)]
mod tests;
mod turnstile;
mod workers;
mod zip_members;
mod zstd_frames;

pub(crate) use self::inputs::{Input, Origin, Storage, Wanted, find_inputs, is_archive_name};
pub(crate) use self::progress::Progress;
pub(crate) use self::reader::{ReadOptions, Shard};
pub(crate) use self::record::{Body, GameRecord, Record};
pub(crate) use self::source::{Excerpt, Location};
pub(crate) use self::survey::{Chunk, Survey};
