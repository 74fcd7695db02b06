//! Expands the paths that a user names into the inputs to read.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ignore::{DirEntry, WalkBuilder};

use crate::pipeline::input::Origin;

/// Whether a search of a directory includes the files that git ignores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GitIgnored {
    Read,
    Skip,
}

/// Returns whether a file or folder is excluded from a search.
type Exclusion = Arc<dyn Fn(&Path) -> bool + Send + Sync>;

pub(crate) struct Walk<'a> {
    pub(crate) is_wanted_name: &'a dyn Fn(&str) -> bool,
    pub(crate) is_excluded: Exclusion,
    pub(crate) git_ignored: GitIgnored,
}

impl Walk<'_> {
    /// Expands a path, searching a directory in sorted order. A file that is named explicitly is always read.
    pub(crate) fn find(&self, path: &Path) -> Vec<Origin> {
        if path.as_os_str() == "-" {
            vec![Origin::StandardInput]
        } else if path.is_dir() {
            self.find_in_directory(path)
        } else {
            vec![Origin::File(path.to_owned())]
        }
    }

    /// The wanted files in a directory. It is not reported as empty if its files were all excluded on purpose.
    fn find_in_directory(&self, directory: &Path) -> Vec<Origin> {
        let found = self.search(directory, self.git_ignored);
        if !found.origins.is_empty() || found.has_excluded {
            return found.origins;
        }
        if self.git_ignored == GitIgnored::Skip
            && !self.search(directory, GitIgnored::Read).origins.is_empty()
        {
            return Vec::new();
        }
        vec![Origin::EmptyDirectory(directory.to_owned())]
    }

    fn search(&self, directory: &Path, git_ignored: GitIgnored) -> Found {
        let has_excluded = Arc::new(AtomicBool::new(false));
        let is_included = {
            let has_excluded = Arc::clone(&has_excluded);
            let is_excluded = Arc::clone(&self.is_excluded);
            move |entry: &DirEntry| {
                if entry.file_name().as_encoded_bytes().starts_with(b".") {
                    return false;
                }
                let is_left_out = is_excluded(entry.path());
                has_excluded.fetch_or(is_left_out, Ordering::Relaxed);
                !is_left_out
            }
        };
        let entries = WalkBuilder::new(directory)
            .standard_filters(git_ignored == GitIgnored::Skip)
            .ignore(false)
            // Within a folder this is the order of the names, and much quicker than taking each path apart.
            .sort_by_file_path(|one, other| one.as_os_str().cmp(other.as_os_str()))
            .filter_entry(is_included)
            .build();

        let mut origins = Vec::new();
        for entry in entries {
            match entry {
                Ok(entry) if self.is_wanted(&entry) => {
                    origins.push(Origin::File(entry.into_path()));
                }
                Ok(_) => {}
                Err(error) => origins.push(unreadable(directory, &error)),
            }
        }
        Found {
            origins,
            has_excluded: has_excluded.load(Ordering::Relaxed),
        }
    }

    /// Whether to read an entry. Links to files are read, but not links to directories, nor pipes, which could block.
    fn is_wanted(&self, entry: &DirEntry) -> bool {
        if !(self.is_wanted_name)(&entry.file_name().to_string_lossy()) {
            return false;
        }
        if entry.path_is_symlink() {
            // A broken link is read, so that it is reported.
            return entry
                .path()
                .metadata()
                .map_or(true, |target| target.is_file());
        }
        entry.file_type().is_some_and(|kind| kind.is_file())
    }
}

struct Found {
    origins: Vec<Origin>,
    has_excluded: bool,
}

fn unreadable(directory: &Path, error: &ignore::Error) -> Origin {
    match error {
        ignore::Error::WithPath { path, err } => unreadable(path, err),
        ignore::Error::WithDepth { err, .. } => unreadable(directory, err),
        // The walker's own error would name the path a second time, so its cause is used.
        other => {
            let cause = other.io_error().and_then(std::error::Error::source);
            Origin::Unreadable {
                path: directory.to_owned(),
                why: cause.map_or_else(|| other.to_string(), ToString::to_string),
            }
        }
    }
}
