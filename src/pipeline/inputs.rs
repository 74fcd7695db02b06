//! From the paths on a command line to the things to read.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

const COMPRESSED: [&str; 5] = [".zst", ".zstd", ".gz", ".bz2", ".xz"];

/// What a command can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Games,
    Positions,
    /// Whichever each file turns out to hold.
    Either,
}

impl Wanted {
    /// Whether a file of this name, in a directory or a zip, should be read.
    pub(super) fn takes(self, name: &str) -> bool {
        match kind_by_name(name) {
            Some(kind) => self == Self::Either || self == kind,
            None => name.to_ascii_lowercase().ends_with(".zip"),
        }
    }
}

/// Whether a file's name says that it is compressed.
pub(crate) fn is_archive_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".zip") || COMPRESSED.iter().any(|ending| name.ends_with(ending))
}

/// What a file's name says that it holds.
pub(super) fn kind_by_name(name: &str) -> Option<Wanted> {
    let name = name.to_ascii_lowercase();
    let plain = COMPRESSED
        .iter()
        .find_map(|ending| name.strip_suffix(ending))
        .unwrap_or(&name);
    match plain.rsplit_once('.')?.1 {
        "pgn" => Some(Wanted::Games),
        "fen" | "epd" => Some(Wanted::Positions),
        _ => None,
    }
}

/// Where some input comes from.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    StandardInput,
    File(PathBuf),
    /// Bytes that are already at hand, and what to call them.
    Memory(String, Arc<[u8]>),
    /// A file that stands in for input which could be read only once, and what to call it.
    Copy(String, PathBuf),
    /// A directory with no chess file in it.
    EmptyDirectory(PathBuf),
    /// A place that could not be searched, and why.
    Unreadable(PathBuf, String),
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::EmptyDirectory(path) | Self::Unreadable(path, _) => Some(path),
            Self::StandardInput | Self::Memory(..) | Self::Copy(..) => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Memory(name, _) | Self::Copy(name, _) => name.clone(),
            _ => self
                .path()
                .map_or("-".into(), |path| path.to_string_lossy().into_owned()),
        }
    }

    /// The number of bytes to read, if that is known beforehand.
    pub(crate) fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) | Self::Copy(_, path) => path
                .metadata()
                .ok()
                .filter(|file| file.is_file())
                .map(|file| file.len()),
            Self::Memory(_, bytes) => Some(bytes.len() as u64),
            Self::EmptyDirectory(_) | Self::Unreadable(..) => Some(0),
            Self::StandardInput => None,
        }
    }
}

/// A file, a member of a zip, or standard input.
#[derive(Debug)]
pub(crate) struct Input {
    /// The path as it was given; for a member of a zip, followed by the member's.
    pub(crate) name: String,
    /// The file on disk.
    pub(crate) path: Option<PathBuf>,
    /// Its place among the inputs of the run, from 0.
    pub(crate) ordinal: u64,
    pub(crate) storage: Storage,
}

/// What lies between an input's bytes and its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Plain,
    /// In UTF-16 or the like, and read as UTF-8.
    Transcoded,
    Compressed,
}

/// Searches directories in sorted order. A path that is named is always read, whatever `is_excluded` says.
pub(crate) fn find_inputs(
    paths: &[PathBuf],
    wanted: Wanted,
    is_excluded: impl Fn(&Path) -> bool,
) -> Vec<Origin> {
    let mut found = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            found.push(Origin::StandardInput);
        } else if path.is_dir() {
            search(path, wanted, &is_excluded, &mut found);
        } else {
            found.push(Origin::File(path.clone()));
        }
    }
    found
}

fn search(
    directory: &Path,
    wanted: Wanted,
    is_excluded: impl Fn(&Path) -> bool,
    found: &mut Vec<Origin>,
) {
    let (found_before, mut has_excluded) = (found.len(), false);
    let entries = WalkDir::new(directory)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_left_out = entry.depth() > 0 && !is_hidden && is_excluded(entry.path());
            has_excluded |= is_left_out;
            entry.depth() == 0 || !is_hidden && !is_left_out
        });
    for entry in entries {
        match entry {
            Ok(entry) => {
                // Links to files are read. Links to directories are not followed, and a pipe could wait for ever.
                let kind = entry.file_type();
                let is_file = || {
                    kind.is_file()
                        || kind.is_symlink()
                            && entry.path().metadata().ok().is_none_or(|to| to.is_file())
                };
                if wanted.takes(&entry.file_name().to_string_lossy()) && is_file() {
                    found.push(Origin::File(entry.into_path()));
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(directory).to_owned();
                found.push(Origin::Unreadable(
                    path,
                    error
                        .io_error()
                        .map_or_else(|| error.to_string(), io::Error::to_string),
                ));
            }
        }
    }
    if found.len() == found_before && !has_excluded {
        found.push(Origin::EmptyDirectory(directory.to_owned()));
    }
}
