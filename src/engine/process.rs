//! A UCI engine in another process, asked only for `go perft`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use crate::chess::Square;

/// An engine that takes longer than this to say `uciok` is not going to.
const GREETING_TIME: Duration = Duration::from_secs(10);
const LONGEST_LINE: u64 = 4096;
/// An answer has a line for each move and a few others.
const MAX_LINES: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("cannot start the engine `{0}`: {1}")]
    Start(String, io::Error),
    #[error("the engine quit ({status}) when asked `{asked}`{last}")]
    Quit {
        asked: String,
        status: String,
        last: LastLine,
    },
    #[error(
        "the engine gave no answer to `{asked}` in {seconds} s{last}; `--engine-timeout` allows more"
    )]
    Silent {
        asked: String,
        seconds: f64,
        last: LastLine,
    },
    #[error("the engine's answer to `{asked}` is not understood: {why}")]
    Nonsense { asked: String, why: String },
}

/// The last thing that the engine printed, for the end of a message.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastLine(Option<String>);

impl std::fmt::Display for LastLine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0
            .iter()
            .try_for_each(|line| write!(formatter, "; its last line was `{line:.80}`"))
    }
}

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
        let mut command = Command::new(program);
        let mut process = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(failed)?;
        let (Some(input), Some(output)) = (process.stdin.take(), process.stdout.take()) else {
            return Err(failed(io::ErrorKind::BrokenPipe.into()));
        };
        // Reading has no time limit of its own, so a thread does it, and ends when the engine does.
        let (sender, lines) = sync_channel(256);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender
                    .send(String::from_utf8_lossy(&line).trim().to_owned())
                    .is_ok()
            {
                line.clear();
            }
        });

        let mut engine = Self {
            process,
            input,
            lines,
            timeout,
        };
        engine.ask("uci", timeout.min(GREETING_TIME), |line| line == "uciok")?;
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
    ) -> Result<Vec<(String, u128)>, EngineError> {
        let played = if moves.is_empty() {
            String::new()
        } else {
            format!(" moves {}", moves.join(" "))
        };
        self.tell(&format!("position fen {fen}{played}"));
        let asked = format!("go perft {depth}");
        let answer = self.ask(&asked, self.timeout, |line| {
            total(line).is_some() || line.starts_with("bestmove")
        })?;

        let counts: Vec<(String, u128)> =
            answer.iter().filter_map(|line| move_count(line)).collect();
        let sum = counts
            .iter()
            .fold(0u128, |sum, (_, count)| sum.saturating_add(*count));
        let why = match answer.last().and_then(|line| total(line)) {
            Some(total) if total == sum => return Ok(counts),
            Some(total) => {
                format!("its lines like `e2e4: 20` add up to {sum}, but its total is {total}")
            }
            None => "it searched for a move, so it may not have `go perft`".to_owned(),
        };
        Err(EngineError::Nonsense { asked, why })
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
        let (started, asked) = (Instant::now(), command.to_owned());
        let mut answer: Vec<String> = Vec::new();
        while !answer.last().is_some_and(|line| is_last(line)) {
            let last = LastLine(answer.iter().rfind(|line| !line.is_empty()).cloned());
            match self
                .lines
                .recv_timeout(timeout.saturating_sub(started.elapsed()))
            {
                _ if answer.len() > MAX_LINES => {
                    return Err(EngineError::Nonsense {
                        asked,
                        why: format!("it goes on without end{last}"),
                    });
                }
                Ok(line) => answer.push(line),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(EngineError::Silent {
                        asked,
                        seconds: timeout.as_secs_f64(),
                        last,
                    });
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(EngineError::Quit {
                        asked,
                        status: self.exit_status(),
                        last,
                    });
                }
            }
        }
        Ok(answer)
    }

    /// Its output closes a moment before its status can be had.
    fn exit_status(&mut self) -> String {
        let status = (0..100).find_map(|_| {
            std::thread::sleep(Duration::from_millis(5));
            self.process.try_wait().ok()?
        });
        status.map_or("it closed its output".into(), |status| status.to_string())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.tell("quit");
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// Reads `e2e4: 20`, with or without the colon.
fn move_count(line: &str) -> Option<(String, u128)> {
    let [word, count] = line
        .split([' ', '\t', ':'])
        .filter(|word| !word.is_empty() && *word != "-")
        .collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_square = |at: usize| {
        word.as_bytes()
            .get(at..at + 2)
            .and_then(Square::from_name)
            .is_some()
    };
    (is_square(0) && is_square(2) && word.len() <= 5)
        .then_some((word.to_ascii_lowercase(), count.parse().ok()?))
}

/// Reads `Nodes searched: 20`, `Total: 20`, or the number alone.
fn total(line: &str) -> Option<u128> {
    let lower = line.to_ascii_lowercase();
    let is_labelled = ["nodes", "total"]
        .iter()
        .any(|label| lower.starts_with(label));
    let mut numbers = lower
        .split([' ', ':', '='])
        .filter_map(|word| word.parse().ok());
    if is_labelled {
        numbers.next()
    } else {
        lower.parse().ok()
    }
}
