//! A way through a file that reads only some of its records, for a caller who knows where they are.

use std::fs::File;
use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

const NANOSECONDS: i128 = 1_000_000_000;
/// The longest that a system goes on giving files the same time, if it keeps fractions of a second, and if not.
const FINE_TICK: Duration = Duration::from_millis(20);
const COARSE_TICK: Duration = Duration::from_secs(2);

/// What shows that a file has not been written to, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileVersion {
    pub(crate) size: u64,
    /// In nanoseconds since 1970.
    modified: i128,
    /// When anything about the file last changed. On Unix, no program can set that back.
    changed: i128,
    inode: u64,
}

impl FileVersion {
    /// Fails for anything but a regular file.
    pub(crate) fn at(path: &Path) -> io::Result<Self> {
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        Ok(Self::of(&metadata))
    }

    /// Like [`FileVersion::at`], but waits if the file is so new that another change might leave its times the same.
    pub(crate) fn settled(path: &Path) -> io::Result<Self> {
        let version = Self::at(path)?;
        let tick = if version.changed % NANOSECONDS == 0 {
            COARSE_TICK
        } else {
            FINE_TICK
        };
        let age = nanoseconds(SystemTime::now()) - version.changed;
        if let Ok(age) = u64::try_from(age) {
            std::thread::sleep(tick.saturating_sub(Duration::from_nanos(age)));
        }
        Ok(version)
    }

    fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().map_or(0, nanoseconds);
        #[cfg(unix)]
        let (changed, inode) = {
            use std::os::unix::fs::MetadataExt;
            let seconds = i128::from(metadata.ctime());
            (
                seconds * NANOSECONDS + i128::from(metadata.ctime_nsec()),
                metadata.ino(),
            )
        };
        #[cfg(not(unix))]
        let (changed, inode) = (modified, 0);
        Self {
            size: metadata.len(),
            modified,
            changed,
            inode,
        }
    }
}

fn nanoseconds(time: SystemTime) -> i128 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_nanos() as i128)
}

/// The start of a line at which a file can be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) offset: u64,
    pub(crate) line: u64,
    /// How many records come before it.
    pub(crate) records: u64,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self {
            offset: 0,
            line: 1,
            records: 0,
        }
    }
}

/// The text between two places at which a file can be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Excerpt {
    pub(crate) start: Bookmark,
    pub(crate) bytes: u64,
    pub(crate) records: u64,
}

impl Excerpt {
    fn end(&self) -> u64 {
        self.start.offset.saturating_add(self.bytes)
    }
}

/// The place at which reading goes on, and how many records it has passed over to get there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump {
    pub(crate) to: Bookmark,
    pub(crate) skipped: u64,
}

/// Some excerpts of a file of records, and then all of it from a bookmark on.
#[derive(Debug)]
pub(crate) struct Shortcut {
    version: FileVersion,
    /// Whether reading all of the file would do as well, only more slowly.
    pub(super) is_optional: bool,
    /// The start and the length of each excerpt, in order.
    pub(super) excerpts: Vec<(Jump, usize)>,
    pub(super) tail: Jump,
}

impl Shortcut {
    /// Adjacent excerpts are joined up to this size.
    const MAX_JOINED_BYTES: u64 = 32 << 10;

    /// A shortcut past all that comes before the tail, which must not be read. `None` if the tail is the whole file.
    pub(crate) fn to_tail(version: FileVersion, tail: Bookmark) -> Option<Self> {
        Some(Self {
            is_optional: false,
            ..Self::through(version, Vec::new(), tail)?
        })
    }

    /// An optional shortcut. The excerpts may be in any order, and repeat. `None` if the tail is the whole file.
    pub(crate) fn through(
        version: FileVersion,
        mut excerpts: Vec<Excerpt>,
        tail: Bookmark,
    ) -> Option<Self> {
        excerpts.retain(|excerpt| excerpt.end() <= tail.offset);
        excerpts.sort_by_key(|excerpt| excerpt.start.offset);
        excerpts.dedup_by(|later, earlier| {
            let is_joined =
                later.start.offset == earlier.end() && earlier.bytes < Self::MAX_JOINED_BYTES;
            if is_joined {
                earlier.bytes += later.bytes;
                earlier.records = earlier.records.saturating_add(later.records);
            }
            later.start.offset < earlier.end()
        });

        let mut records_passed = 0;
        let mut jump = |to: Bookmark, records: u64| {
            let skipped = to.records.saturating_sub(records_passed);
            records_passed = to.records.saturating_add(records);
            Jump { to, skipped }
        };
        let with_jump =
            |excerpt: &Excerpt| (jump(excerpt.start, excerpt.records), excerpt.bytes as usize);
        let excerpts = excerpts.iter().map(with_jump).collect();
        (1..=version.size).contains(&tail.offset).then_some(Self {
            version,
            is_optional: true,
            excerpts,
            tail: jump(tail, 0),
        })
    }

    /// Whether the shortcut still leads through an open file. One that cannot be done without allows for appended text.
    pub(super) fn fits(&self, file: &File) -> bool {
        file.metadata().is_ok_and(|metadata| {
            let now = FileVersion::of(&metadata);
            let has_grown = now.inode == self.version.inode && now.size > self.version.size;
            now == self.version || (has_grown && !self.is_optional)
        })
    }

    /// How many bytes are read.
    pub(super) fn size(&self) -> u64 {
        let in_excerpts: u64 = self.excerpts.iter().map(|&(_, bytes)| bytes as u64).sum();
        in_excerpts + (self.version.size - self.tail.to.offset)
    }
}
