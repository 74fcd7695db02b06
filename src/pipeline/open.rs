//! Turns an input into plain text, telling compression and encoding from the content.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use positioned_io::ReadAt;

use super::chores::Chores;
use super::zstd_frames::ZstdFrames;
use super::{Origin, Progress, Storage};

pub(super) type Stream = Box<dyn Read + Send>;

/// The longest signature of a compressed format.
const HEAD_BYTES: usize = 6;
/// Archives inside archives. More is a trap: there are archives that contain themselves.
const MAX_LAYERS: u8 = 4;
const XZ_MEMORY_KIB: u32 = 1 << 20;

/// Bytes that are not yet known to be text.
pub(super) enum Raw {
    /// A regular file, with its size. Workers can read its parts side by side.
    File(Arc<File>, u64),
    Stream(Stream),
}

pub(super) enum Opened {
    Text { raw: Raw, storage: Storage },
    Zip { file: Arc<File>, layers: u8 },
}

/// An error from the system, which decompressors pass on, as against their own complaints about the data.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) struct ReadFailure(io::Error);

pub(super) fn failure(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::Interrupted {
        error
    } else {
        io::Error::other(ReadFailure(error))
    }
}

pub(super) struct Opener {
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) progress: Progress,
    /// `None` when no other thread could help.
    pub(super) chores: Option<Arc<Chores>>,
}

impl Opener {
    pub(super) fn open(&self, origin: &Origin) -> io::Result<Opened> {
        let raw = match origin {
            Origin::File(path) | Origin::Copy(_, path) => {
                let file = File::open(path).map_err(failure)?;
                match file.metadata().map_err(failure)? {
                    // Some special files claim to be empty and are not.
                    details if details.is_file() && details.len() > 0 => {
                        Raw::File(file.into(), details.len())
                    }
                    _ => Raw::Stream(self.metered(file)),
                }
            }
            Origin::Memory(_, bytes) => Raw::Stream(self.metered(Cursor::new(Arc::clone(bytes)))),
            Origin::StandardInput => Raw::Stream(self.metered(io::stdin())),
            Origin::EmptyDirectory(_) => Raw::Stream(Box::new(io::empty())),
            Origin::Unreadable(_, why) => return Err(failure(io::Error::other(why.clone()))),
        };
        self.unpack(raw, 0)
    }

    /// `layers` counts the archives that have been opened to get at these bytes.
    pub(super) fn unpack(&self, raw: Raw, layers: u8) -> io::Result<Opened> {
        let (head, raw) = peek(raw)?;
        let decompressed: Stream = match head[..] {
            _ if layers > MAX_LAYERS => {
                return Err(io::Error::other(
                    "it holds too many archives inside each other",
                ));
            }
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                Box::new(ZstdFrames::new(self.stream(raw), self.chores.clone()))
            }
            [0x1F, 0x8B, ..] => Box::new(SmallReads::new(flate2::read::MultiGzDecoder::new(
                self.stream(raw),
            ))),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Box::new(SmallReads::new(
                bzip2::read::MultiBzDecoder::new(self.stream(raw)),
            )),
            [0xFD, b'7', b'z', b'X', b'Z', 0] => {
                let buffered = BufReader::new(self.stream(raw));
                Box::new(SmallReads::new(lzma_rust2::XzReader::new_mem_limit(
                    buffered,
                    true,
                    XZ_MEMORY_KIB,
                )))
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
                return Ok(Opened::Zip {
                    file: seekable(raw)?,
                    layers,
                });
            }
            _ => {
                let (raw, storage) = self.decode(&head, raw);
                return Ok(Opened::Text {
                    raw,
                    storage: if layers > 0 {
                        Storage::Compressed
                    } else {
                        storage
                    },
                });
            }
        };
        self.unpack(Raw::Stream(decompressed), layers + 1)
    }

    /// Converts encodings in which a byte below 128 need not be ASCII. The lexer copes with all others itself.
    fn decode(&self, head: &[u8], raw: Raw) -> (Raw, Storage) {
        let encoding = match *head {
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
            _ => {
                match self.encoding.filter(|&named| {
                    named != UTF_8 && !named.is_single_byte() && !starts_as_utf8(&raw)
                }) {
                    Some(named) => named,
                    None => return (raw, Storage::Plain),
                }
            }
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder
            .encoding(Some(encoding))
            .bom_override(true)
            .build(self.stream(raw));
        // Asked for only a byte or two, the decoder loses the end of a text that stops within a character.
        (
            Raw::Stream(Box::new(BufReader::new(text))),
            Storage::Transcoded,
        )
    }

    fn stream(&self, raw: Raw) -> Stream {
        match raw {
            Raw::File(file, _) => self.metered(FilePart { file, at: 0 }),
            Raw::Stream(stream) => stream,
        }
    }

    pub(super) fn metered(&self, inner: impl Read + Send + 'static) -> Stream {
        Box::new(Metered {
            inner,
            progress: self.progress.clone(),
        })
    }
}

/// Whether a file's first part is UTF-8 and more than ASCII, as it is once `fix --write` has converted it.
fn starts_as_utf8(raw: &Raw) -> bool {
    let (Raw::File(file, _), mut start) = (raw, vec![0; 1 << 20]) else {
        return false;
    };
    let length = file.read_at(0, &mut start).unwrap_or(0);
    !start.is_ascii()
        && str::from_utf8(&start[..length])
            .err()
            .is_none_or(|error| error.error_len().is_none())
}

/// The first few bytes. It stops at a line end, since a program that converses with us may be waiting for its answer.
fn peek(raw: Raw) -> io::Result<(Vec<u8>, Raw)> {
    let (mut head, mut length) = (vec![0; HEAD_BYTES], 0);
    let mut stream = match raw {
        Raw::File(file, size) => {
            length = file.read_at(0, &mut head).map_err(failure)?;
            head.truncate(length);
            return Ok((head, Raw::File(file, size)));
        }
        Raw::Stream(stream) => stream,
    };
    let mut has_ended = false;
    while length < HEAD_BYTES && !has_ended && !head.contains(&b'\n') {
        match stream.read(&mut head[length..]) {
            Ok(read) => (length, has_ended) = (length + read, read == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    // A terminal would wait for more after its end of input.
    let rest = stream.take(if has_ended { 0 } else { u64::MAX });
    Ok((
        head.clone(),
        Raw::Stream(Box::new(Cursor::new(head).chain(rest))),
    ))
}

/// A zip has its index at the end, so one that comes down a pipe goes to a temporary file first.
fn seekable(raw: Raw) -> io::Result<Arc<File>> {
    match raw {
        Raw::File(file, _) => Ok(file),
        Raw::Stream(mut stream) => {
            let mut file = tempfile::tempfile().map_err(failure)?;
            io::copy(&mut stream, &mut file)
                .and_then(|_| file.rewind())
                .map_err(failure)?;
            Ok(file.into())
        }
    }
}

/// Reads a shared file from some offset on.
pub(super) struct FilePart {
    pub(super) file: Arc<File>,
    pub(super) at: u64,
}

impl Read for FilePart {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file
            .read_at(self.at, buffer)
            .inspect(|&read| self.at += read as u64)
    }
}

/// The innermost reader: it counts bytes for the progress bar, and marks its errors as the system's.
struct Metered<R> {
    inner: R,
    progress: Progress,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner
            .read(buffer)
            .inspect(|&read| self.progress.add_bytes(read as u64))
            .map_err(failure)
    }
}

/// A decompressor that meets damage drops what it made during that call. So it is always asked for the same small
/// amount, and what damage costs does not depend on who is reading.
pub(super) struct SmallReads<R>(BufReader<R>);

impl<R: Read> SmallReads<R> {
    pub(super) fn new(decompressor: R) -> Self {
        Self(BufReader::with_capacity(16 << 10, decompressor))
    }
}

impl<R: Read> Read for SmallReads<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .fill_buf()?
            .read(buffer)
            .inspect(|&read| self.0.consume(read))
    }
}
