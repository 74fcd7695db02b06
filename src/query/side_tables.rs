//! Reads the tables that a job needs beside its games: the names of openings, and the new names of players.

use std::io;
use std::path::{Path, PathBuf};

use super::game_list::GameList;
use super::job::Job;
use crate::base::{Error, Result, ensure, fail};
use crate::edit::Loss;
use crate::openings::{BUILTIN_LIST, OpeningList, OpeningNames};
use crate::pgn::{CodePage, NameTable};
use crate::pipeline::{EncodingDoubt, Origin, SideFile, plain_extension};

impl Job {
    /// Everything that the run reads, and so must not write to.
    pub(crate) fn inputs(&self) -> Vec<Origin> {
        let mut files = self.side_files.clone();
        // A list that cannot be found is an error only for a run that needs it.
        if let Some(Ok(openings)) = self.openings.as_deref().map(opening_files) {
            files.extend(openings);
        }
        let mut inputs = self.origins.clone();
        inputs.extend(files.into_iter().map(Origin::File));
        inputs
    }

    /// Reads the names of openings from the list that the query or the configuration points to.
    pub(crate) fn read_openings(&self) -> Result<Option<OpeningNames>> {
        let Some(path) = &self.openings else {
            return Ok(None);
        };
        if path.as_os_str() == BUILTIN_LIST {
            return Ok(Some(OpeningNames::Builtin));
        }

        let mut names = OpeningList::default();
        for file in opening_files(path)? {
            let table = self.read_table(&file)?;
            names.read(&table).map_err(Error::in_file(&file))?;
        }
        ensure!(
            !names.is_empty(),
            BadFile,
            "{} names no openings; expected Lichess TSV files or an eco.pgn",
            path.display()
        );
        Ok(Some(OpeningNames::Listed(names)))
    }

    /// Reads the players' new names from a table.
    pub(super) fn read_names(&mut self, path: &Path) -> Result<()> {
        self.side_files.push(path.to_owned());
        let table = NameTable::read(&self.read_table(path)?).map_err(Error::in_file(path))?;
        self.settings.names = Some(table.into());
        Ok(())
    }

    /// Reads the list of the games to choose.
    pub(super) fn read_game_list(&mut self, path: &Path) -> Result<()> {
        self.side_files.push(path.to_owned());
        let list = GameList::read(&self.read_table(path)?).map_err(Error::in_file(path))?;
        if let Some(file) = list.first_file_outside(&self.origins) {
            let (list, file) = (path.display(), file.display());
            self.diagnostics.note(&format!(
                "note: {list} lists games of {file}, which is not among the inputs by that path"
            ));
        }
        self.listed = Some(list);
        Ok(())
    }

    /// Reads a table in the encoding of the games, unless it is UTF-8.
    fn read_table(&self, path: &Path) -> Result<String> {
        let bytes = match String::from_utf8(SideFile::Table.read(path)?) {
            Ok(text) => return Ok(text),
            Err(error) => error.into_bytes(),
        };
        let code_page = CodePage {
            named: self.settings.reading.encoding,
        };
        if code_page.named.is_none()
            && let Some(doubt) = EncodingDoubt::about(&bytes[..])
        {
            fail!(BadFile, "cannot read {}: {doubt}", path.display());
        }
        let text = code_page.decode(&bytes);
        ensure!(
            !text.contains(char::REPLACEMENT_CHARACTER),
            BadFile,
            "cannot read {}: {}",
            path.display(),
            Loss::Undecodable
        );
        Ok(text.into_owned())
    }
}

/// The files of an opening list: the path itself, or a directory's TSV files if it has any, else its PGN files.
fn opening_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = list(path).map_err(Error::reading(path.display()))?;
    let has_tables = files.iter().any(|file| has_extension(file, "tsv"));
    files.retain(|file| has_extension(file, if has_tables { "tsv" } else { "pgn" }));
    files.sort();
    Ok(files)
}

fn list(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = directory.read_dir()?;
    entries.map(|entry| Ok(entry?.path())).collect()
}

fn has_extension(file: &Path, extension: &str) -> bool {
    plain_extension(&file.to_string_lossy()).is_some_and(|own| own == extension)
}
