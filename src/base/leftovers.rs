//! The temporary files and the engines that must not outlive the process, however it ends.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

use super::lock;

static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    files: BTreeSet::new(),
    process_groups: BTreeSet::new(),
    before_first_use: None,
});

/// What would be left behind if the process ended now.
pub(crate) struct Leftovers {
    pub(crate) files: BTreeSet<PathBuf>,
    pub(crate) process_groups: BTreeSet<u32>,
    before_first_use: Option<fn()>,
}

/// Locks the list of leftovers. A clean-up waits until it is unlocked.
pub(crate) fn leftovers() -> MutexGuard<'static, Leftovers> {
    let mut leftovers = lock(&LEFTOVERS);
    if let Some(prepare) = leftovers.before_first_use.take() {
        prepare();
    }
    leftovers
}

/// Puts off a preparation for the clean-up until there is a leftover, which most runs never have.
pub(crate) fn before_first_use(prepare: fn()) {
    lock(&LEFTOVERS).before_first_use = Some(prepare);
}

/// Removes the leftovers and ends the process, holding the lock so that no thread makes new ones.
pub(crate) fn clean_up_and(end_process: impl FnOnce()) {
    let leftovers = lock(&LEFTOVERS);
    for path in &leftovers.files {
        fs::remove_file(path).ok();
    }
    for &leader in &leftovers.process_groups {
        kill_group(leader);
    }
    end_process();
}

/// Kills a process and all that it has started, such as the engine behind a shell script.
#[cfg(unix)]
pub(crate) fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        kill_process_group(leader, Signal::KILL).ok();
    }
}

/// Other systems interrupt every process of the console themselves.
#[cfg(not(unix))]
pub(crate) fn kill_group(_: u32) {}
