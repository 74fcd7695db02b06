//! The one way to write a file: it appears whole or not at all.
//!
//! The bytes go to a temporary file beside the real one, since only there is a rename atomic. A full disk,
//! a failed run or an interrupt leaves the old file as it was.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::pipeline::input::{FileStamp, Input};
use crate::pipeline::scratch::ScratchFile;

/// The most symbolic links to follow in a row, as on Linux.
const MAX_LINKS: usize = 40;

/// A file that is being written. Dropping it without [`OutputFile::commit`] leaves no trace.
pub(crate) struct OutputFile {
    file: File,
    /// The temporary file that takes the bytes. `None` for a device or a pipe, which is written to directly.
    pending: Option<TemporaryFile>,
}

/// What becomes of a file that has an output's name already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Existing {
    Replace,
    /// It stays for this reason, and the output is not written.
    Keep(&'static str),
}

impl Existing {
    pub(super) fn check(self, target: &Path) -> io::Result<()> {
        match self {
            Self::Keep(why) if target.exists() => refuse(
                ErrorKind::AlreadyExists,
                &format!("it exists, and {why}; remove it first"),
            ),
            _ => Ok(()),
        }
    }
}

/// A temporary file that will be renamed to its target.
pub(super) struct TemporaryFile {
    scratch: ScratchFile,
    target: PathBuf,
    /// The state in which the target must still be, or the commit fails.
    expected: Option<FileStamp>,
}

impl OutputFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        if names_a_folder(path) {
            return refuse(ErrorKind::IsADirectory, "it names a folder, not a file");
        }
        if let Ok(old) = path.metadata() {
            // Opening it shows, before any work is done, whether we may write to it.
            let file = File::options().write(true).open(path)?;
            if !old.is_file() {
                return Ok(Self {
                    file,
                    pending: None,
                });
            }
            if old.permissions().readonly() {
                return refuse(ErrorKind::PermissionDenied, "it is read-only");
            }
        }

        let target = real_path(path)?;
        let (scratch, file) = ScratchFile::create_in(target.parent().unwrap_or(&target))?;
        if let Ok(old) = target.metadata() {
            copy_ownership(&old, &file);
            file.set_permissions(old.permissions())?;
        }
        Ok(Self {
            file,
            pending: Some(TemporaryFile {
                scratch,
                target,
                expected: None,
            }),
        })
    }

    /// Starts a file to replace an input. The commit fails if someone saves the input in the meantime.
    pub(crate) fn replacing(input: &Input) -> io::Result<Self> {
        if input.storage.is_compressed {
            return refuse(
                ErrorKind::Unsupported,
                "it is compressed; unpack it first, or write to another file",
            );
        }
        let (Some(path), Some(stamp)) = (&input.path, input.stamp) else {
            return refuse(ErrorKind::Unsupported, "it is not a regular file");
        };
        let mut output = Self::create(path)?;
        if let Some(pending) = &mut output.pending {
            pending.expected = Some(stamp);
        }
        Ok(output)
    }

    /// The file that will be replaced or made, with no link in its path. `None` for a device or a pipe.
    pub(crate) fn target(&self) -> Option<&Path> {
        Some(&self.pending.as_ref()?.target)
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        match self.close()? {
            Some(closed) => closed.commit(Existing::Replace),
            None => Ok(()),
        }
    }

    /// Closes the file, and returns what remains to be renamed. `None` for a device or a pipe.
    pub(super) fn close(self) -> io::Result<Option<TemporaryFile>> {
        // Without this, a power cut could leave the new name on an empty file, and the old text gone.
        if self.target().is_some_and(Path::exists) {
            self.file.sync_all()?;
        }
        Ok(self.pending)
    }

    /// The file that takes the bytes until the commit. `None` for a device or a pipe.
    pub(crate) fn temporary_path(&self) -> Option<&Path> {
        Some(self.pending.as_ref()?.scratch.path())
    }
}

impl TemporaryFile {
    pub(super) fn target(&self) -> &Path {
        &self.target
    }

    pub(super) fn commit(self, existing: Existing) -> io::Result<()> {
        if let Some(expected) = self.expected
            && expected != FileStamp::of(&self.target.metadata()?)
        {
            return refuse(
                ErrorKind::ResourceBusy,
                "it was changed while it was being rewritten",
            );
        }
        match existing {
            Existing::Replace => self.scratch.rename_to(&self.target),
            Existing::Keep(_) => self.scratch.rename_to_new(&self.target),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Fails with the reason why a file is not written.
fn refuse<T>(kind: ErrorKind, why: &str) -> io::Result<T> {
    Err(io::Error::new(kind, why))
}

/// Whether a path ends in `/` or `/.`. `Path` ignores those and the system does not, so checks would miss the file.
fn names_a_folder(path: &Path) -> bool {
    let text = path.to_string_lossy();
    text.strip_suffix('.')
        .unwrap_or(&text)
        .ends_with(std::path::is_separator)
}

/// Resolves the links in a path whose file need not exist. Writing to the result lets a link stay a link.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return refuse(ErrorKind::InvalidFilename, "it names no file");
        };
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    refuse(ErrorKind::InvalidFilename, "it is a loop of links")
}

/// Copies the owner and group. Only a privileged user may change the owner; others keep at most the group.
#[cfg(unix)]
fn copy_ownership(old: &Metadata, new: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    if fchown(new, Some(old.uid()), Some(old.gid())).is_err() {
        fchown(new, None, Some(old.gid())).ok();
    }
}

#[cfg(not(unix))]
fn copy_ownership(_: &Metadata, _: &File) {}
