//! Decides when an input's code page is judged, so that text which is all UTF-8 pays little or nothing for it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs::Encoding;

use super::encoding_doubt::EncodingDoubt;
use super::stream::{ByteSource, FilePart};
use crate::pipeline::input::Input;
use crate::pipeline::options::ReadOptions;

/// How far a stream is read ahead, from the first batch that is not UTF-8. It cannot be read twice, as a file can.
const READ_AHEAD_BYTES: u64 = 32 << 20;

/// What a batch knows of the code page of its input.
#[derive(Clone)]
pub(crate) enum EncodingJudge {
    /// No judgement is needed, or it has been made.
    Settled(Option<EncodingDoubt>),
    /// A regular file, which is judged whole when a batch first needs that.
    File(Arc<File>, Arc<OnceLock<Option<EncodingDoubt>>>),
    /// A stream that has been UTF-8 so far.
    Stream,
}

impl EncodingJudge {
    pub(super) fn new<R>(input: &Input, source: &ByteSource<R>, options: &ReadOptions) -> Self {
        let is_named = options.encoding.is_some_and(Encoding::is_single_byte);
        // Whoever waits for the answer to a line will send no more to read ahead.
        if is_named || input.storage.is_transcoded || options.answers_each_line {
            return Self::Settled(None);
        }
        match source {
            ByteSource::File { file, .. } if options.judges_encoding_first => {
                Self::Settled(judge_file(file))
            }
            ByteSource::File { file, .. } => Self::File(Arc::clone(file), Arc::default()),
            ByteSource::Stream(_) => Self::Stream,
        }
    }

    /// The doubt about the input, as far as it bears on a batch with this text.
    pub(crate) fn doubt(&self, text: &[u8]) -> Option<EncodingDoubt> {
        match self {
            Self::Settled(doubt) => doubt.clone(),
            Self::File(file, doubt) if !is_utf8(text) => {
                doubt.get_or_init(|| judge_file(file)).clone()
            }
            Self::File(..) | Self::Stream => None,
        }
    }

    /// Whether this text is the first of a stream that calls for a judgement.
    pub(super) fn must_read_ahead(&self, text: &[u8]) -> bool {
        matches!(self, Self::Stream) && !is_utf8(text)
    }
}

fn is_utf8(text: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(text) == text.len()
}

fn judge_file(file: &Arc<File>) -> Option<EncodingDoubt> {
    EncodingDoubt::about(FilePart::new(file, 0))
}

/// The text that was taken from a stream to judge it, and that the batches have yet to get.
#[derive(Default)]
pub(super) struct ReadAhead {
    bytes: VecDeque<u8>,
    /// What the last read gave, if the stream has ended or failed.
    ending: Option<io::Result<usize>>,
}

impl ReadAhead {
    pub(super) fn of(stream: impl Read) -> Self {
        let mut bytes = Vec::new();
        let ending = match stream.take(READ_AHEAD_BYTES).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == READ_AHEAD_BYTES => None,
            outcome => Some(outcome.map(|_| 0)),
        };
        Self {
            bytes: bytes.into(),
            ending,
        }
    }

    pub(super) fn bytes(&mut self) -> &[u8] {
        self.bytes.make_contiguous()
    }

    /// Reads from the stream as if nothing had been taken from it.
    pub(super) fn read(&mut self, stream: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.bytes.is_empty() {
            return self.bytes.read(buffer);
        }
        self.ending.take().unwrap_or_else(|| stream.read(buffer))
    }
}
