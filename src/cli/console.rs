//! The output, standard error and the exit code.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::process::ExitCode;

use anstream::AutoStream;
use anyhow::Result;
use clap::ColorChoice;
use same_file::Handle;

use super::destination::Destination;
use super::global_args::{Global, OutputArgs};
use crate::games::BatchOutput;
use crate::lint::Severity;
use crate::names::Named;
use crate::pipeline::{Input, Origin, Progress, ProtectedFiles};
use crate::report::{Palette, printable, printable_lines};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    InputHasErrors = 1,
    Failure = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

pub(super) struct Console {
    out: Destination,
    out_is_terminal: bool,
    /// Other files that are complete, and appear along with the output.
    other_files: Vec<Destination>,
    /// For the output.
    pub(super) palette: Palette,
    /// For standard error.
    pub(super) error_palette: Palette,
    pub(super) is_quiet: bool,
    pub(super) threads: NonZero<usize>,
    color: ColorChoice,
    progress: Progress,
    exit: Exit,
}

impl Console {
    pub(super) fn new(global: &Global) -> Self {
        let palette = palette_for(global.color, AutoStream::choice(&io::stdout()));
        let out_is_terminal = io::stdout().is_terminal();
        // The wrapper is for consoles that need their colours translated. It must never strip what is data.
        let stream: Box<dyn Write + Send> = if palette.has_color && out_is_terminal {
            Box::new(AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };

        Self {
            out: Destination::standard_output(stream),
            out_is_terminal,
            other_files: Vec::new(),
            palette,
            error_palette: palette_for(global.color, AutoStream::choice(&io::stderr())),
            is_quiet: global.quiet,
            threads: global.threads(),
            color: global.color,
            progress: Progress::default(),
            exit: Exit::Success,
        }
    }

    /// Sends the output where the arguments say, once all that the run reads is known.
    pub(super) fn open(&mut self, args: &OutputArgs, inputs: &[Origin]) -> Result<()> {
        if let Some(path) = args.file() {
            self.out = Destination::create(path, inputs)?;
            self.out_is_terminal = false;
            self.palette.has_color = self.color == ColorChoice::Always;
        }
        Ok(())
    }

    /// For the commands whose format does not follow the name of the output, since scripts rely on that.
    pub(super) fn note_if_misnamed<F: Named>(&self, output: &OutputArgs, format: F) {
        let written = format.name();
        if let Some(named) = output.extension()
            && F::from_name(&named).is_some()
            && named != written
            && !self.is_quiet
        {
            self.note(&format!(
                "note: the output is named .{named} but written as {written}; for {named}, give --format {named}\n"
            ));
        }
    }

    /// Whether the output goes to the same file as another destination.
    pub(super) fn writes_to(&self, other: &Destination) -> bool {
        other.target().is_some() && other.target() == self.out.target()
    }

    pub(super) fn commit_at_end(&mut self, file: Destination) {
        self.other_files.push(file);
    }

    /// For commands that copy games: appending them to their own input would never end.
    pub(super) fn refuse_to_append_to(inputs: &[Origin]) -> Result<()> {
        if let Ok(output) = Handle::stdout()
            && output.as_file().metadata().is_ok_and(|file| file.is_file())
        {
            ProtectedFiles::new(inputs).check(&output, "standard output")?;
        }
        Ok(())
    }

    pub(super) fn prints_to_terminal(&self) -> bool {
        self.out_is_terminal
    }

    /// Whether someone is watching who has not asked for quiet.
    pub(super) fn is_watched(&self) -> bool {
        !self.is_quiet && io::stderr().is_terminal()
    }

    /// A progress bar, if anyone would see it.
    pub(super) fn show_progress(&mut self, make_bar: impl FnOnce() -> Progress) -> Progress {
        if self.is_watched() {
            self.progress = make_bar();
        }
        self.progress.clone()
    }

    /// A bar for reading these inputs.
    pub(super) fn progress_through(&mut self, origins: &[Origin]) -> Progress {
        self.show_progress(|| Progress::of_bytes(origins.iter().map(Origin::size).sum()))
    }

    /// Prints text that has been made safe.
    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.print_safe_bytes(text.as_bytes())
    }

    pub(super) fn print_safe_bytes(&mut self, text: &[u8]) -> io::Result<()> {
        if text.is_empty() {
            Ok(())
        } else if self.out_is_terminal {
            self.progress.suspend(|| self.out.write(text))
        } else {
            self.out.write(text)
        }
    }

    /// Prints bytes from the input exactly, except to a terminal, on which they could act.
    pub(super) fn print_data(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            Ok(())
        } else if self.out_is_terminal {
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
        let label = self.error_palette.severity(Severity::Error, "error");
        self.note(&format!("{label}: {}\n", printable(message)));
    }

    /// Says so if a batch's input could not be read.
    pub(super) fn report_failure<T>(&mut self, batch: &BatchOutput<T>) {
        self.report_unread(&batch.input, batch.failure.as_deref());
    }

    pub(super) fn report_unread(&mut self, input: &Input, failure: Option<&str>) {
        if let Some(why) = failure {
            self.fail(&format!("cannot read {}: {why}", input.name));
        }
    }

    pub(super) fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(super) fn exit(&self) -> Exit {
        self.exit
    }

    /// Reports the error that ended the run, if any. Files appear only if no part of the run failed.
    pub(super) fn finish(mut self, outcome: Result<()>) -> Exit {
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
        for file in files {
            self.commit(file);
        }
        self.exit
    }

    fn commit(&mut self, file: Destination) {
        if self.exit == Exit::Failure {
            if file.target().is_some() {
                self.note(&format!(
                    "did not write {}, as it would not be whole\n",
                    printable(file.name())
                ));
            }
        } else if let Err(error) = file.commit() {
            self.fail(&error.to_string());
        }
    }
}

fn palette_for(asked: ColorChoice, detected: anstream::ColorChoice) -> Palette {
    let has_color = match asked {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => detected != anstream::ColorChoice::Never,
    };
    Palette { has_color }
}

/// A reader that has gone away, as `head` does, is no error.
fn is_harmless(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
