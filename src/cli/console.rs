//! The output, standard error and the exit code. Only this module touches the standard streams for writing.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::AutoStream;
use anyhow::{Result, ensure};
use same_file::Handle;

use crate::commands::Notes;
use crate::commands::output::Destination;
use crate::lint::Severity;
use crate::pipeline::{Origin, Progress, ProtectedFiles};
use crate::report::{Palette, printable, printable_lines};

/// Why an output replaces no file when [`Console::has_bad_input`] is set.
pub(crate) const BAD_INPUT: &str = "an input held no games or could not be read to its end";

/// The exit code, ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Success = 0,
    InputHasErrors = 1,
    Failure = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Where a command writes, and its exit code so far.
pub(crate) struct Console {
    out: Destination,
    out_is_terminal: bool,
    /// Other finished files, which are committed along with the output.
    other_files: Vec<Destination>,
    /// A file that is of no more use once the output is in place.
    obsolete_file: Option<PathBuf>,
    /// The colours for the output.
    pub(crate) palette: Palette,
    /// The colours for standard error.
    pub(crate) error_palette: Palette,
    pub(crate) is_quiet: bool,
    pub(crate) threads: NonZero<usize>,
    forces_color: bool,
    progress: Progress,
    exit: Exit,
    /// Whether an input held no games or was damaged, so that the output must replace no file.
    pub(crate) has_bad_input: bool,
    /// Whether the run goes on when the reader of its output has gone.
    outlasts_reader: bool,
}

impl Console {
    /// A console on the standard streams. If `color` is `None`, colour is used only on a terminal.
    pub(crate) fn new(color: Option<bool>, is_quiet: bool, threads: NonZero<usize>) -> Self {
        let palette = palette_for(color, AutoStream::choice(&io::stdout()));
        let out_is_terminal = io::stdout().is_terminal();
        // The wrapper is only for consoles that need their colours translated, since it must never strip data.
        let stream: Box<dyn Write + Send> = if palette.has_color && out_is_terminal {
            Box::new(AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };

        Self {
            out: Destination::standard_output(stream),
            out_is_terminal,
            other_files: Vec::new(),
            obsolete_file: None,
            palette,
            error_palette: palette_for(color, AutoStream::choice(&io::stderr())),
            is_quiet,
            threads,
            forces_color: color == Some(true),
            progress: Progress::default(),
            exit: Exit::Success,
            has_bad_input: false,
            outlasts_reader: false,
        }
    }

    /// Sends the output to `file`, if there is one. It must not be among `inputs`, which is all that the run reads.
    pub(crate) fn open(&mut self, file: Option<&Path>, inputs: &[Origin]) -> Result<()> {
        let Some(path) = file else {
            return refuse_to_append_to(inputs);
        };
        self.out = Destination::create(path, inputs)?;
        self.out_is_terminal = false;
        self.palette.has_color = self.forces_color;
        Ok(())
    }

    /// Prints a line of advice to standard error, unless `--quiet` was given.
    pub(crate) fn advise(&self, line: &str) {
        if !self.is_quiet {
            self.note(&format!("{}\n", printable(line)));
        }
    }

    /// Opens a file that `flag` names besides the output.
    pub(crate) fn open_other(
        &self,
        flag: &str,
        path: &Path,
        inputs: &[Origin],
    ) -> Result<Destination> {
        ensure!(path.as_os_str() != "-", "{flag} needs a file");
        let file = Destination::create(path, inputs)?;
        ensure!(
            file.target().is_none() || file.target() != self.out.target(),
            "--output and {flag} name the same file"
        );
        Ok(file)
    }

    pub(crate) fn commit_at_end(&mut self, file: Destination) {
        self.other_files.push(file);
    }

    pub(crate) fn remove_after_commit(&mut self, path: PathBuf) {
        self.obsolete_file = Some(path);
    }

    pub(crate) fn output(&self) -> &Destination {
        &self.out
    }

    pub(crate) fn prints_to_terminal(&self) -> bool {
        self.out_is_terminal
    }

    /// Whether standard error is a terminal and `--quiet` was not given.
    pub(crate) fn is_watched(&self) -> bool {
        !self.is_quiet && io::stderr().is_terminal()
    }

    /// Starts a progress bar if anyone would see it, and otherwise returns one that shows nothing.
    pub(crate) fn show_progress(&mut self, make_bar: impl FnOnce() -> Progress) -> Progress {
        if self.is_watched() {
            self.progress = make_bar();
        }
        self.progress.clone()
    }

    /// Starts a progress bar for reading these inputs.
    pub(crate) fn progress_through(&mut self, origins: &[Origin]) -> Progress {
        self.show_progress(|| Progress::of_bytes(origins.iter().map(Origin::size).sum()))
    }

    /// Prints text to the output. Any control characters from the input must already be escaped.
    pub(crate) fn print(&mut self, text: &str) -> io::Result<()> {
        self.print_safe_bytes(text.as_bytes())
    }

    pub(crate) fn print_safe_bytes(&mut self, text: &[u8]) -> io::Result<()> {
        if text.is_empty() {
            Ok(())
        } else if self.out_is_terminal {
            self.progress.clone().suspend(|| self.write(text))
        } else {
            self.write(text)
        }
    }

    /// Prints bytes from the input exactly, except that control characters are escaped on a terminal.
    pub(crate) fn print_data(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            Ok(())
        } else if self.out_is_terminal {
            self.print(&printable_lines(&String::from_utf8_lossy(bytes)))
        } else {
            self.write(bytes)
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.out.write(bytes) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.outlasts_reader => {
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Lets the run go on to its end when its output is closed, as by `head`.
    pub(crate) fn outlast_reader(&mut self) {
        self.outlasts_reader = true;
    }

    /// Prints text that is already escaped to standard error. If that fails, there is nowhere to say so.
    pub(crate) fn note(&self, text: &str) {
        if !text.is_empty() {
            self.progress
                .suspend(|| AutoStream::always(io::stderr()).write_all(text.as_bytes()))
                .ok();
        }
    }

    /// Reports that part of the run has failed, and sets the exit code. The rest may go on.
    pub(crate) fn fail(&mut self, message: &str) {
        self.raise(Exit::Failure);
        let label = self.error_palette.severity(Severity::Error, "error");
        self.note(&format!("{label}: {}\n", printable(message)));
    }

    /// Prints the notes of a batch, and lets them decide the exit code.
    pub(crate) fn print_notes(&mut self, notes: &Notes) {
        if notes.has_errors {
            self.raise(Exit::InputHasErrors);
        }
        self.note(&notes.text);
    }

    pub(crate) fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(crate) fn exit(&self) -> Exit {
        self.exit
    }

    /// Reports the error that ended the run, if any. Files appear only if no part of the run failed.
    pub(crate) fn finish(mut self, outcome: Result<()>) -> Exit {
        self.progress.finish();
        if let Err(error) = outcome
            && !is_harmless(&error)
        {
            self.fail(&format!("{error:#}"));
            return self.exit;
        }

        let closed = Destination::standard_output(Box::new(io::sink()));
        let mut files = std::mem::take(&mut self.other_files);
        files.push(std::mem::replace(&mut self.out, closed));
        let mut are_all_in_place = true;
        for file in files {
            are_all_in_place &= self.commit(file);
        }
        if let Some(path) = self.obsolete_file.filter(|_| are_all_in_place) {
            std::fs::remove_file(path).ok();
        }
        self.exit
    }

    /// Puts a file in place unless the run went wrong, and says whether it did.
    fn commit(&mut self, file: Destination) -> bool {
        if self.exit == Exit::Failure {
            if file.target().is_some() {
                self.note(&format!(
                    "did not write {}, as it would not be whole\n",
                    printable(file.name())
                ));
            }
        } else if self.has_bad_input && file.target().is_some_and(Path::exists) {
            self.raise(Exit::InputHasErrors);
            self.note(&format!(
                "left {} as it was: {BAD_INPUT}\n",
                printable(file.name())
            ));
        } else if let Err(error) = file.commit() {
            self.fail(&error.to_string());
        } else {
            return true;
        }
        false
    }
}

fn palette_for(asked: Option<bool>, detected: anstream::ColorChoice) -> Palette {
    Palette {
        has_color: asked.unwrap_or(detected != anstream::ColorChoice::Never),
    }
}

/// Whether the error is a closed pipe. A reader that has gone away, as `head` does, is no failure.
fn is_harmless(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Fails if standard output is one of the inputs: a command that appends games to its input would never end.
fn refuse_to_append_to(inputs: &[Origin]) -> Result<()> {
    if let Ok(output) = Handle::stdout()
        && output.as_file().metadata().is_ok_and(|file| file.is_file())
    {
        ProtectedFiles::new(inputs).check(&output, "standard output")?;
    }
    Ok(())
}
