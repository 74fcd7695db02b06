//! Replaces a file in one step, so that a full disk or a killed run leaves the old one whole.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Dropping it leaves the old file as it was.
pub(super) struct Replacement {
    target: PathBuf,
    draft: NamedTempFile,
}

impl Replacement {
    pub(super) fn begin(path: &Path) -> io::Result<Self> {
        // A link stays a link. The draft goes beside the real file, since only there is a rename atomic.
        let target = path.canonicalize()?;
        if !target.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let draft = tempfile::Builder::new()
            .prefix(".chesstool-")
            .tempfile_in(target.parent().unwrap_or(&target))?;
        Ok(Self { target, draft })
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.draft.as_file_mut().write_all(bytes)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let (old, draft) = (self.target.metadata()?, self.draft.as_file());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only a privileged user may give a file away. For any other, the new file is their own.
            fchown(draft, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(draft, None, Some(old.gid())))
                .ok();
        }
        draft.set_permissions(old.permissions())?;
        draft.sync_all()?;
        self.draft
            .persist(&self.target)
            .map(drop)
            .map_err(|failure| failure.error)
    }
}
