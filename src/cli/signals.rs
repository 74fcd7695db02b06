//! Cleans up when a signal ends the process, so that no temporary file and no engine outlives it.

#[cfg(unix)]
use signal_hook::consts::signal::*;

use crate::base::leftovers::clean_up_and;

/// Cleans up on each signal that would end the process. If they cannot be caught, temporary files stay but no
/// real file is harmed.
#[cfg(unix)]
pub(super) fn watch_for_interrupts() {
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
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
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
pub(super) fn watch_for_interrupts() {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| clean_up_and(|| std::process::exit(INTERRUPTED))).ok();
}
