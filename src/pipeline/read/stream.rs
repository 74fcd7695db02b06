//! The `Read` adapters that are stacked to read an input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use positioned_io::ReadAt;

use crate::pipeline::progress::Progress;

pub(super) type Stream = Box<dyn Read + Send>;

pub(super) enum ByteSource<R = Stream> {
    /// A regular file, whose parts the workers can read in parallel.
    File {
        file: Arc<File>,
        size: u64,
    },
    Stream(R),
}

/// Marks an operating system error, so that it can be told from a decompressor's complaint about the data.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct ReadFailure(pub(crate) io::Error);

/// Wraps an error in [`ReadFailure`], unless the read was merely interrupted.
pub(super) fn read_failure(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::Interrupted {
        return error;
    }
    io::Error::other(ReadFailure(error))
}

/// Reads a shared file from some offset on.
pub(super) struct FilePart {
    file: Arc<File>,
    at: u64,
}

impl FilePart {
    pub(super) fn new(file: &Arc<File>, at: u64) -> Self {
        let file = Arc::clone(file);
        Self { file, at }
    }
}

impl Read for FilePart {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read_at(self.at, buffer)?;
        self.at += read as u64;
        Ok(read)
    }
}

/// Wraps the innermost reader, to count bytes for the progress bar and mark its errors as [`ReadFailure`]s.
pub(super) fn metered(inner: impl Read + Send + 'static, progress: &Progress) -> Stream {
    Box::new(Metered::new(inner, progress))
}

pub(super) struct Metered<R> {
    inner: R,
    progress: Progress,
}

impl<R> Metered<R> {
    pub(super) fn new(inner: R, progress: &Progress) -> Self {
        Self {
            inner,
            progress: progress.clone(),
        }
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.inner.read(buffer).map_err(read_failure)?;
        self.progress.advance(read as u64);
        Ok(read)
    }
}

/// Reads from a decompressor in small, fixed amounts. One that meets damage drops the output of that call,
/// so the amount of text that is lost would otherwise depend on the caller's buffer.
pub(super) fn in_small_reads(decompressor: impl Read + Send + 'static) -> Stream {
    Box::new(SmallReads(BufReader::with_capacity(16 << 10, decompressor)))
}

struct SmallReads<R>(BufReader<R>);

impl<R: Read> Read for SmallReads<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.fill_buf()?.read(buffer)?;
        self.0.consume(read);
        Ok(read)
    }
}

/// A reader that returns its error, if it has one, and then ends.
pub(super) struct Failing(pub(super) Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
