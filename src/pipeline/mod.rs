//! From paths to bytes to batches, an ordered parallel map over those, a sort on disk, and files that
//! are written whole or not at all. Nothing here knows chess: a [`Syntax`] says where text may be cut.

mod in_order;
mod input;
mod options;
mod ordered_pool;
mod progress;
mod read;
mod run;
mod scratch;
mod shortcut;
mod sort;
mod syntax;
mod window;
mod write;

pub(crate) use self::in_order::InOrder;
pub(crate) use self::input::{Input, InputId, Origin, Storage};
pub(crate) use self::options::{ReadOptions, Shard};
pub(crate) use self::ordered_pool::OrderedPool;
pub(crate) use self::progress::{Meter, Progress, Work};
pub(crate) use self::read::batch::{Batch, BatchContent, InputEnd};
pub(crate) use self::read::{
    Buffer, DecodedText, EncodingDoubt, GitIgnored, MAX_UNIT_BYTES, SideFile, StreamReader, Walk,
    decode_text, plain_extension,
};
pub(crate) use self::run::{Worker, run};
pub(crate) use self::scratch::ScratchFile;
pub(crate) use self::shortcut::{Bookmark, Excerpt, FileVersion, Jump, Shortcut};
pub(crate) use self::sort::Sorter;
pub(crate) use self::syntax::{Syntax, Unit};
pub(crate) use self::write::{
    Compression, Compressor, DistinctNames, Existing, FileSet, OutputFile, ProtectedFiles,
    handle_of_file, harmless_name,
};
