//! Reads the moves of a book of PGN into memory.

use std::ops::ControlFlow;

use super::pass::Pass;
use super::record::{Body, Record};
use super::settings::Settings;
use crate::base::{Error, Result};
use crate::chess::{MoveKey, PositionStore};
use crate::openings::add_book_moves;
use crate::pipeline::Origin;

/// The moves of some files of PGN, in memory.
#[derive(Default)]
pub(super) struct LoadedBook {
    pub(super) moves: PositionStore<()>,
    /// How many games have an error, and the first such error with its place.
    pub(super) errors: u64,
    pub(super) first_error: Option<String>,
}

impl LoadedBook {
    pub(super) fn read(files: &[Origin], settings: &Settings) -> Result<Self> {
        let mut book = Self::default();
        let mut failure = None;
        Pass::over_reference(files, settings).run(BookPart::default, BookPart::add, |batch| {
            for key in batch.output.moves {
                book.moves.add(key, ());
            }
            book.errors += batch.output.errors.len() as u64;
            if book.first_error.is_none() {
                book.first_error = batch.output.errors.into_iter().next();
            }
            failure = batch.output.failure.or(batch.failure);
            if failure.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        book.moves.compact();
        failure.map_or(Ok(book), |why| Err(Error::BadFile(why)))
    }

    pub(super) fn has_moves(&self) -> bool {
        self.moves
            .entries()
            .any(|entry| entry.key.code != MoveKey::NO_MOVE)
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
