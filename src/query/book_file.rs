//! Reads the book of `--book`: PGN with its variations, or Polyglot.

use std::fs::File;
use std::io::BufReader;
use std::ops::ControlFlow;
use std::path::Path;

use super::config::Config;
use super::job::{Job, origins_at};
use super::question::Query;
use crate::base::{Error, Result, count_of, ensure};
use crate::chess::{MoveKey, PositionStore};
use crate::openings::{Book, add_book_moves};
use crate::pipeline::Origin;
use crate::query::pass::{Pass, PassOptions};
use crate::query::record::{Body, Record};

impl Job {
    /// Reads the book for the selection, and protects its files from being overwritten.
    pub(super) fn read_book(&mut self, path: &Path) -> Result<()> {
        let files = origins_at(path, &Query::default(), &Config::default());
        self.side_files
            .extend(files.iter().filter_map(Origin::path).map(Path::to_owned));
        let extension = path.extension().unwrap_or_default();
        let book = if extension.eq_ignore_ascii_case("bin") {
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
        let mut settings = self.settings.clone();
        settings.reading.shard = None;
        let options = PassOptions {
            skips_rules_across_games: true,
            ..PassOptions::default()
        };

        let mut moves = PositionStore::default();
        let mut error_count = 0;
        let mut first_error = None;
        let mut failure = None;
        Pass::new(files, &settings, options).run(BookPart::default, BookPart::add, |batch| {
            for key in batch.output.moves {
                moves.add(key, ());
            }
            error_count += batch.output.errors.len() as u64;
            if first_error.is_none() {
                first_error = batch.output.errors.into_iter().next();
            }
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
        if let Some(first) = first_error {
            let games = count_of(error_count, "game");
            self.diagnostics.advise(&format!("note: the book has {games} with an error, and each counts up to it; the first is at {first}"));
        }
        Ok(Book::new(moves))
    }
}

/// What one batch adds to a book.
#[derive(Default)]
struct BookPart {
    moves: Vec<MoveKey>,
    /// The errors that may have cost the book some of its moves.
    errors: Vec<String>,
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
        let message = format!("{}:{line}: {}", record.source.input.name, error.message());
        match record.body {
            Body::BadEnd { .. } => part.failure = Some(message),
            _ => part.errors.push(message),
        }
    }
}

fn read_polyglot(path: &Path) -> Result<Book> {
    let file = File::open(path).map_err(Error::bad_file)?;
    Book::from_polyglot(BufReader::new(file))
}
