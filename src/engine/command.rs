//! How to run an engine.

use std::path::Path;
use std::time::Duration;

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
