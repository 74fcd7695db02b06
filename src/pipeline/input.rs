//! The inputs of a run, and where they come from.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::shortcut::Shortcut;

/// Where some input comes from.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    StandardInput,
    File(PathBuf),
    /// A file of plain text, of which only some records are read.
    Abridged(PathBuf, Arc<Shortcut>),
    /// Bytes that are already in memory.
    Memory {
        name: String,
        bytes: Arc<[u8]>,
    },
    /// A temporary copy of input that can be read only once, such as a pipe.
    Copy {
        name: String,
        path: PathBuf,
    },
    /// A directory with no wanted file in it.
    EmptyDirectory(PathBuf),
    /// A path that could not be searched for files.
    Unreadable {
        path: PathBuf,
        why: String,
    },
}

impl Origin {
    /// The same file, to be read along a shortcut if there is one.
    pub(crate) fn abridged(&self, shortcut: Option<Shortcut>) -> Self {
        match (self, shortcut) {
            (Self::File(path), Some(shortcut)) => Self::Abridged(path.clone(), Arc::new(shortcut)),
            _ => self.clone(),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path)
            | Self::Abridged(path, _)
            | Self::EmptyDirectory(path)
            | Self::Unreadable { path, .. } => Some(path),
            Self::StandardInput | Self::Memory { .. } | Self::Copy { .. } => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::StandardInput => "-".to_owned(),
            Self::Memory { name, .. } | Self::Copy { name, .. } => name.clone(),
            Self::File(path)
            | Self::Abridged(path, _)
            | Self::EmptyDirectory(path)
            | Self::Unreadable { path, .. } => path.to_string_lossy().into_owned(),
        }
    }

    /// The number of bytes to read, if that is known beforehand.
    pub(crate) fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) | Self::Copy { path, .. } => {
                let metadata = path.metadata().ok()?;
                metadata.is_file().then_some(metadata.len())
            }
            Self::Abridged(_, shortcut) => Some(shortcut.size()),
            Self::Memory { bytes, .. } => Some(bytes.len() as u64),
            Self::EmptyDirectory(_) | Self::Unreadable { .. } => Some(0),
            Self::StandardInput => None,
        }
    }
}

/// A file, a member of a zip, or standard input.
#[derive(Debug, Default)]
pub(crate) struct Input {
    pub(crate) id: InputId,
    /// The path as the user gave it. For a member of a zip, the member's path follows.
    pub(crate) name: String,
    /// The path of the file on disk, if there is one.
    pub(crate) path: Option<PathBuf>,
    pub(crate) storage: Storage,
    /// The state of the file when it was opened. Only a regular file that is not in a zip has one.
    pub(crate) stamp: Option<FileStamp>,
}

/// Identifies an input within a run. Ids sort in input order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct InputId {
    /// The index of the input's [`Origin`].
    pub(super) origin: usize,
    /// The input's index within that origin. Only a zip has more than one.
    pub(super) member: usize,
}

/// How an input's text is stored on disk. The default is as plain text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Storage {
    pub(crate) is_compressed: bool,
    /// Whether the text is in UTF-16 or another multi-byte encoding, and is converted to UTF-8 as it is read.
    pub(crate) is_transcoded: bool,
}

/// Enough of a file's state to notice that someone has saved it since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp {
    size: u64,
    modified: Option<SystemTime>,
}

impl FileStamp {
    pub(super) fn of(metadata: &Metadata) -> Self {
        Self {
            size: metadata.len(),
            modified: metadata.modified().ok(),
        }
    }
}
