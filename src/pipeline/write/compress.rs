//! Compresses an output whose name asks for it.

use std::io::{self, Write};

use flate2::write::GzEncoder;

use crate::base::{Result, fail};

const ARCHIVE_ENDINGS: [&str; 16] = [
    "7z", "br", "bz2", "gz", "lz", "lz4", "lzma", "rar", "tar", "tbz2", "tgz", "txz", "xz", "zip",
    "zst", "zstd",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compression {
    None,
    Zstd,
    Gzip,
}

impl Compression {
    /// Fails on a name that would misstate the file's format, such as `games.pgn.xz`.
    pub(crate) fn for_name(name: &str) -> Result<Self> {
        let lower = name.to_ascii_lowercase();
        let (compression, inner) = match lower.rsplit_once('.') {
            Some((inner, "zst")) => (Self::Zstd, inner),
            Some((inner, "gz")) => (Self::Gzip, inner),
            _ => (Self::None, lower.as_str()),
        };
        if inner
            .rsplit_once('.')
            .is_some_and(|(_, ending)| ARCHIVE_ENDINGS.contains(&ending))
        {
            fail!(
                Usage,
                "{name} is named like an archive of a kind that is not written; end the name in .zst or .gz, as in games.pgn.zst, or pipe to a compressor"
            );
        }
        Ok(compression)
    }
}

/// A writer that may compress. Its stream is complete only after [`Compressor::finish`].
pub(crate) enum Compressor<W: Write> {
    None(W),
    Zstd(zstd::Encoder<'static, W>),
    Gzip(Box<GzEncoder<W>>),
}

impl<W: Write> Compressor<W> {
    /// Compresses at the level that the format's own tool uses by default.
    pub(crate) fn new(writer: W, compression: Compression) -> io::Result<Self> {
        match compression {
            Compression::None => Ok(Self::None(writer)),
            Compression::Zstd => {
                let mut encoder = zstd::Encoder::new(writer, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Ok(Self::Zstd(encoder))
            }
            Compression::Gzip => {
                let encoder = GzEncoder::new(writer, flate2::Compression::default());
                Ok(Self::Gzip(Box::new(encoder)))
            }
        }
    }

    pub(crate) fn get_ref(&self) -> &W {
        match self {
            Self::None(writer) => writer,
            Self::Zstd(encoder) => encoder.get_ref(),
            Self::Gzip(encoder) => encoder.get_ref(),
        }
    }

    pub(crate) fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::None(writer) => writer.write_all(bytes),
            Self::Zstd(encoder) => encoder.write_all(bytes),
            Self::Gzip(encoder) => encoder.write_all(bytes),
        }
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        match self {
            Self::None(writer) => Ok(writer),
            Self::Zstd(encoder) => encoder.finish(),
            Self::Gzip(encoder) => encoder.finish(),
        }
    }
}
