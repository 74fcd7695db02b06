//! What a command is to read, and which games it is to work on.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::commands::doubtful_encoding::OnDoubtfulEncoding;
use crate::edit::Loss;
use crate::openings::{BUILTIN_LIST, OpeningList, OpeningNames};
use crate::pgn::{CodePage, NameTable};
use crate::pipeline::{EncodingDoubt, Input, Origin, SideFile, plain_extension};
use crate::query::config::Settings;
use crate::query::pass::PassOptions;
use crate::query::record::{Body, Record};
use crate::select::PositionLine;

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
    /// The table of players' names that the configuration points to.
    pub(crate) names: Option<PathBuf>,
    /// The requested features that do not apply to variants, named as the user would type them.
    pub(crate) chess_only: Vec<String>,
    pub(crate) refusals: Refusals,
    pub(crate) on_doubtful_encoding: OnDoubtfulEncoding,
}

/// Why the output of a run cannot hold games, or positions, if it cannot.
#[derive(Clone, Copy, Default)]
pub(crate) struct Refusals {
    pub(crate) games: Option<&'static str>,
    pub(crate) positions: Option<&'static str>,
    pub(crate) refuses_mixture: bool,
}

impl Job {
    /// Prepares for a command that writes the names and comments of games as UTF-8. Call it once the limit is set.
    pub(crate) fn leave_out_doubtful_encodings(&mut self) {
        self.on_doubtful_encoding = OnDoubtfulEncoding::LeaveOut;
        // A run that stops after a few games must not wait for a pass over all of a large file.
        self.settings.reading.judges_encoding_first = self.limit.is_none();
    }

    /// Whether this is the only input. A member of a zip is not, since more may follow it.
    pub(crate) fn has_only(&self, input: &Input) -> bool {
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
        let Some(path) = path.map(Path::to_owned).or(self.openings.clone()) else {
            return Ok(None);
        };
        if path.as_os_str() == BUILTIN_LIST {
            return Ok(Some(OpeningNames::Builtin));
        }

        let mut names = OpeningList::default();
        for file in opening_files(&path)? {
            names
                .read(&self.read_table(&file)?)
                .map_err(|error| anyhow!("{}:{error}", file.display()))?;
        }
        ensure!(
            !names.is_empty(),
            "{} names no openings; expected Lichess TSV files or an eco.pgn",
            path.display()
        );
        Ok(Some(OpeningNames::Listed(names)))
    }

    /// Reads the players' new names from `path`, or else from the table that the configuration points to.
    pub(crate) fn read_names(&mut self, path: Option<&Path>) -> Result<()> {
        let Some(path) = path.map(Path::to_owned).or(self.names.clone()) else {
            return Ok(());
        };
        let table = NameTable::read(&self.read_table(&path)?)
            .map_err(|error| anyhow!("{}:{error}", path.display()))?;
        self.settings.names = Some(table.into());
        Ok(())
    }

    /// Reads a table in the encoding of the games, unless it is UTF-8, and protects it from being overwritten.
    fn read_table(&mut self, path: &Path) -> Result<String> {
        self.side_files.push(path.to_owned());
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
            bail!("cannot read {}: {doubt}", path.display());
        }
        let text = code_page.decode(&bytes);
        ensure!(
            !text.contains(char::REPLACEMENT_CHARACTER),
            "cannot read {}: {}",
            path.display(),
            Loss::Undecodable
        );
        Ok(text.into_owned())
    }

    /// Whether a record is a line of FEN or EPD that passes the selectors, before any inverting.
    pub(crate) fn matches_position(&self, record: &Record<'_>) -> bool {
        let Body::Position {
            start, findings, ..
        } = record.body
        else {
            return false;
        };
        let selection = &self.options.selection;
        selection.takes_everything()
            || selection.matches_position(&PositionLine {
                text: record.bytes(),
                number: record.line(),
                state: start.copied(),
                operations: &record.operations(),
                findings,
            })
    }

    /// Whether a record is a line of FEN or EPD that the selectors choose.
    pub(crate) fn takes_position(&self, record: &Record<'_>) -> bool {
        record.is_position()
            && self.matches_position(record) != self.options.selection.is_inverted()
    }

    /// Fails at once on a mistyped name, for a command that would come to it only after hours.
    pub(crate) fn check_inputs_exist(&self) -> Result<()> {
        for path in self.origins.iter().filter_map(Origin::path) {
            path.metadata()
                .with_context(|| format!("cannot read {}", path.display()))?;
        }
        Ok(())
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
