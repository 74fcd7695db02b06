//! All that a run writes. Files appear only when the run is over, and only if it went well.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::destination::Destination;
use crate::base::{Error, Result, ensure};
use crate::pipeline::Origin;
use crate::query::Diagnostics;
use crate::report::printable_lines;

/// Why an output replaces no file when [`Diagnostics::has_bad_input`] holds.
pub(super) const BAD_INPUT: &str = "an input held no games or could not be read to its end";

/// The main output of a run, and the files that go with it.
pub(crate) struct Output {
    main: Destination,
    /// Whether a person reads the main output as it is written, on a screen that control characters would act on.
    is_screen: bool,
    /// Other finished files, which are committed along with the main output.
    other_files: Vec<Destination>,
    /// A file that is of no more use once the output is in place.
    obsolete_file: Option<PathBuf>,
    /// Whether the run goes on when the reader of its output has gone.
    outlasts_reader: bool,
    pub(crate) diagnostics: Diagnostics,
}

impl Output {
    /// An output to a stream, which errors call by this name.
    pub(crate) fn new(
        name: &str,
        stream: Box<dyn Write + Send>,
        is_screen: bool,
        diagnostics: &Diagnostics,
    ) -> Self {
        Self {
            main: Destination::stream(name, stream),
            is_screen,
            other_files: Vec::new(),
            obsolete_file: None,
            outlasts_reader: false,
            diagnostics: diagnostics.clone(),
        }
    }

    /// Sends the main output to a file instead. It must not be among `inputs`, which is all that the run reads.
    pub(crate) fn redirect(&mut self, path: &Path, inputs: &[Origin]) -> Result<()> {
        self.main = Destination::create(path, inputs)?;
        self.is_screen = false;
        Ok(())
    }

    /// Opens a file that `flag` names besides the main output.
    pub(crate) fn open_other(
        &self,
        flag: &str,
        path: &Path,
        inputs: &[Origin],
    ) -> Result<Destination> {
        ensure!(path.as_os_str() != "-", Usage, "{flag} needs a file");
        let file = Destination::create(path, inputs)?;
        ensure!(
            file.target().is_none() || file.target() != self.main.target(),
            Usage,
            "--output and {flag} name the same file"
        );
        Ok(file)
    }

    /// Gives up a main output that would be a new file. Returns its name if it is one.
    pub(crate) fn abandon_new_file(&mut self) -> Option<String> {
        self.main.target().filter(|target| !target.exists())?;
        let name = self.main.name().to_owned();
        self.main = Destination::stream(&name, Box::new(io::sink()));
        Some(name)
    }

    pub(crate) fn commit_at_end(&mut self, file: Destination) {
        self.other_files.push(file);
    }

    pub(crate) fn remove_after_commit(&mut self, path: PathBuf) {
        self.obsolete_file = Some(path);
    }

    /// Lets the run go on to its end when its output is closed, as by `head`.
    pub(crate) fn outlast_reader(&mut self) {
        self.outlasts_reader = true;
    }

    pub(crate) fn main(&self) -> &Destination {
        &self.main
    }

    pub(crate) fn is_screen(&self) -> bool {
        self.is_screen
    }

    /// Writes text in which any control characters from the input are escaped already.
    pub(crate) fn print(&mut self, text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
        self.write(text.as_ref())
    }

    /// Writes bytes from the input exactly, except that control characters are escaped on a screen.
    pub(crate) fn print_data(&mut self, bytes: &[u8]) -> Result<()> {
        if self.is_screen {
            return self.print(&printable_lines(&String::from_utf8_lossy(bytes)));
        }
        self.write(bytes)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        match self.main.write(bytes) {
            Err(Error::Write { cause, .. }) if cause.kind() == io::ErrorKind::BrokenPipe => {
                if self.outlasts_reader {
                    Ok(())
                } else {
                    Err(Error::OutputClosed)
                }
            }
            outcome => outcome,
        }
    }

    /// Puts the files in place, unless a part of the run has failed. Without this call, none appears.
    pub(crate) fn commit(self) {
        let mut are_all_in_place = true;
        for file in self.other_files.into_iter().chain([self.main]) {
            are_all_in_place &= commit_file(file, &self.diagnostics);
        }
        if let Some(path) = self.obsolete_file.filter(|_| are_all_in_place) {
            std::fs::remove_file(path).ok();
        }
    }
}

/// Puts a file in place unless the run went wrong, and says whether it did.
fn commit_file(file: Destination, diagnostics: &Diagnostics) -> bool {
    let name = file.name();
    if diagnostics.has_failed() {
        if file.target().is_some() {
            diagnostics.note(&format!("did not write {name}, as it would not be whole"));
        }
    } else if diagnostics.has_bad_input() && file.target().is_some_and(Path::exists) {
        diagnostics.found_errors();
        diagnostics.note(&format!("left {name} as it was: {BAD_INPUT}"));
    } else if let Err(error) = file.commit() {
        diagnostics.fail(&error.to_string());
    } else {
        return true;
    }
    false
}
