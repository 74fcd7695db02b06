//! The last things that an engine printed, which usually say why it has failed.

use std::collections::VecDeque;
use std::fmt;

/// How many lines of each stream are kept. Stockfish takes five to say that it lacks its network.
const MAX_LINES: usize = 5;

/// A longer line is shown without its middle, since the reason often follows a long quotation of the command.
const MAX_SHOWN_CHARS: usize = 400;

#[derive(Clone, Debug, Default)]
pub(super) struct RecentLines(VecDeque<String>);

impl RecentLines {
    /// Keeps a line, unless it is empty or repeats the one before.
    pub(super) fn push(&mut self, line: &str) {
        if line.is_empty() || self.0.back().is_some_and(|last| last == line) {
            return;
        }
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line.to_owned());
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn write_after(&self, introduction: &str, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return Ok(());
        }
        let lines: Vec<String> = self.0.iter().map(|line| without_middle(line)).collect();
        write!(formatter, "; {introduction} `{}`", lines.join("`, `"))
    }
}

/// What the engine printed last, for the end of a message.
#[derive(Debug)]
pub(crate) struct LastWords {
    pub(super) output: RecentLines,
    pub(super) errors: RecentLines,
}

impl fmt::Display for LastWords {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.output.write_after("its last words were", formatter)?;
        self.errors
            .write_after("on standard error it said", formatter)
    }
}

fn without_middle(line: &str) -> String {
    let length = line.chars().count();
    if length <= MAX_SHOWN_CHARS {
        return line.to_owned();
    }
    let half = MAX_SHOWN_CHARS / 2;
    let start: String = line.chars().take(half).collect();
    let end: String = line.chars().skip(length - half).collect();
    format!("{start}…{end}")
}
