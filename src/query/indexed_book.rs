//! A book of PGN whose mainlines are looked up in its index, so that a large one need not be read for a few games.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::loaded_book::LoadedBook;
use super::settings::Settings;
use crate::base::lock;
use crate::chess::{GameState, MoveKey, PositionStore};
use crate::index::{Catalog, CountedVisits, Damaged, Question, SegmentVisits};
use crate::openings::BookSource;
use crate::pipeline::Origin;

/// So many look-ups take as long as reading the book, whatever its size. After them, it is read.
const MAX_LOOK_UPS: u64 = 30_000;

pub(super) struct IndexedBook {
    catalog: Catalog,
    files: Vec<Origin>,
    settings: Settings,
    /// The moves of the games that the index lacks, or holds only a part of.
    from_text: PositionStore<()>,
    /// The answers of the index so far.
    looked_up: Mutex<FxHashMap<u64, Vec<u16>>>,
    look_ups: AtomicU64,
    whole: OnceLock<Result<PositionStore<()>, String>>,
}

impl IndexedBook {
    pub(super) fn new(
        catalog: Catalog,
        files: Vec<Origin>,
        settings: &Settings,
        from_text: PositionStore<()>,
    ) -> Self {
        Self {
            catalog,
            files,
            settings: settings.clone(),
            from_text,
            looked_up: Mutex::default(),
            look_ups: AtomicU64::new(0),
            whole: OnceLock::new(),
        }
    }

    fn look_up(&self, state: &GameState, hash: u64) -> Result<Vec<u16>, Damaged> {
        if let Some(codes) = lock(&self.looked_up).get(&hash) {
            return Ok(codes.clone());
        }
        self.look_ups.fetch_add(1, Ordering::Relaxed);
        let question = Question::of_all_games(None);
        let codes_of = |visits: &SegmentVisits<'_>| {
            let of_chess = visits.of_chess();
            Ok(FxHashSet::from_iter(
                of_chess.map(|visit| MoveKey::new(hash, visit.next_move()).code),
            ))
        };
        let found =
            self.catalog
                .visits(&self.files, state, CountedVisits::All, question, &codes_of)?;
        let mut codes = self.from_text.codes_at(state, hash);
        codes.extend(FxHashSet::from_iter(found.into_iter().flatten()));
        lock(&self.looked_up).insert(hash, codes.clone());
        Ok(codes)
    }

    fn whole(&self) -> Option<&PositionStore<()>> {
        let read = || match LoadedBook::read(&self.files, &self.settings) {
            Ok(book) => Ok(book.moves),
            Err(error) => Err(error.to_string()),
        };
        // While a worker waits for another pool of rayon, it takes up more work, which would wait here for itself.
        let read_on_own_thread = || {
            let outcome = std::thread::scope(|scope| scope.spawn(read).join());
            outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        self.whole.get_or_init(read_on_own_thread).as_ref().ok()
    }
}

impl BookSource for IndexedBook {
    fn codes_at(&self, state: &GameState, hash: u64) -> Vec<u16> {
        let asks_index =
            self.whole.get().is_none() && self.look_ups.load(Ordering::Relaxed) < MAX_LOOK_UPS;
        let from_index = asks_index.then(|| self.look_up(state, hash).ok()).flatten();
        from_index
            .or_else(|| Some(self.whole()?.codes_at(state, hash)))
            .unwrap_or_default()
    }

    fn checksum(&self) -> u32 {
        self.whole().map_or(0, BookSource::checksum)
    }

    fn failure(&self) -> Option<String> {
        self.whole.get()?.as_ref().err().cloned()
    }
}
