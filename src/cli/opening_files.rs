//! The files that `--openings` names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::openings::OpeningNames;
use crate::pipeline::{Origin, read_text};

pub(super) struct OpeningFiles<'a> {
    named: &'a Path,
    files: Vec<PathBuf>,
}

impl<'a> OpeningFiles<'a> {
    /// A file, or those in a directory: its TSV files if it has any, else its PGN files.
    pub(super) fn find(path: &'a Path) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self {
                named: path,
                files: vec![path.to_owned()],
            });
        }

        let mut files = list(path).with_context(|| format!("cannot read {}", path.display()))?;
        let has_tables = files.iter().any(|file| has_extension(file, "tsv"));
        files.retain(|file| has_extension(file, if has_tables { "tsv" } else { "pgn" }));
        files.sort();
        Ok(Self { named: path, files })
    }

    pub(super) fn read(&self) -> Result<OpeningNames> {
        let mut names = OpeningNames::default();
        for file in &self.files {
            let name = file.display();
            let text = read_text(file).with_context(|| format!("cannot read {name}"))?;
            names
                .read(&text)
                .map_err(|error| anyhow!("{name}:{error}"))?;
        }
        ensure!(
            !names.is_empty(),
            "{} names no openings; expected Lichess TSV files or an eco.pgn",
            self.named.display()
        );
        Ok(names)
    }

    pub(super) fn origins(&self) -> impl Iterator<Item = Origin> {
        self.files.iter().cloned().map(Origin::File)
    }
}

fn list(directory: &Path) -> io::Result<Vec<PathBuf>> {
    directory
        .read_dir()?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
