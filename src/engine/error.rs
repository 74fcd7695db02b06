//! The ways in which talking to an engine fails.

use std::{fmt, io};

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
#[derive(Debug)]
pub(crate) struct LastLine(Option<String>);

impl LastLine {
    pub(super) fn of(lines: &[String]) -> Self {
        Self(lines.iter().rfind(|line| !line.is_empty()).cloned())
    }
}

impl fmt::Display for LastLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(line) => write!(formatter, "; its last line was `{line:.80}`"),
            None => Ok(()),
        }
    }
}
