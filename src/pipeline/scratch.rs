//! Named temporary files that are removed if the run fails or is interrupted.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use signal_hook::consts::signal::*;
use tempfile::{Builder, NamedTempFile, TempPath};

use super::in_order::lock;

/// The path of every scratch file that exists, for the interrupt handler to remove.
static SCRATCH_FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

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

    /// Renames the file to `target` atomically, and so keeps it.
    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        let mut files = lock(&SCRATCH_FILES);
        fs::rename(&self.0, target)?;
        files.remove(&self.0);
        Ok(())
    }

    /// Like [`ScratchFile::rename_to`], but fails if `target` exists, even if another process has just made it.
    pub(super) fn rename_to_new(self, target: &Path) -> io::Result<()> {
        let mut files = lock(&SCRATCH_FILES);
        TempPath::try_from_path(&self.0)?.persist_noclobber(target)?;
        files.remove(&self.0);
        Ok(())
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        let mut files = lock(&SCRATCH_FILES);
        if files.remove(&self.0) {
            // Nothing can be done about a file that cannot be removed.
            fs::remove_file(&self.0).ok();
        }
    }
}

/// Removes all scratch files and ends the process, holding the lock so that no thread makes or renames one.
fn remove_files_and(end_process: impl FnOnce()) {
    let files = lock(&SCRATCH_FILES);
    for path in files.iter() {
        fs::remove_file(path).ok();
    }
    end_process();
}

/// Cleans up on each signal that would end the process. If they cannot be caught, scratch files stay but no
/// real file is harmed.
#[cfg(unix)]
fn watch_for_interrupts() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal_signals()) else {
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

/// The signals that would end the process. One that is ignored, as under `nohup`, or handled, is left alone.
#[cfg(unix)]
fn fatal_signals() -> Vec<i32> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = |name: &str| {
        let hex = status.lines().find_map(|line| line.strip_prefix(name))?;
        u64::from_str_radix(hex.trim(), 16).ok()
    };
    let (Some(ignored), Some(handled)) = (mask("SigIgn:"), mask("SigCgt:")) else {
        // Other systems do not tell which are ignored, and these three seldom are.
        return vec![SIGINT, SIGQUIT, SIGTERM];
    };
    let mut signals = vec![
        SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM,
        SIGXCPU, SIGXFSZ,
    ];
    signals.retain(|signal| (ignored | handled) >> (signal - 1) & 1 == 0);
    signals
}

#[cfg(windows)]
fn watch_for_interrupts() {
    const INTERRUPTED: i32 = 130;

    ctrlc::set_handler(|| remove_files_and(|| std::process::exit(INTERRUPTED))).ok();
}
