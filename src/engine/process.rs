//! A UCI engine in another process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::answer::{MoveCount, PerftAnswer};
use super::error::{EngineError, LastWords};
use super::info;
use crate::chess::{Advantage, State};
use crate::notation::Fen;

/// An engine that takes longer than this to say `uciok` is not going to.
const GREETING_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to wait for `readyok`. A move generator that is not yet an engine may know only `uci` and `go perft`.
const ISREADY_PATIENCE: Duration = Duration::from_secs(2);
const MAX_LINE_BYTES: u64 = 4096;
/// The most lines that one answer may have. A real one has a line for each move and a few others.
const MAX_LINES: usize = 10_000;

pub(crate) struct Engine {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// The last line on its standard error, where a crash is usually explained.
    last_complaint: Arc<Mutex<Option<String>>>,
    timeout: Duration,
    is_chess960: bool,
    /// Whether to send `isready` before a perft. It is true until the engine has failed to answer one.
    answers_isready: bool,
}

impl Engine {
    /// Runs the command, and does the UCI handshake.
    pub(crate) fn start(command: &EngineCommand) -> Result<Self, EngineError> {
        let failed = |error| EngineError::Start(command.program.clone(), error);
        let mut process = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        let no_pipe = || failed(io::ErrorKind::BrokenPipe.into());
        let input = process.stdin.take().ok_or_else(no_pipe)?;
        let output = process.stdout.take().ok_or_else(no_pipe)?;
        let errors = process.stderr.take().ok_or_else(no_pipe)?;

        // Reading has no time limit of its own, so threads do it, and end when the engine does.
        let (sender, lines) = sync_channel(256);
        std::thread::spawn(move || read_lines(output).try_for_each(|line| sender.send(line)));
        let last_complaint = Arc::default();
        let kept = Arc::clone(&last_complaint);
        std::thread::spawn(move || keep_last_line(errors, &kept));

        let mut engine = Self {
            process,
            input,
            lines,
            last_complaint,
            timeout: command.timeout,
            is_chess960: false,
            answers_isready: true,
        };
        let greeting_timeout = command.timeout.min(GREETING_TIMEOUT);
        engine.ask("uci", greeting_timeout, |line| line == "uciok")?;

        Ok(engine)
    }

    /// The engine's score for a position after a search of `nodes` nodes. Each search starts a new game, so that the
    /// answer does not depend on what was asked before.
    pub(super) fn evaluate(&mut self, state: State, nodes: u64) -> Result<Advantage, EngineError> {
        self.set_chess960(state.position.needs_chess960());
        self.tell("ucinewgame");
        self.wait_until_ready()?;

        self.tell(&format!("position fen {}", Fen(state)));
        let asked = format!("go nodes {nodes}");
        let lines = self.ask(&asked, self.timeout, |line| line.starts_with("bestmove"))?;
        info::last_score(&lines).ok_or_else(|| EngineError::Nonsense {
            asked,
            why: format!("it has no score{}", self.last_words(&lines)),
        })
    }

    /// The engine's count for each of its moves in the position that `moves` lead to.
    pub(super) fn divide(
        &mut self,
        fen: &str,
        moves: &[String],
        depth: u8,
    ) -> Result<Vec<MoveCount>, EngineError> {
        self.offer_isready()?;
        if moves.is_empty() {
            self.tell(&format!("position fen {fen}"));
        } else {
            self.tell(&format!("position fen {fen} moves {}", moves.join(" ")));
        }

        let asked = format!("go perft {depth}");
        let mut answer = PerftAnswer::new(depth);
        self.ask(&asked, self.timeout, |line| answer.add_line(line))?;
        answer
            .counts()
            .map_err(|why| EngineError::Nonsense { asked, why })
    }

    pub(super) fn set_chess960(&mut self, is_chess960: bool) {
        if is_chess960 != self.is_chess960 {
            self.is_chess960 = is_chess960;
            self.tell(&format!("setoption name UCI_Chess960 value {is_chess960}"));
        }
    }

    fn wait_until_ready(&mut self) -> Result<(), EngineError> {
        self.ask("isready", self.timeout, |line| line == "readyok")?;
        Ok(())
    }

    /// Sends `isready`, if the engine answers that. Waiting for `readyok` also skips the rest of the previous answer.
    fn offer_isready(&mut self) -> Result<(), EngineError> {
        if !self.answers_isready {
            return Ok(());
        }
        match self.ask("isready", self.timeout.min(ISREADY_PATIENCE), |line| {
            line == "readyok"
        }) {
            Ok(_) => {}
            Err(EngineError::Silent { .. }) => self.answers_isready = false,
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Sends a command. A write error is ignored, since an engine that has quit is noticed when its answer is due.
    fn tell(&mut self, command: &str) {
        writeln!(self.input, "{command}")
            .and_then(|()| self.input.flush())
            .ok();
    }

    /// Sends a command, and returns the lines of the answer up to and including the one that `is_last` accepts.
    fn ask(
        &mut self,
        command: &str,
        timeout: Duration,
        mut is_last: impl FnMut(&str) -> bool,
    ) -> Result<Vec<String>, EngineError> {
        self.tell(command);
        let started = Instant::now();
        let asked = command.to_owned();

        let mut lines: Vec<String> = Vec::new();
        loop {
            if lines.len() > MAX_LINES {
                let why = format!("it goes on without end{}", self.last_words(&lines));
                return Err(EngineError::Nonsense { asked, why });
            }

            let time_left = timeout.saturating_sub(started.elapsed());
            let line = match self.lines.recv_timeout(time_left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(EngineError::Silent {
                        asked,
                        seconds: timeout.as_secs_f64(),
                        last: self.last_words(&lines),
                    });
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(EngineError::Quit {
                        asked,
                        status: self.exit_status(),
                        last: self.last_words(&lines),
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

    fn last_words(&self, lines: &[String]) -> LastWords {
        let complaint = self
            .last_complaint
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        LastWords {
            line: lines.iter().rfind(|line| !line.is_empty()).cloned(),
            complaint: complaint.clone(),
        }
    }

    /// Describes how the engine exited. It waits briefly, since the output closes a moment before the status is
    /// available, and before all of standard error has been read.
    fn exit_status(&mut self) -> String {
        for _ in 0..100 {
            std::thread::sleep(Duration::from_millis(5));
            let is_all_read = Arc::strong_count(&self.last_complaint) == 1;
            if is_all_read && matches!(self.process.try_wait(), Ok(Some(_))) {
                break;
            }
        }
        match self.process.try_wait() {
            Ok(Some(status)) => status.to_string(),
            _ => "it closed its output".to_owned(),
        }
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

fn keep_last_line(stream: impl Read, last: &Mutex<Option<String>>) {
    for line in read_lines(stream) {
        // After a panic, Rust's last line only says how to get a backtrace.
        if !line.is_empty() && !line.starts_with("note: ") {
            *last.lock().unwrap_or_else(PoisonError::into_inner) = Some(line);
        }
    }
}

pub(crate) struct EngineCommand {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    /// How long to wait for each of its answers.
    pub(super) timeout: Duration,
}

impl EngineCommand {
    /// Splits a command line as a shell would. `None` if it is empty or has an open quote.
    pub(crate) fn parse(line: &str, timeout: Duration) -> Option<Self> {
        // A path with spaces or backslashes needs no quotes if it stands alone.
        let words = if Path::new(line).is_file() {
            vec![line.to_owned()]
        } else {
            shlex::split(line)?
        };
        let (program, arguments) = words.split_first()?;
        Some(Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
            timeout,
        })
    }
}
