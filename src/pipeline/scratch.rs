//! Named temporary files that are removed if the run fails or is interrupted.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

use crate::base::leftovers;

const PREFIX: &str = ".chesstool-";

/// A temporary file, which is removed when this is dropped.
pub(crate) struct ScratchFile(PathBuf);

impl ScratchFile {
    /// Creates a hidden file in this folder, with the default permissions of a new file.
    pub(super) fn create_in(folder: &Path) -> io::Result<(Self, File)> {
        Self::register(|builder| builder.make_in(folder, |path| File::create_new(path)))
    }

    /// Creates a file in the system's temporary folder that only its owner can read.
    pub(crate) fn create_private() -> io::Result<(Self, File)> {
        Self::register(|builder| builder.tempfile())
    }

    fn register(
        create: impl FnOnce(&Builder<'_, '_>) -> io::Result<NamedTempFile>,
    ) -> io::Result<(Self, File)> {
        let files = &mut leftovers::leftovers().files;
        let (file, path) = create(Builder::new().prefix(PREFIX))?.keep()?;
        files.insert(path.clone());
        Ok((Self(path), file))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Renames the file to `target` atomically, and so keeps it.
    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        let files = &mut leftovers::leftovers().files;
        fs::rename(&self.0, target)?;
        files.remove(&self.0);
        Ok(())
    }

    /// Like [`ScratchFile::rename_to`], but fails if `target` exists, even if another process has just made it.
    pub(super) fn rename_to_new(self, target: &Path) -> io::Result<()> {
        let files = &mut leftovers::leftovers().files;
        TempPath::try_from_path(&self.0)?.persist_noclobber(target)?;
        files.remove(&self.0);
        Ok(())
    }

    /// Removes the temporary file of this name that a killed run has left in a folder. No other file is touched.
    pub(crate) fn remove_abandoned(folder: &Path, name: &str) {
        if name
            .strip_prefix(PREFIX)
            .is_some_and(|random| random.chars().all(char::is_alphanumeric))
        {
            fs::remove_file(folder.join(name)).ok();
        }
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        let files = &mut leftovers::leftovers().files;
        if files.remove(&self.0) {
            // Nothing can be done about a file that cannot be removed.
            fs::remove_file(&self.0).ok();
        }
    }
}
