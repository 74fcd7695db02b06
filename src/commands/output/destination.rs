//! A file or stream that a command writes to.

use std::io::Write;
use std::path::Path;

use crate::base::{Error, Result};
use crate::pipeline::{
    Compression, Compressor, Origin, OutputFile, ProtectedFiles, handle_of_file,
};

/// A named file or stream, whose write errors include the name.
pub(crate) struct Destination {
    name: String,
    sink: Writer,
}

enum Writer {
    Stream(Box<dyn Write + Send>),
    File(Compressor<OutputFile>),
}

impl Destination {
    pub(crate) fn stream(name: &str, stream: Box<dyn Write + Send>) -> Self {
        Self {
            name: name.into(),
            sink: Writer::Stream(stream),
        }
    }

    /// Starts a file, compressed if its name says so. Refuses one that is an input, or whose name would
    /// misstate its format.
    pub(crate) fn create(path: &Path, inputs: &[Origin]) -> Result<Self> {
        let name = path.display().to_string();
        if let Some(old) = handle_of_file(path) {
            ProtectedFiles::new(inputs).check(&old, &name)?;
        }
        let compression = Compression::for_name(&name)?;

        let file = OutputFile::create(path)
            .and_then(|file| Compressor::new(file, compression))
            .map_err(Error::writing(&name))?;
        Ok(Self {
            name,
            sink: Writer::File(file),
        })
    }

    /// The regular file that will be made or replaced. `None` for a stream or a device.
    pub(crate) fn target(&self) -> Option<&Path> {
        match &self.sink {
            Writer::File(file) => file.get_ref().target(),
            Writer::Stream(_) => None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Writer::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Writer::File(file) => file.write_all(bytes),
        };
        written.map_err(Error::writing(&self.name))
    }

    /// Completes a file and puts it in place. Until this is called, any old file is untouched.
    pub(crate) fn commit(self) -> Result<()> {
        match self.sink {
            Writer::File(file) => file
                .finish()
                .and_then(OutputFile::commit)
                .map_err(Error::writing(&self.name)),
            Writer::Stream(_) => Ok(()),
        }
    }

    pub(crate) fn temporary_path(&self) -> Option<&Path> {
        match &self.sink {
            Writer::File(file) => file.get_ref().temporary_path(),
            Writer::Stream(_) => None,
        }
    }
}
