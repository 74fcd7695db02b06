//! The unit of work: some whole games, or whole lines, of one input.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use positioned_io::ReadAt;

use super::Input;

pub(super) struct Batch {
    /// Its place among the batches of the run, from 0.
    pub(super) index: u64,
    pub(super) input: Arc<Input>,
    pub(super) piece: Piece,
    pub(super) is_first: bool,
    /// Whether it falls to this shard.
    pub(super) is_ours: bool,
}

/// What the splitter cut off.
pub(super) struct Piece {
    pub(super) content: Content,
    /// Where the worker must fetch the text, if it is not in the buffer already.
    pub(super) unread: Option<(Arc<File>, Range<u64>)>,
    /// Set on the last piece of an input, and on one that could not be fetched.
    pub(super) end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Games,
    Positions,
    /// The start of a game or line that is past the size limit.
    Oversize,
    /// Text that is passed on unread: more of what is oversize, or positions where games are wanted.
    Skipped,
}

/// How an input ended.
#[derive(Clone, Debug)]
pub(super) enum End {
    Complete,
    /// It holds nothing for this command, and why.
    Unusable(&'static str),
    /// The archive is cut or corrupt, in the decompressor's words.
    Damaged(String),
    /// It could not be read, in the system's words.
    Failed(String),
}

impl Piece {
    pub(super) fn empty(end: End) -> Self {
        Self {
            content: Content::Skipped,
            unread: None,
            end: Some(end),
        }
    }

    /// Reads the text, if the splitter only marked its place.
    pub(super) fn fetch(&mut self, buffer: &mut Buffer) {
        let Some((file, range)) = self.unread.take() else {
            return;
        };
        let length = (range.end - range.start) as usize;
        match file.read_exact_at(range.start, buffer.spare(length)) {
            Ok(()) => buffer.advance(length),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                self.end = Some(End::Failed(
                    "it grew shorter while it was being read".into(),
                ));
            }
            Err(error) => self.end = Some(End::Failed(error.to_string())),
        }
    }
}

/// Bytes that are read into again and again without being cleared each time.
#[derive(Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    len: usize,
}

impl Buffer {
    /// Room that a huge game needed is given back rather than kept for the rest of the run.
    const MAX_KEPT: usize = 4 << 20;

    pub(super) fn filled(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
        if self.bytes.len() > Self::MAX_KEPT {
            self.bytes = Vec::new();
        }
    }

    /// So many bytes after the filled ones.
    pub(super) fn spare(&mut self, length: usize) -> &mut [u8] {
        let end = self.len + length;
        if self.bytes.len() < end {
            self.bytes.reserve_exact(end - self.bytes.len());
            self.bytes.resize(end, 0);
        }
        &mut self.bytes[self.len..end]
    }

    /// Counts so many spare bytes as filled.
    pub(super) fn advance(&mut self, length: usize) {
        self.len += length;
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.len = self.len.min(length);
    }
}
