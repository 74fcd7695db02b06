//! A file or stream that a command writes to.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::pipeline::{
    Compression, Compressor, Origin, OutputFile, ProtectedFiles, cannot_write, handle_of_file,
};

/// Its errors say which it is.
pub(crate) struct Destination {
    name: String,
    sink: Sink,
}

enum Sink {
    Stream(Box<dyn Write + Send>),
    File(Compressor<OutputFile>),
}

impl Destination {
    pub(crate) fn standard_output(stream: Box<dyn Write + Send>) -> Self {
        Self {
            name: "standard output".into(),
            sink: Sink::Stream(stream),
        }
    }

    /// Refuses a file that is one of the inputs, or whose name would belie what it holds. The name
    /// says whether it is compressed.
    pub(crate) fn create(path: &Path, inputs: &[Origin]) -> Result<Self> {
        let name = path.display().to_string();
        if let Some(old) = handle_of_file(path) {
            ProtectedFiles::new(inputs).check(&old, &name)?;
        }
        let compression = Compression::for_name(&name)?;

        let file = OutputFile::create(path)
            .and_then(|file| Compressor::new(file, compression))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(Self {
            name,
            sink: Sink::File(file),
        })
    }

    /// The regular file that it will make or replace.
    pub(crate) fn target(&self) -> Option<&Path> {
        match &self.sink {
            Sink::File(file) => file.get_ref().target(),
            Sink::Stream(_) => None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = match &mut self.sink {
            Sink::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Sink::File(file) => file.write_all(bytes),
        };
        written.map_err(|error| cannot_write(&self.name, &error))
    }

    /// Until this is called, a file is as it was.
    pub(crate) fn commit(self) -> io::Result<()> {
        match self.sink {
            Sink::File(file) => file
                .finish()
                .and_then(OutputFile::commit)
                .map_err(|error| cannot_write(&self.name, &error)),
            Sink::Stream(_) => Ok(()),
        }
    }
}
