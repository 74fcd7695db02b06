//! From paths to bytes to batches, an ordered parallel map over those, and files that are written
//! whole or not at all. Nothing here knows chess: a [`Syntax`] says where text may be cut.

mod batch;
mod buffer;
mod compress;
mod file_name;
mod file_set;
mod gzip_members;
mod in_order;
mod input;
mod open;
mod options;
mod output;
mod progress;
mod protected;
mod reader;
mod run;
mod runs;
mod scratch;
mod sorter;
mod splitter;
mod stream;
mod syntax;
mod tasks;
mod walk;
mod window;
mod worker;
mod zip_members;
mod zstd_frames;

pub(crate) use self::batch::{Batch, Content, End};
pub(crate) use self::buffer::Buffer;
pub(crate) use self::compress::{Compression, Compressor};
pub(crate) use self::file_name::{DistinctNames, harmless_name};
pub(crate) use self::file_set::FileSet;
pub(crate) use self::in_order::InOrder;
pub(crate) use self::input::{Input, InputId, Origin};
pub(crate) use self::open::{
    DecodedText, decode_text, is_archive_name, read_text, without_compression_suffix,
};
pub(crate) use self::options::{ReadOptions, Shard};
pub(crate) use self::output::{OutputFile, cannot_write};
pub(crate) use self::progress::Progress;
pub(crate) use self::protected::{ProtectedFiles, handle_of_file};
pub(crate) use self::reader::StreamReader;
pub(crate) use self::run::run;
pub(crate) use self::scratch::ScratchFile;
pub(crate) use self::sorter::Sorter;
pub(crate) use self::splitter::MAX_UNIT_BYTES;
pub(crate) use self::syntax::{Syntax, Unit};
pub(crate) use self::walk::{GitIgnored, Walk};
pub(crate) use self::worker::Worker;
