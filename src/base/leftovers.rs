//! Cleans up when a signal ends the process, so that no temporary file and no engine outlives it.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once};

#[cfg(unix)]
use signal_hook::consts::signal::*;

use super::lock;

static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    files: BTreeSet::new(),
    process_groups: BTreeSet::new(),
});

/// What would be left behind if the process ended now.
pub(crate) struct Leftovers {
    pub(crate) files: BTreeSet<PathBuf>,
    pub(crate) process_groups: BTreeSet<u32>,
}

/// Locks the list of leftovers. An interrupt waits until it is unlocked.
pub(crate) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static WATCH: Once = Once::new();
    WATCH.call_once(watch_for_interrupts);
    lock(&LEFTOVERS)
}

/// Removes the leftovers and ends the process, holding the lock so that no thread makes new ones.
fn clean_up_and(end_process: impl FnOnce()) {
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

/// Cleans up on each signal that would end the process. If they cannot be caught, temporary files stay but no
/// real file is harmed.
#[cfg(unix)]
fn watch_for_interrupts() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal_signals()) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            clean_up_and(|| {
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
    ctrlc::set_handler(|| clean_up_and(|| std::process::exit(INTERRUPTED))).ok();
}
