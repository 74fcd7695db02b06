//! What a command is to read, and which games it is to work on.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::config::Settings;
use crate::edit::NameTable;
use crate::games::PassOptions;
use crate::openings::OpeningNames;
use crate::pipeline::{Input, Origin, plain_extension, read_side_file};

/// The inputs and settings of one run.
#[derive(Default)]
pub(crate) struct Job {
    pub(crate) origins: Vec<Origin>,
    pub(crate) settings: Settings,
    pub(crate) options: PassOptions,
    /// The number of chosen games after which the run stops.
    pub(crate) limit: Option<NonZero<u64>>,
    /// The other files that the run reads, such as its configuration.
    pub(crate) side_files: Vec<PathBuf>,
    /// The list of opening names that the configuration points to.
    pub(crate) openings: Option<PathBuf>,
    /// The requested features that do not apply to variants, named as the user would type them.
    pub(crate) chess_only: Vec<String>,
}

impl Job {
    /// Whether this is the only input. A member of a zip is not, since more may follow it.
    pub(super) fn has_only(&self, input: &Input) -> bool {
        matches!(&self.origins[..], [only] if only.name() == input.name)
    }

    /// Everything that the run reads, and so must not write to.
    pub(crate) fn inputs(&self) -> Vec<Origin> {
        let mut files = self.side_files.clone();
        // A list that cannot be found is an error only for a run that needs it.
        if let Some(Ok(openings)) = self.openings.as_deref().map(opening_files) {
            files.extend(openings);
        }
        self.origins
            .iter()
            .cloned()
            .chain(files.into_iter().map(Origin::File))
            .collect()
    }

    /// Reads the names of openings from `path`, or else from the list that the configuration points to.
    pub(crate) fn read_openings(&mut self, path: Option<&Path>) -> Result<Option<OpeningNames>> {
        let Some(path) = path.or(self.openings.as_deref()) else {
            return Ok(None);
        };
        let mut names = OpeningNames::default();
        for file in opening_files(path)? {
            names
                .read(&read_side_file(&file)?)
                .map_err(|error| anyhow!("{}:{error}", file.display()))?;
            self.side_files.push(file);
        }
        ensure!(
            !names.is_empty(),
            "{} names no openings; expected Lichess TSV files or an eco.pgn",
            path.display()
        );
        Ok(Some(names))
    }

    /// Reads a table of players' names.
    pub(crate) fn read_names(&mut self, path: &Path) -> Result<NameTable> {
        self.side_files.push(path.to_owned());
        NameTable::read(&read_side_file(path)?)
            .map_err(|error| anyhow!("{}:{error}", path.display()))
    }
}

/// The files of an opening list: the path itself, or a directory's TSV files if it has any, else its PGN files.
fn opening_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = list(path).with_context(|| format!("cannot read {}", path.display()))?;
    let has_tables = files.iter().any(|file| has_extension(file, "tsv"));
    files.retain(|file| has_extension(file, if has_tables { "tsv" } else { "pgn" }));
    files.sort();
    Ok(files)
}

fn list(directory: &Path) -> io::Result<Vec<PathBuf>> {
    directory
        .read_dir()?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn has_extension(file: &Path, extension: &str) -> bool {
    plain_extension(&file.to_string_lossy()).is_some_and(|own| own == extension)
}
