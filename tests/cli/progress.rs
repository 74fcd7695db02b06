//! The progress bar, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::support::chesstool;

/// Text that shows that the bar was drawn.
const RATE: &str = "games/s";
/// A timeout, which only ends a test that would otherwise hang.
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
/// The pause between looks for the bar, which keeps the wait from filling a processor.
const PAUSE: Duration = Duration::from_millis(50);

/// A pseudo-terminal, from the side of someone who watches it.
struct Screen {
    chunks: Receiver<Vec<u8>>,
    shown: Vec<u8>,
}

impl Screen {
    /// Returns the screen, and the end that a command writes to.
    fn open() -> (Self, Stdio) {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).unwrap();
        pty::unlockpt(&master).unwrap();
        let path = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(path, flags, Mode::empty()).unwrap();

        let (sender, chunks) = mpsc::channel();
        let mut master = File::from(master);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            // Once the other end is closed, a read fails or gives nothing, depending on the system.
            while let Ok(length @ 1..) = master.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });

        let screen = Self {
            chunks,
            shown: Vec::new(),
        };
        (screen, terminal.into())
    }

    fn has_shown(&mut self, text: &str) -> bool {
        self.shown.extend(self.chunks.try_iter().flatten());
        String::from_utf8_lossy(&self.shown).contains(text)
    }

    /// Waits for the command to close its end.
    fn all_shown(mut self) -> String {
        self.shown.extend(self.chunks.iter().flatten());
        String::from_utf8_lossy(&self.shown).into_owned()
    }
}

/// A run of `validate` that lasts for as long as it is fed.
struct Validation(Child);

impl Validation {
    /// Starts the run, and returns once the command is reading, so that its clock has started.
    fn start(flags: &str, stderr: Stdio) -> Self {
        let child = chesstool(".", &format!("validate {flags}"))
            .env("TERM", "xterm")
            .env_remove("NO_COLOR")
            .stderr(stderr)
            .spawn()
            .unwrap();
        let mut validation = Self(child);
        validation.feed();
        validation
    }

    /// Writes more games than a pipe or a batch holds.
    fn feed(&mut self) {
        let games = std::fs::read("testdata/games.pgn").unwrap().repeat(300);
        self.0.stdin.as_mut().unwrap().write_all(&games).unwrap();
    }

    /// Ends the input, and gives standard error if that is a pipe.
    fn finish(self) -> String {
        let output = self.0.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        String::from_utf8_lossy(&output.stderr).into_owned()
    }
}

#[test]
fn a_long_run_shows_a_bar_on_a_terminal_but_not_when_quiet_or_piped() {
    // These two start first and are fed again last, so they are due a bar whenever the third is.
    let (quiet_screen, terminal) = Screen::open();
    let mut quiet = Validation::start("--quiet", terminal);
    let mut piped = Validation::start("", Stdio::piped());

    let (mut screen, terminal) = Screen::open();
    let mut watched = Validation::start("", terminal);
    let started = Instant::now();
    while !screen.has_shown(RATE) {
        assert!(started.elapsed() < GIVE_UP_AFTER, "no bar appeared");
        watched.feed();
        thread::sleep(PAUSE);
    }
    watched.finish();

    piped.feed();
    assert_eq!(piped.finish(), "");

    quiet.feed();
    quiet.finish();
    assert_eq!(quiet_screen.all_shown(), "");
}
