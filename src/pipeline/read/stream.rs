//! The readers that inputs are stacked from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use positioned_io::ReadAt;

use crate::pipeline::progress::Progress;

pub(super) type Stream = Box<dyn Read + Send>;

/// Where bytes come from.
pub(super) enum ByteSource<R = Stream> {
    /// A regular file. Workers can read its parts side by side.
    File {
        file: Arc<File>,
        size: u64,
    },
    Stream(R),
}

/// An error from the system, which decompressors pass on, as against their own complaints about the data.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct ReadFailure(pub(crate) io::Error);

/// Marks an error as the system's.
pub(super) fn read_failure(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::Interrupted {
        return error;
    }
    io::Error::other(ReadFailure(error))
}

/// Reads a shared file from some offset on.
pub(super) struct FilePart {
    pub(super) file: Arc<File>,
    pub(super) at: u64,
}

impl Read for FilePart {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read_at(self.at, buffer)?;
        self.at += read as u64;
        Ok(read)
    }
}

/// The innermost reader: it counts bytes for the progress bar, and marks its errors as the system's.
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
        self.progress.add_bytes(read as u64);
        Ok(read)
    }
}

/// A decompressor that meets damage drops what it made during that call. So it is always asked for the
/// same small amount, and what damage costs does not depend on who is reading.
pub(super) struct SmallReads<R>(BufReader<R>);

impl<R: Read> SmallReads<R> {
    pub(super) fn new(decompressor: R) -> Self {
        Self(BufReader::with_capacity(16 << 10, decompressor))
    }
}

impl<R: Read> Read for SmallReads<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.fill_buf()?.read(buffer)?;
        self.0.consume(read);
        Ok(read)
    }
}

/// Gives its error, if it has one, and then ends.
pub(super) struct Failing(pub(super) Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
