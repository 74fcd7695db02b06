//! Any number of output files, written one after another. None appears before all are complete.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::compress::{Compression, Compressor};
use super::output::{Existing, OutputFile, TemporaryFile};
use super::protected::{ProtectedFiles, handle_of_file};
use crate::base::{Error, Result};
use crate::pipeline::input::Origin;

/// Output files of which one is open at a time. Dropping the set without [`FileSet::commit`] leaves none.
pub(crate) struct FileSet {
    compression: Compression,
    protected: ProtectedFiles,
    open: Option<OpenFile>,
    closed: Vec<TemporaryFile>,
    /// The real paths in use. Links can lead two names to one file, and the later would then replace the earlier.
    targets: BTreeSet<PathBuf>,
}

struct OpenFile {
    name: String,
    writer: Compressor<OutputFile>,
}

impl FileSet {
    pub(crate) fn new(compression: Compression, inputs: &[Origin]) -> Self {
        Self {
            compression,
            protected: ProtectedFiles::new(inputs),
            open: None,
            closed: Vec::new(),
            targets: BTreeSet::new(),
        }
    }

    /// Forbids the set to write to a file that another output of the run will make.
    pub(crate) fn reserve(&mut self, target: &Path) {
        self.targets.insert(target.to_owned());
    }

    /// Closes the current file and starts another, creating any folders that it needs.
    pub(crate) fn start(&mut self, name: String) -> Result<()> {
        self.close()?;
        let path = Path::new(&name);
        if let Some(old) = handle_of_file(path) {
            self.protected.check(&old, &name)?;
        }

        let writer = self.create(path).map_err(Error::writing(&name))?;
        self.open = Some(OpenFile { name, writer });
        Ok(())
    }

    fn create(&mut self, path: &Path) -> io::Result<Compressor<OutputFile>> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = OutputFile::create(path)?;
        if let Some(target) = file.target()
            && !self.targets.insert(target.to_owned())
        {
            return Err(io::Error::new(
                io::ErrorKind::AlreadyExists,
                "another output goes to the same file",
            ));
        }
        Compressor::new(file, self.compression)
    }

    /// Appends to the current file.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(OpenFile { name, writer }) = &mut self.open else {
            return Ok(());
        };
        writer.write_all(bytes).map_err(Error::writing(name))
    }

    fn close(&mut self) -> Result<()> {
        if let Some(OpenFile { name, writer }) = self.open.take() {
            let closed = writer.finish().and_then(OutputFile::close);
            self.closed.extend(closed.map_err(Error::writing(&name))?);
        }
        Ok(())
    }

    pub(crate) fn commit(mut self, existing: Existing) -> Result<()> {
        self.close()?;
        for file in &self.closed {
            existing
                .check(file.target())
                .map_err(Error::writing(file.target().display()))?;
        }
        for file in self.closed {
            let target = file.target().to_owned();
            file.commit(existing)
                .map_err(Error::writing(target.display()))?;
        }
        Ok(())
    }
}
