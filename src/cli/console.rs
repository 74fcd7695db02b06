//! The terminal: standard output, standard error and the exit code. Only this file writes to those streams.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use anstream::AutoStream;
use anyhow::Result;
use same_file::Handle;

use super::progress_bar::ProgressBar;
use crate::base::{Error, lock};
use crate::commands::output::Output;
use crate::lint::Severity;
use crate::pipeline::{Meter, Origin, Progress, ProtectedFiles, Work};
use crate::query::{Diagnostics, Job, Message, Query, Reporter, RunStatus};
use crate::report::{Palette, printable};

const STANDARD_OUTPUT: &str = "standard output";

pub(crate) fn exit_code(status: RunStatus) -> ExitCode {
    ExitCode::from(match status {
        RunStatus::Clean => 0,
        RunStatus::InputHasErrors => 1,
        RunStatus::Failed => 2,
    })
}

/// Where a command writes.
pub(crate) struct Console {
    pub(crate) out: Output,
    pub(crate) errors: Arc<StandardError>,
    /// The colours for the output.
    pub(crate) palette: Palette,
    /// The number of threads that was asked for, or 0.
    pub(crate) threads: usize,
    forces_color: bool,
}

impl Console {
    /// A console on the standard streams. If `color` is `None`, colour is used only on a terminal.
    pub(crate) fn new(color: Option<bool>, is_quiet: bool, threads: usize) -> Self {
        let errors = Arc::new(StandardError {
            palette: palette_for(color, AutoStream::choice(&io::stderr())),
            is_quiet,
            bar: Mutex::default(),
        });
        let is_terminal = io::stdout().is_terminal();
        let stream: Box<dyn Write + Send> = if is_terminal {
            Box::new(Terminal(Arc::clone(&errors)))
        } else {
            Box::new(io::stdout())
        };
        let diagnostics = Diagnostics::new(errors.clone());
        Self {
            out: Output::new(STANDARD_OUTPUT, stream, is_terminal, &diagnostics),
            errors,
            palette: palette_for(color, AutoStream::choice(&io::stdout())),
            threads,
            forces_color: color == Some(true),
        }
    }

    /// Makes a job that has the console's threads, and reports to it.
    pub(crate) fn job(&self, query: &Query) -> Result<Job> {
        let query = Query {
            threads: self.threads,
            ..query.clone()
        };
        Ok(Job::new(&query, &self.out.diagnostics)?)
    }

    /// Sends the output to `file`, if there is one. It must not be among `inputs`, which is all that the run reads.
    pub(crate) fn open(&mut self, file: Option<&Path>, inputs: &[Origin]) -> Result<()> {
        let Some(path) = file else {
            return refuse_to_append_to(inputs);
        };
        self.palette.has_color = self.forces_color;
        Ok(self.out.redirect(path, inputs)?)
    }

    /// Prints a line of advice to standard error, unless `--quiet` was given.
    pub(crate) fn advise(&self, line: &str) {
        self.out.diagnostics.advise(line);
    }

    /// Reports the error that ended the run, or else puts its files in place.
    pub(crate) fn finish(self, outcome: Result<()>) -> ExitCode {
        let diagnostics = self.out.diagnostics.clone();
        self.errors.replace_bar(None);
        match outcome {
            // A reader that has gone away, as `head` does, is no failure.
            Err(error) if !matches!(error.downcast_ref(), Some(Error::OutputClosed)) => {
                diagnostics.fail(&format!("{error:#}"));
            }
            _ => self.out.commit(),
        }
        exit_code(diagnostics.status())
    }
}

/// Shows the messages and the progress of a run.
pub(crate) struct StandardError {
    pub(crate) palette: Palette,
    pub(crate) is_quiet: bool,
    bar: Mutex<Option<Arc<ProgressBar>>>,
}

impl StandardError {
    /// Whether it is a terminal and `--quiet` was not given.
    pub(crate) fn is_watched(&self) -> bool {
        !self.is_quiet && io::stderr().is_terminal()
    }

    /// Prints text that is already escaped. If that fails, there is nowhere to say so.
    pub(crate) fn print(&self, text: &str) {
        self.without_bar(|| AutoStream::always(io::stderr()).write_all(text.as_bytes()))
            .ok();
    }

    fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*lock(&self.bar) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn replace_bar(&self, new: Option<Arc<ProgressBar>>) {
        if let Some(old) = std::mem::replace(&mut *lock(&self.bar), new) {
            old.finish();
        }
    }
}

impl Reporter for StandardError {
    fn report(&self, message: Message<'_>) {
        match message {
            Message::Findings(lines) => self.print(lines),
            Message::Advice(_) if self.is_quiet => {}
            Message::Note(line) | Message::Advice(line) => {
                self.print(&format!("{}\n", printable(line)));
            }
            Message::Failure(why) => {
                let label = self.palette.severity(Severity::Error, "error");
                self.print(&format!("{label}: {}\n", printable(why)));
            }
        }
    }

    fn has_color(&self) -> bool {
        self.palette.has_color
    }

    fn start_progress(&self, work: &dyn Fn() -> Work) -> Progress {
        if !self.is_watched() {
            return Progress::default();
        }
        let bar = Arc::new(ProgressBar::new(work()));
        self.replace_bar(Some(Arc::clone(&bar)));
        Progress(Some(bar))
    }
}

/// Standard output on a terminal, which it shares with the progress bar. Some consoles need their colours translated.
struct Terminal(Arc<StandardError>);

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stream = AutoStream::always(io::stdout());
        self.0
            .without_bar(|| stream.write_all(bytes).and_then(|()| stream.flush()))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn palette_for(asked: Option<bool>, detected: anstream::ColorChoice) -> Palette {
    Palette {
        has_color: asked.unwrap_or(detected != anstream::ColorChoice::Never),
    }
}

/// Fails if standard output is one of the inputs: a command that appends games to its input would never end.
fn refuse_to_append_to(inputs: &[Origin]) -> Result<()> {
    if let Ok(output) = Handle::stdout()
        && output.as_file().metadata().is_ok_and(|file| file.is_file())
    {
        ProtectedFiles::new(inputs).check(&output, STANDARD_OUTPUT)?;
    }
    Ok(())
}

/// Whether standard input has bytes ready to read. A pipe that is merely open has none.
#[cfg(unix)]
pub(crate) fn has_waiting_input() -> bool {
    let stdin = io::stdin();
    !stdin.is_terminal() && rustix::io::ioctl_fionread(stdin).is_ok_and(|bytes| bytes > 0)
}

/// Whether standard input is redirected. On these systems an idle pipe cannot be told from a full one.
#[cfg(not(unix))]
pub(crate) fn has_waiting_input() -> bool {
    !io::stdin().is_terminal()
}
