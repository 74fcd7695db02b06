//! A UCI engine in another process, asked only for `go perft`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::answer::{self, MoveCount};
use super::error::{EngineError, LastLine};

/// An engine that takes longer than this to say `uciok` is not going to.
const GREETING_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_LINE_BYTES: u64 = 4096;
/// An answer has a line for each move and a few others.
const MAX_LINES: usize = 10_000;

pub(crate) struct Engine {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
}

impl Engine {
    /// Runs a program with its arguments, and waits until it is ready.
    pub(crate) fn start(
        program: &str,
        arguments: &[String],
        timeout: Duration,
        is_chess960: bool,
    ) -> Result<Self, EngineError> {
        let failed = |error| EngineError::Start(program.to_owned(), error);
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(failed)?;
        let no_pipe = || failed(io::ErrorKind::BrokenPipe.into());
        let input = process.stdin.take().ok_or_else(no_pipe)?;
        let output = process.stdout.take().ok_or_else(no_pipe)?;

        // Reading has no time limit of its own, so a thread does it, and ends when the engine does.
        let (sender, lines) = sync_channel(256);
        std::thread::spawn(move || forward_lines(output, &sender));

        let mut engine = Self {
            process,
            input,
            lines,
            timeout,
        };
        engine.ask("uci", timeout.min(GREETING_TIMEOUT), |line| line == "uciok")?;
        if is_chess960 {
            engine.tell("setoption name UCI_Chess960 value true");
        }
        Ok(engine)
    }

    /// The engine's count for each of its moves in the position that `moves` lead to.
    pub(super) fn divide(
        &mut self,
        fen: &str,
        moves: &[String],
        depth: u8,
    ) -> Result<Vec<MoveCount>, EngineError> {
        if moves.is_empty() {
            self.tell(&format!("position fen {fen}"));
        } else {
            self.tell(&format!("position fen {fen} moves {}", moves.join(" ")));
        }

        let asked = format!("go perft {depth}");
        let lines = self.ask(&asked, self.timeout, answer::is_last_line)?;
        answer::read_counts(&lines).map_err(|why| EngineError::Nonsense { asked, why })
    }

    /// An engine that has quit shows that when its answer is due.
    fn tell(&mut self, command: &str) {
        writeln!(self.input, "{command}")
            .and_then(|()| self.input.flush())
            .ok();
    }

    /// The lines of an answer, up to and including the last.
    fn ask(
        &mut self,
        command: &str,
        timeout: Duration,
        is_last: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>, EngineError> {
        self.tell(command);
        let started = Instant::now();
        let asked = command.to_owned();

        let mut lines: Vec<String> = Vec::new();
        loop {
            if lines.len() > MAX_LINES {
                let why = format!("it goes on without end{}", LastLine::of(&lines));
                return Err(EngineError::Nonsense { asked, why });
            }

            let time_left = timeout.saturating_sub(started.elapsed());
            let line = match self.lines.recv_timeout(time_left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(EngineError::Silent {
                        asked,
                        seconds: timeout.as_secs_f64(),
                        last: LastLine::of(&lines),
                    });
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(EngineError::Quit {
                        asked,
                        status: self.exit_status(),
                        last: LastLine::of(&lines),
                    });
                }
            };

            let is_complete = is_last(&line);
            lines.push(line);
            if is_complete {
                return Ok(lines);
            }
        }
    }

    /// Its output closes a moment before its status can be had.
    fn exit_status(&mut self) -> String {
        for _ in 0..100 {
            std::thread::sleep(Duration::from_millis(5));
            if let Ok(Some(status)) = self.process.try_wait() {
                return status.to_string();
            }
        }
        "it closed its output".to_owned()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.tell("quit");
        if self.process.kill().is_ok() {
            self.process.wait().ok();
        }
    }
}

/// Sends on each line that the engine prints, until either end is closed.
fn forward_lines(output: ChildStdout, sender: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    loop {
        let mut bytes = Vec::new();
        let read = output
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut bytes);
        if read.is_err() || bytes.is_empty() {
            return;
        }

        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if sender.send(line).is_err() {
            return;
        }
    }
}
