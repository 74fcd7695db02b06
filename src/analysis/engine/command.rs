//! Which engine to start, and how to set it up.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;

use crate::base::{Result, fail};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const DEFAULT_PROGRAM: &str = "stockfish";

/// Debian installs engines here, which is not on the `PATH` of root, cron or most containers.
const DEBIAN_PROGRAM: &str = "/usr/games/stockfish";

pub(crate) struct EngineCommand {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    /// How long the engine may go without an answer, or without progress in a search.
    pub(super) timeout: Duration,
    pub(crate) options: Vec<EngineOption>,
    /// The folders of Syzygy tables as `SyzygyPath` lists them, for an engine that can use them.
    pub(crate) tablebases: Option<String>,
}

impl EngineCommand {
    /// Splits a command line as a shell would. Fails if it is empty or has an open quote.
    pub(crate) fn parse(line: &str, timeout: Option<Duration>) -> Result<Self> {
        // A path with spaces or backslashes needs no quotes if it stands alone.
        let words = if Path::new(line).is_file() {
            vec![line.to_owned()]
        } else {
            shlex::split(line).unwrap_or_default()
        };
        let Some((program, arguments)) = words.split_first() else {
            fail!(Usage, "--engine needs a command, with its quotes closed");
        };
        Ok(Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
            timeout: timeout.unwrap_or(DEFAULT_TIMEOUT),
            options: Vec::new(),
            tablebases: None,
        })
    }

    /// The name or path by which the installed Stockfish starts, if there is one.
    pub(crate) fn installed_stockfish() -> Option<&'static str> {
        let file_name = format!("{DEFAULT_PROGRAM}{}", std::env::consts::EXE_SUFFIX);
        let path = std::env::var_os("PATH").unwrap_or_default();
        if std::env::split_paths(&path).any(|folder| folder.join(&file_name).is_file()) {
            return Some(DEFAULT_PROGRAM);
        }
        Path::new(DEBIAN_PROGRAM)
            .is_file()
            .then_some(DEBIAN_PROGRAM)
    }
}

/// A value for one of the engine's options, such as `Hash=256`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct EngineOption {
    pub(super) name: String,
    pub(super) value: String,
}

impl FromStr for EngineOption {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('=') {
            // A line break would start another command.
            Some((name, value)) if !name.trim().is_empty() && !text.contains(char::is_control) => {
                Ok(Self {
                    name: name.trim().to_owned(),
                    value: value.trim().to_owned(),
                })
            }
            _ => Err("expected NAME=VALUE on one line, such as Hash=256"),
        }
    }
}
