//! The ways in which talking to an engine fails.

use std::io;

use super::last_words::LastWords;
use crate::base::Error;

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
    #[error(
        "the engine stops at depth {depth} when it is asked for {nodes} nodes, also if it is given time instead, \
         so its verdicts would be wrong; use another engine, lift its limit of depth, or lower --engine-nodes"
    )]
    Shallow { depth: u32, nodes: u64 },
    /// The engine failed twice on one game or position, but searches others.
    #[error("{0}")]
    OnThisInput(Box<Self>),
    #[error("{0}")]
    UnknownOption(String),
    #[error("the run has stopped")]
    Stopped,
}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::OnThisInput(_) => Self::EngineOnInput(error.to_string()),
            _ => Self::Engine(error.to_string()),
        }
    }
}
