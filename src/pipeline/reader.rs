//! Hands out the batches of all inputs, in order. This is the one part of a run that goes one at a time.

use std::collections::VecDeque;
use std::io;
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::batch::{Batch, Buffer, End, Piece};
use super::chores::Chores;
use super::open::{Opened, Opener, Raw};
use super::splitter::Splitter;
use super::zip_members::{self, Member};
use super::{Input, Origin, Progress, Storage, Wanted};
use crate::pgn::CodePage;

#[derive(Clone)]
pub(crate) struct ReadOptions {
    pub(crate) wanted: Wanted,
    pub(crate) threads: NonZero<usize>,
    /// For text that is neither UTF-8 nor UTF-16.
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) shard: Option<Shard>,
    pub(crate) progress: Progress,
    /// About how much text makes a batch.
    pub(crate) batch_bytes: usize,
}

impl ReadOptions {
    pub(crate) fn new(wanted: Wanted, threads: NonZero<usize>) -> Self {
        // Large enough that taking a batch costs little, small enough that its tokens stay in the cache.
        Self {
            wanted,
            threads,
            encoding: None,
            shard: None,
            progress: Progress::default(),
            batch_bytes: 256 << 10,
        }
    }

    pub(super) fn code_page(&self) -> CodePage {
        self.encoding
            .filter(|named| named.is_single_byte())
            .map_or_else(CodePage::default, CodePage)
    }
}

/// One of several shares of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 0.
    index: u32,
    count: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text
            .split_once('/')
            .map(|(index, count)| (index.parse::<u32>(), count.parse()))
        {
            Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok(Self {
                index: index - 1,
                count,
            }),
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}

/// Something that has yet to be opened.
enum Pending {
    Origin(Origin),
    Member {
        name: String,
        path: Option<PathBuf>,
        member: Member,
        layers: u8,
    },
    /// What is wrong with a zip as a whole, told after its members.
    ZipEnd {
        name: String,
        path: Option<PathBuf>,
        end: End,
    },
}

struct Current {
    input: Arc<Input>,
    /// For an input that could not be opened, how it ended.
    splitter: Result<Splitter, End>,
    pieces: u64,
}

pub(super) struct Reader<'a> {
    options: &'a ReadOptions,
    opener: Opener,
    pending: VecDeque<Pending>,
    current: Option<Current>,
    inputs: u64,
    batches: u64,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        origins: &[Origin],
        options: &'a ReadOptions,
        chores: Option<Arc<Chores>>,
    ) -> Self {
        let opener = Opener {
            encoding: options.encoding,
            progress: options.progress.clone(),
            chores,
        };
        let pending = origins.iter().cloned().map(Pending::Origin).collect();
        Self {
            options,
            opener,
            pending,
            current: None,
            inputs: 0,
            batches: 0,
        }
    }

    pub(super) fn next(&mut self, buffer: &mut Buffer) -> Option<Batch> {
        let mut current = loop {
            match self.current.take() {
                Some(current) => break current,
                None => {
                    self.current = self.pending.pop_front().map(|pending| self.open(pending))?
                }
            }
        };
        buffer.clear();
        let is_ours = self.is_ours(&current);
        let piece = match &mut current.splitter {
            Ok(splitter) => splitter.next(buffer),
            Err(end) => Piece::empty(end.clone()),
        };
        let (input, is_first) = (Arc::clone(&current.input), current.pieces == 0);
        current.pieces += 1;
        self.current = piece.end.is_none().then_some(current);
        self.batches += 1;
        Some(Batch {
            index: self.batches - 1,
            input,
            piece,
            is_first,
            is_ours,
        })
    }

    /// A large regular file is shared out in stretches. The pieces of anything else are dealt round like cards.
    fn is_ours(&self, current: &Current) -> bool {
        let Some(Shard { index, count }) = self.options.shard else {
            return true;
        };
        let place = current
            .splitter
            .as_ref()
            .ok()
            .and_then(Splitter::place_in_file);
        let share = match place
            .filter(|&(_, size)| size > self.options.batch_bytes as u64 * u64::from(count))
        {
            Some((offset, size)) => {
                (u128::from(offset.min(size - 1)) * u128::from(count) / u128::from(size)) as u64
            }
            None => (current.input.ordinal + current.pieces) % u64::from(count),
        };
        share == u64::from(index)
    }

    /// `None` for a zip, whose members take its place.
    fn open(&mut self, pending: Pending) -> Option<Current> {
        let (name, path, opened): (_, _, io::Result<Opened>) = match pending {
            Pending::Origin(origin @ Origin::EmptyDirectory(_)) => {
                let end = End::Unusable("it is a directory with no chess files in it");
                return Some(self.begin(
                    origin.name(),
                    origin.path().map(PathBuf::from),
                    Storage::Plain,
                    Err(end),
                ));
            }
            Pending::Origin(origin) => (
                origin.name(),
                origin.path().map(PathBuf::from),
                self.opener.open(&origin),
            ),
            Pending::Member {
                name,
                path,
                member,
                layers,
            } => (
                name,
                path,
                member
                    .open(&self.opener)
                    .and_then(|bytes| self.opener.unpack(Raw::Stream(bytes), layers)),
            ),
            Pending::ZipEnd { name, path, end } => {
                return Some(self.begin(name, path, Storage::Compressed, Err(end)));
            }
        };
        match opened {
            Ok(Opened::Text { raw, storage }) => Some(self.begin(name, path, storage, Ok(raw))),
            Err(error) => {
                Some(self.begin(name, path, Storage::Plain, Err(End::from_error(&error))))
            }
            Ok(Opened::Zip { file, layers }) => {
                let (members, damage) = zip_members::list(&file, self.options.wanted);
                let nothing = members
                    .is_empty()
                    .then_some(End::Unusable("it is a zip with no chess files in it"));
                if let Some(end) = damage.map(End::Damaged).or(nothing) {
                    self.pending.push_front(Pending::ZipEnd {
                        name: name.clone(),
                        path: path.clone(),
                        end,
                    });
                }
                for member in members.into_iter().rev() {
                    let (name, path) = (format!("{name}/{}", member.name), path.clone());
                    self.pending.push_front(Pending::Member {
                        name,
                        path,
                        member,
                        layers: layers + 1,
                    });
                }
                None
            }
        }
    }

    fn begin(
        &mut self,
        name: String,
        path: Option<PathBuf>,
        storage: Storage,
        text: Result<Raw, End>,
    ) -> Current {
        let splitter = text.map(|raw| Splitter::new(raw, &name, self.options));
        self.inputs += 1;
        Current {
            input: Arc::new(Input {
                name,
                path,
                ordinal: self.inputs - 1,
                storage,
            }),
            splitter,
            pieces: 0,
        }
    }
}
