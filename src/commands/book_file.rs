//! Reads the book of `--book`: PGN with its variations, or Polyglot.

use std::fs::File;
use std::io::BufReader;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::job::Job;
use crate::book::{Book, BookMove};
use crate::config::Settings;
use crate::games::{Pass, PassOptions};
use crate::pipeline::{Origin, Progress, ReadOptions};
use crate::record::Record;

impl Job {
    /// Reads a book from these files, and protects them from being overwritten.
    pub(crate) fn read_book(&mut self, path: &Path, files: &[Origin]) -> Result<Book> {
        self.side_files
            .extend(files.iter().filter_map(Origin::path).map(Path::to_owned));
        let is_polyglot = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("bin"));
        let book = if is_polyglot {
            read_polyglot(path)
        } else {
            self.read_games(files)
        };
        let book = book.with_context(|| format!("cannot read the book {}", path.display()))?;
        ensure!(
            book.has_moves(),
            "the book {} holds no moves of chess",
            path.display()
        );
        Ok(book)
    }

    fn read_games(&self, files: &[Origin]) -> Result<Book> {
        let reading = ReadOptions {
            shard: None,
            progress: Progress::default(),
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

        let mut book = Book::default();
        let mut fault = None;
        Pass::new(files, &settings, options).run(BookPart::default, BookPart::add, |batch| {
            fault = batch.output.fault.or(batch.failure);
            for entry in batch.output.moves {
                book.add(entry);
            }
            if fault.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        if let Some(fault) = fault {
            bail!(fault);
        }
        book.finish();
        Ok(book)
    }
}

/// The moves of one batch, and the first error that may have cost any.
#[derive(Default)]
struct BookPart {
    moves: Vec<BookMove>,
    fault: Option<String>,
}

impl BookPart {
    fn add(record: &Record<'_>, part: &mut Self) {
        if let Some(game) = record.game() {
            BookMove::add_of_game(&mut part.moves, game.replay);
            if game.verdict.is_intact {
                return;
            }
        }
        if part.fault.is_none()
            && let Some(error) = record.findings().iter().find(|finding| finding.is_error())
        {
            let line = record.source.locate(error.span().start()).line;
            part.fault = Some(format!(
                "{}:{line}: {}",
                record.source.input.name,
                error.message()
            ));
        }
    }
}

fn read_polyglot(path: &Path) -> Result<Book> {
    Book::from_polyglot(BufReader::new(File::open(path)?))
}
