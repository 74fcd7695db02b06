//! An iterator over the checked games of a stream.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::iter::FusedIterator;

use super::error::Error;
use super::finding::Finding;
use super::game::Game;
use crate::pipeline::{Buffer, DecodedText, InputEnd, StreamReader, decode_text};
use crate::query::{BatchChecker, PassContext, PassOptions, Record, Settings, SharedState, Wanted};

/// An error from [`Games`] or a [`Query`](crate::Query), in place of a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The reader failed. The iterator ends after this.
    #[error(transparent)]
    Io(io::Error),
    /// Something is wrong outside any game: stray moves, a game past the size limit, or an input with
    /// no games. Reading can go on.
    #[error("{0}")]
    OutsideGame(Finding),
    /// A file of a query could not be read, or not to its end. Reading goes on with the next file.
    #[error(transparent)]
    UnreadableFile(Error),
    /// A query failed as a whole, as when its function panicked. The iterator ends after this, with results missing.
    #[error(transparent)]
    Failed(Error),
}

/// The games of some PGN text, each checked as `chesstool validate` does by default.
///
/// It reads a few hundred kilobytes at a time, on the calling thread, so its memory does not grow with
/// the input. A game with errors is still an `Ok`; see [`Game::status`]. For a compressed file, pass it
/// a decompressor, or use a [`Query`](crate::Query).
///
/// ```
/// use chesstool::{Ending, Games, Role, Status};
///
/// let pgn = "[White \"Fool\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Ke3 *\n";
/// let mut games = Games::new(pgn.as_bytes());
///
/// let game = games.next().unwrap()?;
/// assert_eq!(game.tag("White"), Some("Fool"));
/// assert_eq!(game.ending(), Ending::Checkmate);
/// let mate = game.moves().last().unwrap();
/// assert_eq!((mate.role(), mate.to_string(), mate.uci()), (Role::Queen, "Qh4#".into(), "d8h4".into()));
///
/// let broken = games.next().unwrap()?;
/// assert_eq!(broken.status(), Status::Invalid);
/// assert_eq!(broken.findings()[0].code, "illegal-move");
/// assert!(games.next().is_none());
/// # Ok::<(), chesstool::ReadError>(())
/// ```
pub struct Games<R> {
    reader: StreamReader<DecodedText<R>>,
    context: PassContext,
    checker: BatchChecker,
    shared: SharedState,
    buffer: Buffer,
    /// The items of the last batch that have not been yielded yet.
    ready: VecDeque<Result<Game, ReadError>>,
}

impl<R: Read> Games<R> {
    /// Reads games from `reader`, which does not need to be buffered.
    pub fn new(reader: R) -> Self {
        let settings = Settings::of_library();
        let reader = StreamReader::new(decode_text(reader), &settings.reading);
        let context = PassContext::new(settings, PassOptions::for_validation(Wanted::Games));
        Self {
            reader,
            checker: BatchChecker::new(&context),
            context,
            shared: SharedState::default(),
            buffer: Buffer::default(),
            ready: VecDeque::new(),
        }
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let mut batch = self.reader.next(&self.context.syntax, &mut self.buffer)?;
            let mut add =
                |record: &Record<'_>| add_record(record, &mut |item| self.ready.push_back(item));
            self.checker.check(
                &self.context,
                &self.shared,
                &mut batch,
                &mut self.buffer,
                &mut add,
            );
            if let Some(InputEnd::Failed(error)) = batch.end {
                self.ready.push_back(Err(ReadError::Io(error)));
            }
        }
        self.ready.pop_front()
    }
}

impl<R: Read> FusedIterator for Games<R> {}

/// Gives `add` a record's game, or else an error for each of its findings.
pub(super) fn add_record(record: &Record<'_>, add: &mut dyn FnMut(Result<Game, ReadError>)) {
    let findings = Finding::all_of(record);
    match record.game() {
        Some(game) => add(Ok(Game::new(&game, findings))),
        None => findings
            .into_iter()
            .map(ReadError::OutsideGame)
            .map(Err)
            .for_each(add),
    }
}
