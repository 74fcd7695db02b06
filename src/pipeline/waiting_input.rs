//! Whether something was sent to standard input, without reading it.

use std::io::{self, IsTerminal};

/// A pipe that is merely open has nothing waiting.
#[cfg(unix)]
pub(crate) fn has_waiting_input() -> bool {
    let stdin = io::stdin();
    !stdin.is_terminal() && rustix::io::ioctl_fionread(stdin).is_ok_and(|bytes| bytes > 0)
}

/// Here an open pipe cannot be told from a full one.
#[cfg(not(unix))]
pub(crate) fn has_waiting_input() -> bool {
    !io::stdin().is_terminal()
}
