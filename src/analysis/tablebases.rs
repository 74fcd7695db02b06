//! The result of best play in an ending, from Syzygy tables.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use shakmaty::{CastlingMode, Chess, FromSetup, PositionError};
use shakmaty_syzygy::{AmbiguousWdl, Metric, ProbeError, SyzygyError, Tablebase, Wdl};

use crate::base::{Error, Result, ensure, fail};
use crate::chess::notation::shakmaty_types::{our_move, their_setup};
use crate::chess::{GameState, Move};
use crate::pgn::Outcome;

/// How many levels of folders are searched. The usual downloads have `3-4-5/wdl/` and the like.
const MAX_FOLDER_DEPTH: usize = 3;

pub(crate) struct Tablebases {
    tables: Tablebase<Chess>,
    /// The folders that hold the tables.
    folders: Vec<PathBuf>,
    /// The name of the first table that was needed and is not there.
    missing: OnceLock<String>,
    /// What was wrong with the first table that could not be read.
    failure: OnceLock<String>,
}

/// All that the tables say of a position.
pub(crate) struct BestPlay {
    pub(crate) result: Outcome,
    /// The half-moves to the next capture, pawn move or mate. It is negative if the side to move is losing.
    pub(crate) dtz: Option<i32>,
    pub(crate) best: Option<Move>,
}

impl Tablebases {
    /// Opens the tables in these folders, and in the folders within them.
    pub(crate) fn open(named_folders: &[PathBuf]) -> Result<Self> {
        let mut tablebases = Self {
            tables: Tablebase::new(),
            folders: Vec::new(),
            missing: OnceLock::new(),
            failure: OnceLock::new(),
        };
        for folder in &split_lists(named_folders) {
            let known_folders = tablebases.folders.len();
            tablebases.add_folder(folder, MAX_FOLDER_DEPTH)?;
            ensure!(
                tablebases.folders.len() > known_folders,
                BadFile,
                "{} holds no Syzygy tables, such as KQvK.rtbw",
                folder.display()
            );
        }
        tablebases.folders.sort();
        tablebases.folders.dedup();
        Ok(tablebases)
    }

    fn add_folder(&mut self, folder: &Path, levels: usize) -> Result<()> {
        let unreadable = || Error::reading(format!("the tablebases in {}", folder.display()));
        let mut has_tables = false;
        for entry in folder.read_dir().map_err(unreadable())? {
            let path = entry.map_err(unreadable())?.path();
            if !path.is_dir() {
                has_tables |= self.add_file(&path)?;
            } else if levels > 1 && path.read_dir().is_ok() {
                // A disk of tables may have folders that only its owner can read, such as `lost+found`.
                self.add_folder(&path, levels - 1)?;
            }
        }
        if has_tables {
            self.folders.push(folder.to_owned());
        }
        Ok(())
    }

    /// Adds a table. Returns false if the file is not named like one.
    fn add_file(&mut self, path: &Path) -> Result<bool> {
        match self.tables.add_file(path) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(false),
            Err(error) => {
                fail!(BadFile, "the table {} is damaged: {error}", path.display())
            }
        }
    }

    /// The folders as one list, in the form that engines take.
    pub(crate) fn search_path(&self) -> Result<String> {
        let list = std::env::join_paths(&self.folders).map_err(|error| {
            Error::Usage(format!("cannot name the tablebases to the engine: {error}"))
        })?;
        Ok(list.to_string_lossy().into_owned())
    }

    /// The result of best play under the fifty-move rule. `None` where there is no table.
    pub(crate) fn result(&self, state: &GameState) -> Option<Outcome> {
        let position = self.covered(state)?;
        let mover = state.turn();
        let winner = match self.answer(self.tables.probe_wdl_after_zeroing(&position))? {
            Wdl::Win => mover,
            Wdl::Loss => !mover,
            Wdl::BlessedLoss | Wdl::Draw | Wdl::CursedWin => return Some(Outcome::Draw),
        };
        if state.halfmove_clock() == 0 || state.is_checkmate() {
            return Some(Outcome::win_for(winner));
        }

        // Only the tables of distances know whether enough moves are left for the win.
        match self.answer(self.tables.probe_wdl(&position))? {
            AmbiguousWdl::BlessedLoss | AmbiguousWdl::CursedWin => Some(Outcome::Draw),
            _ => Some(Outcome::win_for(winner)),
        }
    }

    pub(crate) fn best_play(&self, state: &GameState) -> Option<BestPlay> {
        let result = self.result(state)?;
        let position = self.covered(state)?;
        let dtz = self.answer(self.tables.probe_dtz(&position));
        let best = self.answer(self.tables.best_move(&position)).flatten();
        Some(BestPlay {
            result,
            dtz: dtz.map(|dtz| dtz.ignore_rounding().0),
            best: best.map(|(best, _)| our_move(best)),
        })
    }

    /// The position as the tables take it, unless it is of a variant or has too many pieces.
    fn covered(&self, state: &GameState) -> Option<Chess> {
        if state.board().occupied().count() as usize > self.tables.max_pieces() {
            return None;
        }
        let position = Chess::from_setup(their_setup(state.as_chess()?), CastlingMode::Chess960);
        position
            .or_else(PositionError::ignore_impossible_check)
            .ok()
    }

    /// The value of a probe. A fault is remembered, for the end of the run.
    fn answer<T>(&self, probed: Result<T, SyzygyError>) -> Option<T> {
        match probed {
            Ok(value) => return Some(value),
            Err(SyzygyError::MissingTable { metric, material }) => {
                self.missing
                    .get_or_init(|| self.table_name(&material.to_string(), metric));
            }
            Err(SyzygyError::ProbeFailed {
                metric,
                material,
                error,
            }) => {
                let cause = match *error {
                    ProbeError::Read { error } => error.to_string(),
                    _ => "it is damaged".to_owned(),
                };
                let table = || self.table_name(&material.to_string(), metric);
                self.failure
                    .get_or_init(|| format!("cannot read the table {}: {cause}", table()));
            }
            Err(SyzygyError::Castling | SyzygyError::TooManyPieces) => {}
        }
        None
    }

    fn table_name(&self, material: &str, metric: Metric) -> String {
        let extension = match metric {
            Metric::Wdl => "rtbw",
            Metric::Dtz => "rtbz",
        };
        let name = PathBuf::from(material).with_extension(extension);
        let mut paths = self.folders.iter().map(|folder| folder.join(&name));
        let existing = paths.find(|path| path.exists());
        existing.unwrap_or(name).display().to_string()
    }

    pub(crate) fn missing_table(&self) -> Option<&str> {
        self.missing.get().map(String::as_str)
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }
}

/// The folders that are named. One value may list several, as an engine's `SyzygyPath` does.
fn split_lists(values: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for value in values {
        if value.is_dir() {
            folders.push(value.clone());
        } else {
            folders.extend(std::env::split_paths(value));
        }
    }
    folders
}
