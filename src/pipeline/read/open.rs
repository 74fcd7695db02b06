//! Turns an input into plain text, detecting compression and encoding from the content.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use positioned_io::ReadAt;

use super::gzip_members::GzipMembers;
use super::stream::{ByteSource, Failing, FilePart, Stream, in_small_reads, metered, read_failure};
use super::tasks::TaskQueue;
use super::transcode::{LineDecoder, is_utf8};
use super::zstd_frames::ZstdFrames;
use crate::pipeline::input::{FileStamp, Origin, Storage};
use crate::pipeline::options::ReadOptions;

/// The length of the longest magic number of a compressed format.
const HEAD_BYTES: usize = 6;
/// How much of a text is examined to see whether it is UTF-8 already.
const SAMPLE_BYTES: usize = 1 << 20;
/// How deeply archives may be nested. There must be a limit, since some archives contain themselves.
const MAX_LAYERS: u8 = 4;

const XZ_MEMORY_KIB: u32 = 1 << 20;
const COMPRESSION_SUFFIXES: [&str; 5] = [".zst", ".zstd", ".gz", ".bz2", ".xz"];

/// The name in lowercase, without `.gz` or the like.
fn without_compression_suffix(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let plain = COMPRESSION_SUFFIXES
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix));
    plain.unwrap_or(&name).to_owned()
}

/// A name's extension in lowercase, before any compression: `csv` for `moves.CSV` and `moves.csv.gz`.
pub(crate) fn plain_extension(name: &str) -> Option<String> {
    let plain = without_compression_suffix(name);
    let (_, extension) = plain.rsplit_once('.')?;
    Some(extension.to_owned())
}

pub(crate) type DecodedText<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Strips any byte order mark, and converts the text to UTF-8 if the mark was UTF-16's.
pub(crate) fn decode_text<R: Read>(bytes: R) -> DecodedText<R> {
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes);
    BufReader::new(decoder)
}

pub(super) enum Opened {
    Text {
        source: ByteSource,
        storage: Storage,
    },
    Zip {
        file: Arc<File>,
        layers: u8,
    },
}

pub(crate) struct Opener<'a> {
    pub(crate) options: &'a ReadOptions,
    /// The queue for work that other threads can take on. `None` if there are no other threads.
    pub(crate) tasks: Option<Arc<TaskQueue>>,
}

impl Opener<'_> {
    /// Opens an origin's raw bytes, with the state of the file if it is a regular one.
    pub(super) fn open(&self, origin: &Origin) -> io::Result<(ByteSource, Option<FileStamp>)> {
        let progress = &self.options.progress;
        let stream = match origin {
            Origin::File(path) | Origin::Abridged(path, _) | Origin::Copy { path, .. } => {
                let file = File::open(path).map_err(read_failure)?;
                let metadata = file.metadata().map_err(read_failure)?;
                // Some special files claim to be empty and are not.
                if metadata.is_file() && metadata.len() > 0 {
                    let source = ByteSource::File {
                        file: file.into(),
                        size: metadata.len(),
                    };
                    return Ok((source, Some(FileStamp::of(&metadata))));
                }
                metered(file, progress)
            }
            Origin::Memory { bytes, .. } => metered(Cursor::new(Arc::clone(bytes)), progress),
            Origin::StandardInput => metered(io::stdin(), progress),
            Origin::EmptyDirectory(_) => Box::new(io::empty()),
            Origin::Unreadable { why, .. } => {
                let error = io::Error::new(io::ErrorKind::InvalidInput, why.clone());
                return Err(read_failure(error));
            }
        };
        Ok((ByteSource::Stream(stream), None))
    }

    /// Decompresses and decodes a source. `layers` counts the archives already opened to reach it.
    pub(super) fn unpack(&self, source: ByteSource, layers: u8) -> io::Result<Opened> {
        if layers > MAX_LAYERS {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "it holds too many archives inside each other",
            ));
        }
        let (head, source) = peek(source, HEAD_BYTES)?;
        let decompressed: Stream = match head[..] {
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                Box::new(ZstdFrames::new(self.stream(source), self.tasks.clone()))
            }
            [0x1F, 0x8B, ..] => in_small_reads(GzipMembers::new(self.stream(source))),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
                in_small_reads(bzip2::read::MultiBzDecoder::new(self.stream(source)))
            }
            [0xFD, b'7', b'z', b'X', b'Z', 0] => {
                let packed = BufReader::new(self.stream(source));
                let decoder = lzma_rust2::XzReader::new_mem_limit(packed, true, XZ_MEMORY_KIB);
                in_small_reads(decoder)
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
                return Ok(Opened::Zip {
                    file: seekable(source)?,
                    layers,
                });
            }
            _ => return self.decode(&head, source, layers),
        };
        self.unpack(ByteSource::Stream(decompressed), layers + 1)
    }

    fn decode(&self, head: &[u8], mut source: ByteSource, layers: u8) -> io::Result<Opened> {
        let mut encoding = utf16_by_content(head);
        if encoding.is_none()
            && let Some(named) = self.named_wide_encoding()
        {
            let is_converted = if let ByteSource::File { file, .. } = &source
                && named.is_ascii_compatible()
            {
                is_utf8(FilePart::new(file, 0)).map_err(read_failure)?
            } else {
                let start;
                (start, source) = peek(source, SAMPLE_BYTES)?;
                is_utf8_beyond_ascii(&start)
            };
            encoding = (!is_converted).then_some(named);
        }

        let storage = Storage {
            is_compressed: layers > 0,
            is_transcoded: encoding.is_some(),
        };
        if let Some(encoding) = encoding.filter(|encoding| encoding.is_ascii_compatible()) {
            source = ByteSource::Stream(Box::new(LineDecoder::new(self.stream(source), encoding)));
        } else if let Some(encoding) = encoding {
            let decoder = DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding))
                .bom_override(true)
                .build(self.stream(source));
            // Asked for only a byte or two, the decoder loses the end of a text that stops within a character.
            source = ByteSource::Stream(Box::new(BufReader::new(decoder)));
        }
        Ok(Opened::Text { source, storage })
    }

    /// The encoding that the user named, if it is one in which a byte below 128 need not be ASCII. Text in
    /// any other encoding is passed on as it is.
    fn named_wide_encoding(&self) -> Option<&'static Encoding> {
        self.options
            .encoding
            .filter(|&named| named != UTF_8 && !named.is_single_byte())
    }

    pub(super) fn stream(&self, source: ByteSource) -> Stream {
        match source {
            ByteSource::File { file, .. } => {
                metered(FilePart::new(&file, 0), &self.options.progress)
            }
            ByteSource::Stream(stream) => stream,
        }
    }
}

fn utf16_by_content(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether the start of a text is UTF-8 with non-ASCII characters, as it is after `fix` has converted it.
fn is_utf8_beyond_ascii(start: &[u8]) -> bool {
    match str::from_utf8(start) {
        Ok(text) => !text.is_ascii(),
        Err(error) => error.error_len().is_none(),
    }
}

/// Returns up to `wanted` bytes from the start, and the source with all its bytes still to be read.
fn peek(source: ByteSource, wanted: usize) -> io::Result<(Vec<u8>, ByteSource)> {
    let mut head = vec![0; wanted];
    match source {
        ByteSource::File { ref file, .. } => {
            let length = file.read_at(0, &mut head).map_err(read_failure)?;
            head.truncate(length);
            Ok((head, source))
        }
        ByteSource::Stream(stream) => Ok(peek_stream(stream, head)),
    }
}

/// Fills `head` from the stream. An error is deferred until the returned source is read that far.
fn peek_stream(mut stream: Stream, mut head: Vec<u8>) -> (Vec<u8>, ByteSource) {
    // A program that drives us through a pipe may have written one short line, and be waiting for its answer.
    let is_short_line =
        |head: &[u8], length| head.len() == HEAD_BYTES && head[..length].contains(&b'\n');
    let mut length = 0;
    while length < head.len() && !is_short_line(&head, length) {
        match stream.read(&mut head[length..]) {
            Ok(read @ 1..) => length += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            // Typed input would wait for more after its end of input, so the stream is not read again.
            ending => {
                stream = Box::new(Failing(ending.err()));
                break;
            }
        }
    }

    head.truncate(length);
    let whole = Cursor::new(head.clone()).chain(stream);
    (head, ByteSource::Stream(Box::new(whole)))
}

/// The source as a file. A zip has its index at the end, so a piped one is copied to a temporary file.
fn seekable(source: ByteSource) -> io::Result<Arc<File>> {
    match source {
        ByteSource::File { file, .. } => Ok(file),
        ByteSource::Stream(stream) => copy_to_file(stream).map(Arc::new).map_err(read_failure),
    }
}

fn copy_to_file(mut stream: Stream) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut stream, &mut file)?;
    file.rewind()?;
    Ok(file)
}
