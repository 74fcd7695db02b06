//! The files that a run reads whole beside its games, each with a limit of size.

use std::io::{self, BufRead, Read};
use std::path::Path;

use super::open::{Opened, Opener, decode_text};
use crate::base::{Error, Result};
use crate::pipeline::input::Origin;
use crate::pipeline::options::ReadOptions;

#[derive(Clone, Copy)]
pub(crate) enum SideFile {
    Configuration,
    /// A table of names, or a list of openings.
    Table,
    Baseline,
    Statistics,
}

impl SideFile {
    fn max_mebibytes(self) -> u64 {
        match self {
            Self::Configuration => 4,
            Self::Table => 64,
            Self::Baseline => 256,
            Self::Statistics => 512,
        }
    }

    /// Fails if a file of this kind cannot have so many bytes.
    pub(crate) fn check_size(self, bytes: usize) -> io::Result<()> {
        let limit = self.max_mebibytes();
        if bytes as u64 > limit << 20 {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                format!("it is larger than the limit of {limit} MiB"),
            ));
        }
        Ok(())
    }

    /// Reads the whole file, or standard input for `-`. It may be compressed or in UTF-16, as a file of games may.
    pub(crate) fn read(self, path: &Path) -> Result<Vec<u8>> {
        let origin = if path.as_os_str() == "-" {
            Origin::StandardInput
        } else {
            Origin::File(path.to_owned())
        };
        self.read_origin(&origin)
            .map_err(Error::reading(path.display()))
    }

    fn read_origin(self, origin: &Origin) -> io::Result<Vec<u8>> {
        let opener = Opener {
            options: &ReadOptions::default(),
            tasks: None,
        };
        let (stored, _) = opener.open(origin)?;
        let Opened::Text { source, .. } = opener.unpack(stored, 0)? else {
            return Err(io::Error::new(
                io::ErrorKind::Unsupported,
                "it is a zip; unpack it first",
            ));
        };
        let mut limited = decode_text(opener.stream(source)).take(self.max_mebibytes() << 20);
        let mut text = Vec::new();
        limited.read_to_end(&mut text)?;
        self.check_size(text.len() + limited.into_inner().fill_buf()?.len())?;
        Ok(text)
    }
}
