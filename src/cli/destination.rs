//! A file or stream that a command writes to, and the checks that keep it from being an input.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::pipeline::{Origin, OutputFile, is_archive_name};

/// Its errors say which it is.
pub(super) struct Destination {
    name: String,
    sink: Sink,
}

enum Sink {
    Stream(Box<dyn Write + Send>),
    File(OutputFile),
}

impl Destination {
    pub(super) fn standard_output(stream: Box<dyn Write + Send>) -> Self {
        Self {
            name: "standard output".into(),
            sink: Sink::Stream(stream),
        }
    }

    /// Refuses a file that is one of the inputs, or whose name would belie what it holds.
    pub(super) fn create(path: &Path, inputs: &[Origin]) -> Result<Self> {
        let name = path.display().to_string();
        if path.is_file()
            && let Ok(output) = Handle::from_path(path)
        {
            ensure_is_no_input(&output, &name, inputs)?;
        }
        ensure!(
            !is_archive_name(&name),
            "{name} is named like an archive, but output is not compressed; choose another name, or pipe to a compressor"
        );

        let file = OutputFile::create(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self {
            name,
            sink: Sink::File(file),
        })
    }

    /// The regular file that it will make or replace.
    pub(super) fn target(&self) -> Option<&Path> {
        match &self.sink {
            Sink::File(file) => file.target(),
            Sink::Stream(_) => None,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = match &mut self.sink {
            Sink::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Sink::File(file) => file.write_all(bytes),
        };
        written.map_err(|error| cannot_write(&self.name, &error))
    }

    /// Until this is called, a file is as it was.
    pub(super) fn commit(self) -> io::Result<()> {
        match self.sink {
            Sink::File(file) => file
                .commit()
                .map_err(|error| cannot_write(&self.name, &error)),
            Sink::Stream(_) => Ok(()),
        }
    }
}

fn cannot_write(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

pub(super) fn ensure_is_no_input(output: &Handle, name: &str, inputs: &[Origin]) -> Result<()> {
    let is_regular_file = output
        .as_file()
        .metadata()
        .is_ok_and(|metadata| metadata.is_file());
    let is_input = is_regular_file
        && inputs
            .iter()
            .any(|input| handle_of(input).as_ref() == Some(output));
    ensure!(
        !is_input,
        "{name} is also an input, and would be destroyed; write somewhere else"
    );
    Ok(())
}

fn handle_of(input: &Origin) -> Option<Handle> {
    match input {
        // Opening a pipe could wait for ever.
        Origin::File(path) if path.is_file() => Handle::from_path(path).ok(),
        Origin::StandardInput => Handle::stdin().ok(),
        _ => None,
    }
}
