//! From paths to plain text, cut into batches.

pub(super) mod batch;
mod buffer;
mod encoding_doubt;
mod encoding_judge;
mod gzip_members;
mod open;
mod reader;
mod side_file;
mod splitter;
mod stream;
mod tasks;
mod transcode;
mod walk;
mod zip_members;
mod zstd_frames;

pub(crate) use self::buffer::Buffer;
pub(crate) use self::encoding_doubt::EncodingDoubt;
pub(crate) use self::encoding_judge::EncodingJudge;
pub(crate) use self::open::{DecodedText, Opener, decode_text, plain_extension};
pub(crate) use self::reader::{Reader, StreamReader};
pub(crate) use self::side_file::SideFile;
pub(crate) use self::splitter::MAX_UNIT_BYTES;
pub(crate) use self::stream::ReadFailure;
pub(crate) use self::tasks::TaskQueue;
pub(crate) use self::walk::{GitIgnored, Walk};
