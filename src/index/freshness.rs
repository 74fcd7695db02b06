//! Tells whether a file still holds what was indexed.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3Default;

use super::manifest::IndexedFile;
use crate::pipeline::{EncodingDoubt, FileVersion};

const BUFFER_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Freshness {
    Same,
    /// Text was appended, and the index holds for all before its tail.
    Grown,
    Changed,
}

/// A file as it is now, beside what was indexed.
pub(super) struct Inspection {
    pub(super) freshness: Freshness,
    pub(super) content_hash: u64,
}

impl IndexedFile {
    fn freshness_if_same(&self) -> Freshness {
        if self.lacks_tail {
            Freshness::Grown
        } else {
            Freshness::Same
        }
    }

    /// An equal version shows that nothing has changed. If it differs, as in a copy, the content decides.
    pub(super) fn freshness(&self, path: &Path, version: FileVersion) -> Freshness {
        let is_shorter = version.size < self.version.size;
        if is_shorter || (version.size > self.version.size && self.tail.is_none()) {
            return Freshness::Changed;
        }
        inspect(path, version, Some(self)).map_or(Freshness::Changed, |found| found.freshness)
    }
}

pub(super) fn inspect(
    path: &Path,
    version: FileVersion,
    indexed: Option<&IndexedFile>,
) -> io::Result<Inspection> {
    if let Some(indexed) = indexed.filter(|indexed| indexed.version == version) {
        return Ok(Inspection {
            freshness: indexed.freshness_if_same(),
            content_hash: indexed.content_hash,
        });
    }
    let indexed = indexed.filter(|indexed| indexed.version.size <= version.size);
    let old_size = indexed.map_or(version.size, |indexed| indexed.version.size);
    let file = File::open(path)?;
    let mut hasher = Xxh3Default::new();
    for_each_block((&file).take(old_size), |block| hasher.update(block))?;
    let indexed = indexed.filter(|indexed| indexed.content_hash == hasher.digest());

    let mut is_rest_ascii = true;
    for_each_block((&file).take(version.size - old_size), |block| {
        hasher.update(block);
        is_rest_ascii &= block.is_ascii();
    })?;
    let freshness = match indexed {
        Some(indexed) if old_size == version.size => indexed.freshness_if_same(),
        // New letters can change the code page that the whole file seems to have.
        Some(IndexedFile { tail: Some(_), .. })
            if is_rest_ascii || EncodingDoubt::about(File::open(path)?).is_none() =>
        {
            Freshness::Grown
        }
        _ => Freshness::Changed,
    };
    Ok(Inspection {
        freshness,
        content_hash: hasher.digest(),
    })
}

fn for_each_block(mut reader: impl Read, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut block = Vec::with_capacity(BUFFER_BYTES);
    while (&mut reader)
        .take(BUFFER_BYTES as u64)
        .read_to_end(&mut block)?
        > 0
    {
        visit(&block);
        block.clear();
    }
    Ok(())
}
