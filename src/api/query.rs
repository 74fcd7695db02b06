//! The public types for reading chosen games from files, on all threads.

use std::iter::FusedIterator;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::vec;

use super::error::Error;
use super::game::Game;
use super::games::{ReadError, add_record};
use crate::base::{self, Named, catch_panic, lock};
use crate::commands::map_records;
use crate::query::{
    self, Diagnostics, Job, Message, OnDoubtfulEncoding, QueryInput, Record, Reporter,
};
use crate::select::Selector;

/// Which games to read from which files. They are read and checked on all cores, and come in the order of the input.
///
/// The paths may be files, compressed files or folders, as for the command. No `chesstool.toml` or index is read, and the games
/// of variants are [skipped](crate::Status::Skipped).
///
/// ```
/// use chesstool::Query;
///
/// let query = Query::new(["testdata/games.pgn"]).select("player", "Morphy")?.select("result", "win")?;
/// let lengths: Vec<usize> = query.map(|game| game.moves().count())?.collect::<Result<_, _>>()?;
/// assert_eq!(lengths, [33]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Query(query::Query);

impl Query {
    /// A query for all games at these paths. `-` is standard input.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self(query::Query {
            inputs: paths
                .into_iter()
                .map(|path| QueryInput::Path(path.into()))
                .collect(),
            replays_variants: Some(false),
            no_index: true,
            ..query::Query::default()
        })
    }

    /// Adds a selector of `chesstool filter` by the name of its flag, with one value, as in `select("date", "2020..")`.
    /// A switch such as `valid` takes an empty value.
    ///
    /// Selectors combine as the flags do: all must hold, and most need only one of their values if they are repeated.
    pub fn select(mut self, selector: &str, value: &str) -> Result<Self, Error> {
        let known = Selector::NAMES.iter().copied();
        let selector = Selector::from_name(selector)
            .ok_or_else(|| Error::new(base::unknown("selector", selector, known)))?;
        self.0.selectors.add(selector, value);
        self.0.selectors.check_values().map_err(Error::new)?;
        Ok(self)
    }

    /// Names the repertoire, in PGN or Polyglot, that the selector `left-by` compares games with.
    pub fn book(mut self, path: impl Into<PathBuf>) -> Self {
        self.0.book = Some(path.into());
        self
    }

    /// Names the encoding of text that is not Unicode, such as `windows-1251`. The default is `windows-1252`.
    pub fn encoding(mut self, name: &str) -> Result<Self, Error> {
        self.0.encoding = Some(name.to_owned().try_into().map_err(Error::new)?);
        Ok(self)
    }

    /// Names the language of the piece letters, such as `de`. By default it is detected for each game.
    pub fn language(mut self, code: &str) -> Result<Self, Error> {
        self.0.language = Some(code.parse().map_err(Error::new)?);
        Ok(self)
    }

    /// Sets the number of threads. The default, 0, is one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.0.threads = threads;
        self
    }

    /// Starts to read the chosen games. Fails if the selectors contradict each other, or the book cannot be read.
    pub fn games(&self) -> Result<Results<Game>, Error> {
        self.map(|game| game)
    }

    /// Like [`Query::games`], but yields what `work` makes of each game. It is called on all threads.
    pub fn map<T: Send + 'static>(
        &self,
        work: impl Fn(Game) -> T + Send + Sync + 'static,
    ) -> Result<Results<T>, Error> {
        // With room for one batch, the workers wait for a slow caller, and memory stays bounded.
        let (sender, batches) = sync_channel(1);
        let notes = Arc::default();
        let diagnostics = Diagnostics::new(Arc::new(ResultsReporter {
            results: sender.clone(),
            notes: Arc::clone(&notes),
        }));
        let mut job = Job::new(&self.0, &diagnostics).map_err(Error::new)?;
        // A game has all findings that `validate` would give it, and one of those depends on the games beside it.
        job.options.compares_neighbours = true;
        job.on_doubtful_encoding = OnDoubtfulEncoding::ShowFindings;

        let run = move || {
            let map = |record: &Record<'_>, items: &mut Vec<_>| {
                add_record(record, &mut |item| items.push(item.map(&work)));
            };
            let deliver = |items| sender.send(items).or(Err(base::Error::OutputClosed));
            if let Err(error) = catch_panic(|| map_records(&job, &map, deliver)).flatten() {
                send_error(&sender, ReadError::Failed(Error::new(error)));
            }
        };
        std::thread::Builder::new().spawn(run).map_err(Error::new)?;
        Ok(Results {
            batches,
            notes,
            ready: Vec::new().into_iter(),
        })
    }
}

type Items<T> = Vec<Result<T, ReadError>>;

/// Puts the failures of a run among its results, where its findings are already, and keeps its notes beside them.
struct ResultsReporter<T> {
    results: SyncSender<Items<T>>,
    notes: Arc<Mutex<Vec<String>>>,
}

impl<T: Send> Reporter for ResultsReporter<T> {
    fn report(&self, message: Message<'_>) {
        match message {
            Message::Findings(_) => {}
            Message::Note(note) | Message::Advice(note) => lock(&self.notes).push(note.to_owned()),
            Message::Failure(why) => {
                send_error(&self.results, ReadError::UnreadableFile(Error::new(why)));
            }
        }
    }
}

fn send_error<T>(results: &SyncSender<Items<T>>, error: ReadError) {
    // If the results were dropped, nobody wants to know.
    results.send(vec![Err(error)]).ok();
}

/// The results of a [`Query`], in the order of the input. If it is dropped, the reading stops within a few batches.
#[derive(Debug)]
pub struct Results<T> {
    batches: Receiver<Items<T>>,
    ready: vec::IntoIter<Result<T, ReadError>>,
    notes: Arc<Mutex<Vec<String>>>,
}

impl<T> Results<T> {
    /// What the command would say beside these results, for people: that the book has an illegal move, or that a player
    /// seems to have other spellings. The list is complete once the iterator has ended.
    pub fn notes(&self) -> Vec<String> {
        lock(&self.notes).clone()
    }
}

impl<T> Iterator for Results<T> {
    type Item = Result<T, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.len() == 0 {
            self.ready = self.batches.recv().ok()?.into_iter();
        }
        self.ready.next()
    }
}

impl<T> FusedIterator for Results<T> {}
