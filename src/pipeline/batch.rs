//! The unit of work: some whole records, or whole lines, of one input.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use positioned_io::ReadAt;

use super::input::Input;
use super::read::{Buffer, ReadFailure};
use super::syntax::Unit;

pub(crate) struct Batch {
    /// Its place among the batches that share a [`super::Worker::Shared`], from 0.
    pub(crate) index: u64,
    pub(crate) input: Arc<Input>,
    pub(crate) is_first: bool,
    /// Whether it falls to this shard.
    pub(crate) is_ours: bool,
    pub(crate) content: BatchContent,
    /// Set on the last batch of an input, and on one that could not be fetched.
    pub(crate) end: Option<InputEnd>,
    /// The first few kilobytes of what follows it in its input.
    pub(crate) preview: Vec<u8>,
    /// Where the text is, if it is not in the buffer already.
    pub(super) unread: Option<FileRange>,
}

pub(super) struct FileRange {
    pub(super) file: Arc<File>,
    pub(super) range: Range<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BatchContent {
    Whole(Unit),
    /// The start of a record or a line that is past the size limit.
    Oversize,
    /// More of what is oversize, or nothing at all.
    Skipped,
}

/// How an input ended.
#[derive(Debug)]
pub(crate) enum InputEnd {
    Complete,
    /// It has no wanted file in it.
    EmptyDirectory,
    /// It has no wanted file in it.
    EmptyZip,
    /// The archive is cut or corrupt, in the decompressor's words.
    Damaged(String),
    /// It could not be read.
    Failed(io::Error),
}

impl From<io::Error> for InputEnd {
    fn from(error: io::Error) -> Self {
        match error.downcast::<ReadFailure>() {
            Ok(ReadFailure(cause)) => Self::Failed(cause),
            Err(error) => Self::Damaged(error.to_string()),
        }
    }
}

impl Batch {
    /// Reads the text into the buffer, if the reader only marked its place.
    pub(crate) fn fetch(&mut self, buffer: &mut Buffer) {
        let Some(FileRange { file, range }) = self.unread.take() else {
            return;
        };
        let length = (range.end - range.start) as usize;
        match file.read_exact_at(range.start, buffer.spare(length)) {
            Ok(()) => buffer.advance(length),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                self.end = Some(InputEnd::Failed(io::Error::other(
                    "it grew shorter while it was being read",
                )));
            }
            Err(error) => self.end = Some(InputEnd::Failed(error)),
        }
    }
}
