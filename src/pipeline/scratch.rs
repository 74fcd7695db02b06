//! Temporary files that have a name, and that go if the run fails or is interrupted.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use tempfile::{Builder, NamedTempFile};

use super::in_order::lock;

/// Every one that exists.
static SCRATCH_FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Dropping it removes the file.
pub(crate) struct ScratchFile(PathBuf);

impl ScratchFile {
    /// A hidden file in this folder, with the permissions that a new file gets.
    pub(super) fn create_in(folder: &Path) -> io::Result<(Self, File)> {
        Self::register(|builder| builder.make_in(folder, |path| File::create_new(path)))
    }

    /// A file in the system's temporary folder that only its owner can read.
    pub(crate) fn create_private() -> io::Result<(Self, File)> {
        Self::register(|builder| builder.tempfile())
    }

    fn register(
        create: impl FnOnce(&Builder<'_, '_>) -> io::Result<NamedTempFile>,
    ) -> io::Result<(Self, File)> {
        static WATCH: Once = Once::new();
        WATCH.call_once(watch_for_interrupts);

        let mut files = lock(&SCRATCH_FILES);
        let (file, path) = create(Builder::new().prefix(".chesstool-"))?.keep()?;
        files.insert(path.clone());
        Ok((Self(path), file))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Gives the file its real name, in one step.
    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        let mut files = lock(&SCRATCH_FILES);
        fs::rename(&self.0, target)?;
        files.remove(&self.0);
        Ok(())
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        let mut files = lock(&SCRATCH_FILES);
        if files.remove(&self.0) {
            // There is nothing to be done about a file that will not go.
            fs::remove_file(&self.0).ok();
        }
    }
}

/// The lock is held to the end, so that no other thread makes or renames a scratch file meanwhile.
fn remove_files_and(end_process: impl FnOnce()) {
    let files = lock(&SCRATCH_FILES);
    for path in files.iter() {
        fs::remove_file(path).ok();
    }
    end_process();
}

/// If the signals cannot be caught, an interrupt leaves a scratch file behind but harms no real file.
#[cfg(unix)]
fn watch_for_interrupts() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            remove_files_and(|| {
                signal_hook::low_level::emulate_default_handler(signal).ok();
            });
        }
    });
}

#[cfg(windows)]
fn watch_for_interrupts() {
    const INTERRUPTED: i32 = 130;

    ctrlc::set_handler(|| remove_files_and(|| std::process::exit(INTERRUPTED))).ok();
}
