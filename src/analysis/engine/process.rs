//! An engine's process, and the lines that go to it and come from it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::last_words::{LastWords, RecentLines};
use crate::base::{leftovers, lock};

const MAX_LINE_BYTES: u64 = 16 << 10;

/// How long an engine has to obey `quit` before it is killed.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    /// `None` once the engine has been told to quit.
    input: Option<ChildStdin>,
    lines: Receiver<String>,
    /// The last lines of the current answer, apart from the reports of a search.
    recent_output: RecentLines,
    /// The last lines on its standard error, where a crash is usually explained.
    recent_errors: Arc<Mutex<RecentLines>>,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut leftovers = leftovers::leftovers();
        let mut child = command.spawn()?;
        leftovers.process_groups.insert(child.id());
        drop(leftovers);

        // Reading has no time limit of its own, so threads do it, and end when the engine does.
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let errors = child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = sync_channel(256);
        std::thread::spawn(move || read_lines(output).try_for_each(|line| sender.send(line)));
        let recent_errors = Arc::default();
        let kept = Arc::clone(&recent_errors);
        std::thread::spawn(move || keep_last_lines(errors, &kept));

        Ok(Self {
            input: child.stdin.take(),
            child,
            lines,
            recent_output: RecentLines::default(),
            recent_errors,
        })
    }

    /// Sends a command. A write error is ignored, since an engine that has quit is noticed when its answer is due.
    pub(super) fn send(&mut self, command: &str) {
        if let Some(input) = &mut self.input {
            input.write_all(format!("{command}\n").as_bytes()).ok();
        }
    }

    /// Sends a command that has an answer, from which any last words are to come.
    pub(super) fn ask(&mut self, command: &str) {
        self.recent_output.clear();
        self.send(command);
    }

    /// The next line. Past the deadline there is none, even if the engine is still talking.
    pub(super) fn next_line(&mut self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let time_left = deadline
            .checked_duration_since(Instant::now())
            .ok_or(RecvTimeoutError::Timeout)?;
        let line = self.lines.recv_timeout(time_left)?;
        let is_report = line.starts_with("info ") && !line.starts_with("info string");
        if !is_report {
            self.recent_output.push(&line);
        }
        Ok(line)
    }

    pub(super) fn last_words(&self) -> LastWords {
        LastWords {
            output: self.recent_output.clone(),
            errors: lock(&self.recent_errors).clone(),
        }
    }

    /// Describes how the engine exited. It waits briefly, since the output closes a moment before the status is
    /// available, and before all of standard error has been read.
    pub(super) fn exit_status(&mut self) -> String {
        for _ in 0..100 {
            std::thread::sleep(Duration::from_millis(5));
            let is_all_read = Arc::strong_count(&self.recent_errors) == 1;
            if is_all_read && matches!(self.child.try_wait(), Ok(Some(_))) {
                break;
            }
        }
        match self.child.try_wait() {
            Ok(Some(status)) => status.to_string(),
            _ => "it closed its output".to_owned(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.input = None;
        let deadline = Instant::now() + TIME_TO_QUIT;
        while self.next_line(deadline).is_ok() {}

        leftovers::kill_group(self.child.id());
        leftovers::leftovers()
            .process_groups
            .remove(&self.child.id());
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}

/// Each line that the engine prints, until it closes the stream.
fn read_lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let mut line = stream.by_ref().take(MAX_LINE_BYTES);
        let length = line.read_until(b'\n', &mut bytes).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned())
    })
}

fn keep_last_lines(stream: impl Read, recent: &Mutex<RecentLines>) {
    for line in read_lines(stream) {
        lock(recent).push(&line);
    }
}
