//! Standard output, standard error and the exit code.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::args::{Global, OutputArgs};
use crate::judge::Severity;
use crate::pipeline::{Origin, Progress, is_archive_name};
use crate::report::{Palette, printable, printable_lines};

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Success,
    InputHasErrors,
    Failure,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Ends a run that has all it needs.
#[derive(Debug, thiserror::Error)]
#[error("nothing more is wanted")]
pub(super) struct Enough;

/// A file or stream that is written to, whose errors say which it is.
pub(super) struct Destination {
    name: String,
    writer: Box<dyn Write + Send>,
}

impl Destination {
    pub(super) fn create(path: &Path, inputs: &[Origin]) -> Result<Self> {
        Self::check(path, inputs)?;
        let name = path.display().to_string();
        Ok(Self {
            writer: Box::new(File::create(path).with_context(|| format!("cannot write {name}"))?),
            name,
        })
    }

    /// Refuses a file that is one of the inputs, or whose name would belie what it holds.
    pub(super) fn check(path: &Path, inputs: &[Origin]) -> Result<()> {
        let name = path.display().to_string();
        if path.is_file() {
            ensure_no_input_is(Handle::from_path(path), &name, inputs)?;
        }
        ensure!(
            !is_archive_name(&name),
            "{name} is named like an archive, but output is not compressed; choose another name, or pipe to a compressor"
        );
        Ok(())
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self
            .writer
            .write_all(bytes)
            .and_then(|()| self.writer.flush());
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }
}

fn ensure_no_input_is(output: io::Result<Handle>, name: &str, inputs: &[Origin]) -> Result<()> {
    let Some(output) = output
        .ok()
        .filter(|output| output.as_file().metadata().is_ok_and(|file| file.is_file()))
    else {
        return Ok(());
    };
    let is_output = |input: &Origin| match input {
        Origin::File(path) => {
            path.is_file() && Handle::from_path(path).is_ok_and(|input| input == output)
        }
        Origin::StandardInput => Handle::stdin().is_ok_and(|input| input == output),
        _ => false,
    };
    ensure!(
        !inputs.iter().any(is_output),
        "{name} is also an input, and would be destroyed; write somewhere else"
    );
    Ok(())
}

pub(super) struct Console {
    out: Destination,
    out_is_terminal: bool,
    /// For the output.
    pub(super) palette: Palette,
    /// For standard error.
    pub(super) error_palette: Palette,
    pub(super) is_quiet: bool,
    color: clap::ColorChoice,
    progress: Progress,
    exit: Exit,
}

impl Console {
    pub(super) fn new(global: &Global) -> Self {
        let palette = |detected: ColorChoice| match global.color {
            clap::ColorChoice::Auto => Palette {
                has_color: detected != ColorChoice::Never,
            },
            chosen => Palette {
                has_color: chosen == clap::ColorChoice::Always,
            },
        };
        let (palette, error_palette) = (
            palette(AutoStream::choice(&io::stdout())),
            palette(AutoStream::choice(&io::stderr())),
        );
        // The wrapper is there for consoles that need their colours translated. It must never strip what is data.
        let writer: Box<dyn Write + Send> = match palette.has_color && io::stdout().is_terminal() {
            true => Box::new(AutoStream::always(io::stdout())),
            false => Box::new(io::stdout()),
        };
        Self {
            out: Destination {
                name: "standard output".into(),
                writer,
            },
            out_is_terminal: io::stdout().is_terminal(),
            palette,
            error_palette,
            is_quiet: global.quiet,
            color: global.color,
            progress: Progress::default(),
            exit: Exit::Success,
        }
    }

    /// Sends the output where the arguments say, once the inputs are known.
    pub(super) fn open(&mut self, args: &OutputArgs, inputs: &[Origin]) -> Result<()> {
        let Some(path) = args.output.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(());
        };
        // A mistyped input must not cost the output that is already there.
        if let [Origin::File(first), ..] = inputs
            && inputs
                .iter()
                .all(|input| input.path().is_some_and(|path| !path.exists()))
        {
            first
                .metadata()
                .with_context(|| format!("cannot read {}", first.display()))?;
        }
        (self.out, self.out_is_terminal) = (Destination::create(path, inputs)?, false);
        self.palette.has_color = self.color == clap::ColorChoice::Always;
        Ok(())
    }

    /// For commands that copy games: appending them to their own input would never end.
    pub(super) fn refuse_to_append_to(inputs: &[Origin]) -> Result<()> {
        ensure_no_input_is(Handle::stdout(), "standard output", inputs)
    }

    /// Whether someone is watching who has not asked for quiet.
    pub(super) fn is_watched(&self) -> bool {
        !self.is_quiet && io::stderr().is_terminal()
    }

    /// A progress bar, if anyone would see it.
    pub(super) fn progress(&mut self, make: impl FnOnce() -> Progress) -> Progress {
        self.progress = if self.is_watched() {
            make()
        } else {
            Progress::default()
        };
        self.progress.clone()
    }

    /// Prints text that has been made safe.
    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        match (text.is_empty(), self.out_is_terminal) {
            (true, _) => Ok(()),
            (_, true) => self.progress.suspend(|| self.out.write(text.as_bytes())),
            (_, false) => self.out.write(text.as_bytes()),
        }
    }

    /// Prints bytes from the input exactly, except to a terminal, on which they could act.
    pub(super) fn print_data(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.out_is_terminal {
            self.print(&printable_lines(&String::from_utf8_lossy(bytes)))
        } else {
            self.out.write(bytes)
        }
    }

    /// Prints safe text to standard error. If that fails, there is nowhere to say so.
    pub(super) fn note(&self, text: &str) {
        if !text.is_empty() {
            self.progress
                .suspend(|| AutoStream::always(io::stderr()).write_all(text.as_bytes()))
                .ok();
        }
    }

    /// Says that part of the run has failed. The rest may go on.
    pub(super) fn fail(&mut self, message: &str) {
        self.raise(Exit::Failure);
        self.note(&format!(
            "{}: {}\n",
            self.error_palette.severity(Severity::Error, "error"),
            printable(message)
        ));
    }

    /// Reports the error that ended the run. A reader that has gone away, as `head` does, is no error.
    pub(super) fn report(&mut self, error: &anyhow::Error) {
        self.progress.finish();
        let is_harmless = |error: &io::Error| {
            error.kind() == io::ErrorKind::BrokenPipe
                || error.get_ref().is_some_and(|inner| inner.is::<Enough>())
        };
        if !error.downcast_ref().is_some_and(is_harmless) {
            self.fail(&format!("{error:#}"));
        }
    }

    pub(super) fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(super) fn exit(&self) -> Exit {
        self.exit
    }
}
