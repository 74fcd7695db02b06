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
        last: LastWords,
    },
    #[error(
        "the engine gave no answer to `{asked}` in {seconds} s{last}; `--engine-timeout` allows more"
    )]
    Silent {
        asked: String,
        seconds: f64,
        last: LastWords,
    },
    #[error("the engine's answer to `{asked}` is not understood: {why}")]
    Nonsense { asked: String, why: String },
    #[error("{0}")]
    UnknownOption(String),
    #[error("the run has stopped")]
    Stopped,
}

/// The last things that the engine printed, for the end of a message.
#[derive(Debug)]
pub(crate) struct LastWords {
    pub(super) line: Option<String>,
    /// The last line on standard error.
    pub(super) complaint: Option<String>,
}

impl fmt::Display for LastWords {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = &self.line {
            write!(formatter, "; its last line was `{line:.80}`")?;
        }
        if let Some(complaint) = &self.complaint {
            write!(formatter, "; on standard error it said `{complaint:.200}`")?;
        }
        Ok(())
    }
}
