//! The ways in which a run fails. Bad games are findings, which are data, and never one of these.

use std::fmt::Display;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// What was asked for makes no sense, or cannot be done with such input.
    #[error("{0}")]
    Usage(String),
    /// A file that the run depends on, such as a book or the configuration, does not hold what it should.
    #[error("{0}")]
    BadFile(String),
    /// The result would be past a stated limit.
    #[error("{0}")]
    Limit(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    /// The reader of the output has gone, as `head` does.
    #[error("the output is closed")]
    OutputClosed,
    #[error(
        "cannot use a temporary file in {folder}: {0}; set {TEMP_VARIABLE} to a folder with room for the output",
        folder = std::env::temp_dir().display()
    )]
    TemporaryFile(io::Error),
    #[error("{0}")]
    Engine(String),
    /// The engine fails on one game or position, but searches others.
    #[error("{0}")]
    EngineOnInput(String),
    #[error("cannot start the threads: {0}")]
    Threads(String),
    #[error("the run was stopped by a panic: {0}")]
    Panic(String),
    /// Something that should never go wrong has.
    #[error("internal error, which is a bug in chesstool: {0}")]
    Bug(String),
    /// Another error, after words that say where it arose.
    #[error("{context}: {cause}")]
    Context { context: String, cause: Box<Self> },
}

const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

impl Error {
    /// Makes the argument of `map_err` for a failure to read this file.
    pub(crate) fn reading(name: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read {
            name: name.to_string(),
            cause,
        }
    }

    /// Makes the argument of `map_err` for a failure to write this file.
    pub(crate) fn writing(name: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write {
            name: name.to_string(),
            cause,
        }
    }

    /// Makes the argument of `map_err` for an error that starts with its place in this file.
    pub(crate) fn in_file<E: Display>(path: &Path) -> impl FnOnce(E) -> Self {
        move |error| Self::BadFile(format!("{}:{error}", path.display()))
    }

    pub(crate) fn bad_file(cause: impl Display) -> Self {
        Self::BadFile(cause.to_string())
    }

    pub(crate) fn bug(cause: impl Display) -> Self {
        Self::Bug(cause.to_string())
    }

    pub(crate) fn context(self, context: impl Display) -> Self {
        Self::Context {
            context: context.to_string(),
            cause: Box::new(self),
        }
    }
}

/// Returns an [`Error`] of the named kind, with a formatted message.
macro_rules! fail {
    ($kind:ident, $($message:tt)*) => {
        return Err($crate::base::Error::$kind(format!($($message)*)))
    };
}
pub(crate) use fail;

/// Like [`fail`], unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($error:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            $crate::base::fail!($($error)*);
        }
    };
}
pub(crate) use ensure;

/// Does some work, and turns a panic into an error. The caller must give up whatever the work was changing.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let literal = payload.downcast_ref::<&str>().copied();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Error::Panic(literal.or(formatted).unwrap_or("no message").to_owned())
    })
}
