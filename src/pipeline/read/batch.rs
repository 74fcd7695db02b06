//! The unit of work: some whole records, or whole lines, of one input.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use positioned_io::ReadAt;

use super::{Buffer, EncodingJudge, ReadFailure};
use crate::pipeline::input::Input;
use crate::pipeline::shortcut::Jump;
use crate::pipeline::syntax::Unit;

pub(crate) struct Batch {
    /// The batch's 0-based index among the batches that share a [`super::Worker::Shared`].
    pub(crate) index: u64,
    pub(crate) input: Arc<Input>,
    pub(crate) is_first: bool,
    /// Where its text starts in the input.
    pub(crate) offset: u64,
    /// Set if the text before this batch was not read.
    pub(crate) jump: Option<Jump>,
    /// The start and the length of each of its parts, if its text consists of excerpts.
    pub(crate) excerpts: Vec<(Jump, usize)>,
    /// Whether the batch belongs to the shard that this run works on.
    pub(crate) is_ours: bool,
    pub(crate) content: BatchContent,
    /// Set on the last batch of an input, and on one that could not be fetched.
    pub(crate) end: Option<InputEnd>,
    /// The first few kilobytes of the input after this batch.
    pub(crate) preview: Vec<u8>,
    pub(crate) encoding: EncodingJudge,
    /// The parts of the file that hold the text, if it is not in the buffer yet.
    pub(super) unread: Option<FileRanges>,
}

pub(super) struct FileRanges {
    pub(super) file: Arc<File>,
    pub(super) ranges: Vec<Range<u64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BatchContent {
    Whole(Unit),
    /// The start of a record or a line that exceeds the size limit.
    Oversize,
    /// Text that is not parsed, such as the rest of an oversize record. It may be empty.
    Skipped,
}

#[derive(Debug)]
pub(crate) enum InputEnd {
    Complete,
    /// The input is a directory that holds no wanted file.
    EmptyDirectory,
    /// The input is a zip that holds no wanted file.
    EmptyZip,
    /// The input is of a format that is not read. Holds what to tell the user.
    OtherFormat(&'static str),
    /// The archive is truncated or corrupt. Holds the decompressor's message.
    Damaged(String),
    /// The input could not be read.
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
    /// Reads the text into the buffer, if the reader only noted its ranges in the file.
    pub(crate) fn fetch(&mut self, buffer: &mut Buffer) {
        let Some(FileRanges { file, ranges }) = self.unread.take() else {
            return;
        };
        for range in ranges {
            let length = (range.end - range.start) as usize;
            if let Err(mut error) = file.read_exact_at(range.start, buffer.spare(length)) {
                if error.kind() == io::ErrorKind::UnexpectedEof {
                    error = io::Error::new(error.kind(), "it grew shorter while it was being read");
                }
                self.end = Some(InputEnd::Failed(error));
                return;
            }
            buffer.advance(length);
        }
    }
}
