//! Files that are written whole or not at all, under safe names.

mod compress;
mod file_name;
mod file_set;
mod output;
mod protected;

pub(crate) use self::compress::{Compression, Compressor};
pub(crate) use self::file_name::{DistinctNames, harmless_name};
pub(crate) use self::file_set::FileSet;
pub(crate) use self::output::{Existing, OutputFile};
pub(crate) use self::protected::{ProtectedFiles, handle_of_file};
