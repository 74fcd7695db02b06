//! A Polyglot book. Its entries are sorted, so it is searched where it lies, and only the pages on the way are read.

use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;

use positioned_io::ReadAt;
use rustc_hash::FxHashSet;

use super::book::BookSource;
use crate::base::{Error, Result, ensure, fail};
use crate::chess::{
    GameState, Move, MoveKey, PolyglotEntry, hashes_of_line, move_code, polyglot_hash,
};

const ENTRY_BYTES: u64 = PolyglotEntry::BYTES as u64;
const PAGE_ENTRIES: u64 = 256;
/// So many pages are looked at first, to refuse a file of another kind at once.
const SAMPLED_PAGES: usize = 32;

/// The lines of a book of up to this size are followed to their ends, which takes under a second.
const MAX_FOLLOWED_BYTES: u64 = 16 << 20;

pub(crate) struct PolyglotBook {
    file: Box<dyn ReadAt + Send + Sync>,
    entries: u64,
    /// The pages that were needed so far. One that cannot be read is empty.
    pages: Vec<OnceLock<Box<[PolyglotEntry]>>>,
    failure: OnceLock<String>,
    /// The positions in which the lines from the usual start end, which the file does not list.
    ends: FxHashSet<u64>,
}

impl PolyglotBook {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let metadata = path.metadata().map_err(Error::bad_file)?;
        ensure!(metadata.is_file(), BadFile, "it is not a regular file");
        Self::new(
            Box::new(File::open(path).map_err(Error::bad_file)?),
            metadata.len(),
        )
    }

    pub(crate) fn new(file: Box<dyn ReadAt + Send + Sync>, bytes: u64) -> Result<Self> {
        let entries = bytes / ENTRY_BYTES;
        let end = entries * ENTRY_BYTES;
        ensure!(end == bytes, BadFile, "its entry at byte {end} is cut off");
        let mut book = Self {
            file,
            entries,
            pages: (0..entries.div_ceil(PAGE_ENTRIES))
                .map(|_| OnceLock::new())
                .collect(),
            failure: OnceLock::new(),
            ends: FxHashSet::default(),
        };

        let mut last_position = 0;
        for index in (0..book.pages.len()).step_by(book.pages.len() / SAMPLED_PAGES + 1) {
            if let Some(first) = book.page(index).first()
                && std::mem::replace(&mut last_position, first.key.position) > first.key.position
            {
                fail!(BadFile, "{}", out_of_order(index as u64 * PAGE_ENTRIES));
            }
        }
        if bytes <= MAX_FOLLOWED_BYTES {
            book.ends = book.ends_of_lines();
        }
        book.failure()
            .map_or(Ok(book), |why| Err(Error::BadFile(why)))
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.entries_from(0).any(is_live)
    }

    fn ends_of_lines(&self) -> FxHashSet<u64> {
        let (mut seen, mut ends) = (FxHashSet::default(), FxHashSet::default());
        let mut unexplored = vec![(GameState::START, polyglot_hash(&GameState::START, None))];
        while let Some((state, hash)) = unexplored.pop() {
            let codes = self.listed_codes(hash);
            if codes.is_empty() {
                ends.insert(hash);
                continue;
            }
            for played in state
                .legal_moves()
                .into_iter()
                .filter(|&played| codes.contains(&move_code(played)))
            {
                let after = state.play(played);
                let hash = polyglot_hash(&after, Some(played));
                if seen.insert(hash) {
                    unexplored.push((after, hash));
                }
            }
        }
        // A book that lacks the usual start has no line from it.
        ends.retain(|hash| seen.contains(hash));
        ends
    }

    fn listed_codes(&self, hash: u64) -> Vec<u16> {
        let page = self.first_page_of(hash);
        if page == self.pages.len() {
            return Vec::new();
        }
        let earlier = self
            .page(page)
            .partition_point(|entry| entry.key.position < hash);
        let entries = self.page(page)[earlier..]
            .iter()
            .chain(self.entries_from(page + 1));
        let here = entries.take_while(|entry| entry.key.position == hash);
        here.filter(|entry| is_live(entry))
            .map(|entry| entry.key.code)
            .collect()
    }

    fn page(&self, index: usize) -> &[PolyglotEntry] {
        self.pages[index].get_or_init(|| {
            self.read_page(index as u64 * PAGE_ENTRIES)
                .unwrap_or_else(|why| {
                    self.failure.get_or_init(|| why);
                    Box::default()
                })
        })
    }

    fn read_page(&self, first: u64) -> Result<Box<[PolyglotEntry]>, String> {
        let mut bytes =
            vec![[0; PolyglotEntry::BYTES]; PAGE_ENTRIES.min(self.entries - first) as usize];
        let read = self
            .file
            .read_exact_at(first * ENTRY_BYTES, bytes.as_flattened_mut());
        read.map_err(|error| error.to_string())?;
        let entries: Box<[_]> = bytes.into_iter().map(PolyglotEntry::from_bytes).collect();
        let is_reversed =
            |[earlier, later]: &[PolyglotEntry; 2]| earlier.key.position > later.key.position;
        match entries.array_windows().position(is_reversed) {
            Some(index) => Err(out_of_order(first + index as u64 + 1)),
            None => Ok(entries),
        }
    }

    fn entries_from(&self, page: usize) -> impl Iterator<Item = &PolyglotEntry> {
        (page..self.pages.len()).flat_map(|index| self.page(index))
    }

    /// The first page that does not end before a position. Hashes are spread evenly, so the first guesses go by that.
    fn first_page_of(&self, position: u64) -> usize {
        const GUESSES: u32 = 6;
        let (mut low, mut high) = (0, self.pages.len());
        let (mut low_hash, mut high_hash) = (0, u64::MAX);
        for step in 0.. {
            if low == high {
                break;
            }
            let share = position.saturating_sub(low_hash) as f64
                / high_hash.saturating_sub(low_hash) as f64;
            let share = if step < GUESSES { share } else { 0.5 };
            let guess = low + (((high - low) as f64 * share) as usize).min(high - low - 1);
            let page = self.page(guess);
            match (page.first(), page.last()) {
                (_, Some(last)) if last.key.position < position => {
                    (low, low_hash) = (guess + 1, last.key.position);
                }
                (Some(first), _) if first.key.position >= position => {
                    (high, high_hash) = (guess, first.key.position);
                }
                _ => return guess,
            }
        }
        low
    }
}

impl BookSource for PolyglotBook {
    fn hashes(&self, states: &[GameState], moves: &[Move]) -> Vec<u64> {
        hashes_of_line(states, moves)
    }

    fn codes_at(&self, _: &GameState, hash: u64) -> Vec<u16> {
        let mut codes = self.listed_codes(hash);
        codes.extend(self.ends.contains(&hash).then_some(MoveKey::NO_MOVE));
        codes
    }

    fn checksum(&self) -> u32 {
        let mut crc = flate2::Crc::new();
        for entry in self.entries_from(0).filter(|entry| is_live(entry)) {
            crc.update(
                &PolyglotEntry {
                    weight: 1,
                    ..*entry
                }
                .to_bytes(),
            );
        }
        crc.sum()
    }

    fn failure(&self) -> Option<String> {
        self.failure.get().cloned()
    }
}

/// A weight of 0 marks a move as deleted.
fn is_live(entry: &PolyglotEntry) -> bool {
    entry.weight > 0
}

fn out_of_order(entry: u64) -> String {
    let offset = entry * ENTRY_BYTES;
    format!("its entry at byte {offset} is out of order, so it is damaged or not Polyglot")
}
