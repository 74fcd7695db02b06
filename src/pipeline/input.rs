//! The things that are read.

use std::fs::Metadata;
use std::io;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// Where some input comes from.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    StandardInput,
    File(PathBuf),
    /// Bytes that are already at hand.
    Memory {
        name: String,
        bytes: Arc<[u8]>,
    },
    /// A file that stands in for input which could be read only once.
    Copy {
        name: String,
        path: PathBuf,
    },
    /// A directory with no wanted file in it.
    EmptyDirectory(PathBuf),
    /// A place that could not be searched.
    Unreadable {
        path: PathBuf,
        why: String,
    },
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::EmptyDirectory(path) | Self::Unreadable { path, .. } => {
                Some(path)
            }
            Self::StandardInput | Self::Memory { .. } | Self::Copy { .. } => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::StandardInput => "-".to_owned(),
            Self::Memory { name, .. } | Self::Copy { name, .. } => name.clone(),
            Self::File(path) | Self::EmptyDirectory(path) | Self::Unreadable { path, .. } => {
                path.to_string_lossy().into_owned()
            }
        }
    }

    /// The number of bytes to read, if that is known beforehand.
    pub(crate) fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) | Self::Copy { path, .. } => {
                let metadata = path.metadata().ok()?;
                metadata.is_file().then_some(metadata.len())
            }
            Self::Memory { bytes, .. } => Some(bytes.len() as u64),
            Self::EmptyDirectory(_) | Self::Unreadable { .. } => Some(0),
            Self::StandardInput => None,
        }
    }
}

/// A file, a member of a zip, or standard input.
#[derive(Debug)]
pub(crate) struct Input {
    pub(crate) id: InputId,
    /// The path as it was given; for a member of a zip, followed by the member's.
    pub(crate) name: String,
    /// The file on disk.
    pub(crate) path: Option<PathBuf>,
    pub(crate) storage: Storage,
    /// Of a plain or transcoded file, when it was opened.
    pub(crate) stamp: Option<FileStamp>,
}

/// An input's place in the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct InputId {
    /// The index of its origin.
    pub(super) origin: usize,
    /// Its index among the inputs of that origin, of which only a zip has several.
    pub(super) member: usize,
}

/// What lies between an input's bytes and its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Storage {
    pub(crate) is_compressed: bool,
    /// In UTF-16 or the like, and read as UTF-8.
    pub(crate) is_transcoded: bool,
}

impl Storage {
    pub(super) const PLAIN: Self = Self {
        is_compressed: false,
        is_transcoded: false,
    };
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

/// A pipe that is merely open has nothing waiting.
#[cfg(unix)]
pub(crate) fn has_waiting_input() -> bool {
    let stdin = io::stdin();
    !stdin.is_terminal() && rustix::io::ioctl_fionread(stdin).is_ok_and(|bytes| bytes > 0)
}

/// Here an open pipe cannot be told from a full one.
#[cfg(not(unix))]
pub(crate) fn has_waiting_input() -> bool {
    !io::stdin().is_terminal()
}
