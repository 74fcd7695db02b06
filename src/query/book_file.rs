//! Reads the book of `--book`: PGN with its variations, or Polyglot.

use std::fs::File;
use std::io::BufReader;
use std::ops::ControlFlow;
use std::path::Path;

use super::Settings;
use super::config::Config;
use super::diagnostics::Diagnostics;
use super::job::{Job, origins_at};
use super::question::Query;
use crate::base::{Error, Result, count_of, ensure};
use crate::chess::{MoveKey, PositionStore};
use crate::openings::{Book, add_book_moves};
use crate::pipeline::{Origin, ReadOptions};
use crate::query::pass::{Pass, PassOptions};
use crate::query::record::{Body, Record};

impl Job {
    /// Reads the book for the selection, and protects its files from being overwritten.
    pub(super) fn read_book(&mut self, path: &Path) -> Result<()> {
        let files = origins_at(path, &Query::default(), &Config::default());
        self.side_files
            .extend(files.iter().filter_map(Origin::path).map(Path::to_owned));
        let is_polyglot = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("bin"));
        let book = if is_polyglot {
            read_polyglot(path)
        } else {
            self.read_games(&files)
        };
        let book = book
            .map_err(|error| error.context(format!("cannot read the book {}", path.display())))?;
        ensure!(
            book.has_moves(),
            BadFile,
            "the book {} holds no moves of chess",
            path.display()
        );
        self.options.selection.set_book(book);
        self.chess_only.push("--book".into());
        Ok(())
    }

    fn read_games(&self, files: &[Origin]) -> Result<Book> {
        let reading = ReadOptions {
            shard: None,
            ..self.settings.reading.clone()
        };
        let settings = Settings {
            reading,
            ..self.settings.clone()
        };
        let options = PassOptions {
            skips_rules_across_games: true,
            ..PassOptions::default()
        };

        let mut moves = PositionStore::default();
        let mut errors = Errors::default();
        let mut failure = None;
        Pass::new(files, &settings, options).run(BookPart::default, BookPart::add, |batch| {
            for key in batch.output.moves {
                moves.add(key, ());
            }
            errors.add(batch.output.errors);
            failure = batch.output.failure.or(batch.failure);
            if failure.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        if let Some(failure) = failure {
            return Err(Error::BadFile(failure));
        }
        errors.note(&self.diagnostics);
        Ok(Book::new(moves))
    }
}

/// What one batch adds to a book.
#[derive(Default)]
struct BookPart {
    moves: Vec<MoveKey>,
    errors: Errors,
    /// Why a file holds no games, or cannot be read to its end.
    failure: Option<String>,
}

impl BookPart {
    fn add(record: &Record<'_>, part: &mut Self) {
        if let Some(game) = record.game() {
            add_book_moves(&mut part.moves, game.game, game.replay);
            if game.verdict.is_intact {
                return;
            }
        }
        let Some(error) = record.findings().iter().find(|finding| finding.is_error()) else {
            return;
        };
        let line = record.source.locate(error.span().start()).line;
        let message = Some(format!(
            "{}:{line}: {}",
            record.source.input.name,
            error.message()
        ));
        match record.body {
            Body::BadEnd { .. } => part.failure = message,
            _ => part.errors.add(Errors {
                count: 1,
                first: message,
            }),
        }
    }
}

/// The errors that may have cost a book some of its moves.
#[derive(Default)]
struct Errors {
    count: u64,
    first: Option<String>,
}

impl Errors {
    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }

    fn note(self, diagnostics: &Diagnostics) {
        if let Some(first) = self.first {
            let games = count_of(self.count, "game");
            diagnostics.advise(&format!("note: the book has {games} with an error, and each counts up to it; the first is at {first}"));
        }
    }
}

fn read_polyglot(path: &Path) -> Result<Book> {
    Book::from_polyglot(BufReader::new(
        File::open(path).map_err(|error| Error::BadFile(error.to_string()))?,
    ))
}
