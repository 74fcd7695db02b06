//! Sorted runs of records on disk, and their merge.
//!
//! All runs share one file, so that their number meets no limit on open files. That file has no
//! name, so the system removes it however the process ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::Range;

use positioned_io::{Cursor, Slice};

use crate::base::{Error, Result};

const WRITE_BUFFER_BYTES: usize = 1 << 20;
/// The total size of the runs' read buffers during a merge.
const READ_BUFFERS_BYTES: usize = 16 << 20;
const MIN_READ_BUFFER_BYTES: usize = 4 << 10;

/// A callback that takes a record's key and its value.
pub(super) type VisitRecord<'a> = &'a mut dyn FnMut(&[u8], &[u8]) -> Result<()>;

pub(super) struct Runs {
    file: File,
    ranges: Vec<Range<u64>>,
}

impl Runs {
    pub(super) fn create() -> Result<Self> {
        Ok(Self {
            file: tempfile::tempfile().map_err(Error::TemporaryFile)?,
            ranges: Vec::new(),
        })
    }

    /// Writes a run of keys and values, which must be sorted.
    pub(super) fn add<'a>(
        &mut self,
        records: impl Iterator<Item = (&'a [u8], &'a [u8])>,
    ) -> Result<()> {
        let start = self.ranges.last().map_or(0, |last| last.end);
        let mut end = start;
        let mut writer = BufWriter::with_capacity(WRITE_BUFFER_BYTES, &self.file);
        for (key, value) in records {
            end += write_field(&mut writer, key).map_err(Error::TemporaryFile)?;
            end += write_field(&mut writer, value).map_err(Error::TemporaryFile)?;
        }
        writer.flush().map_err(Error::TemporaryFile)?;
        self.ranges.push(start..end);
        Ok(())
    }

    /// Visits all records in order, with one value in memory at a time. Of equal keys, the earlier run's is first.
    pub(super) fn merge(&self, visit: VisitRecord<'_>) -> Result<()> {
        let bytes_per_run = READ_BUFFERS_BYTES / self.ranges.len().max(1);
        let buffer_bytes = bytes_per_run.max(MIN_READ_BUFFER_BYTES);
        let mut readers = Vec::new();
        let mut heads = BinaryHeap::new();
        for (run, range) in self.ranges.iter().enumerate() {
            let slice = Slice::new(&self.file, range.start, Some(range.end - range.start));
            let mut reader = BufReader::with_capacity(buffer_bytes, Cursor::new(slice));
            let mut key = Vec::new();
            if read_key(&mut reader, &mut key).map_err(Error::TemporaryFile)? {
                heads.push(Reverse((key, run)));
            }
            readers.push(reader);
        }

        let mut value = Vec::new();
        while let Some(Reverse((mut key, run))) = heads.pop() {
            let reader = &mut readers[run];
            read_field(reader, &mut value).map_err(Error::TemporaryFile)?;
            visit(&key, &value)?;
            if read_key(reader, &mut key).map_err(Error::TemporaryFile)? {
                heads.push(Reverse((key, run)));
            }
        }
        Ok(())
    }
}

/// Writes a field after its length, and returns the number of bytes written.
fn write_field(writer: &mut impl Write, field: &[u8]) -> io::Result<u64> {
    let length = u32::try_from(field.len()).or(Err(io::ErrorKind::FileTooLarge))?;
    let prefix = length.to_le_bytes();
    writer.write_all(&prefix)?;
    writer.write_all(field)?;
    Ok((prefix.len() + field.len()) as u64)
}

fn read_field(reader: &mut impl Read, field: &mut Vec<u8>) -> io::Result<()> {
    let mut prefix = [0; size_of::<u32>()];
    reader.read_exact(&mut prefix)?;
    field.resize(u32::from_le_bytes(prefix) as usize, 0);
    reader.read_exact(field)
}

/// Reads the next key, and returns whether the run had another record.
fn read_key(reader: &mut impl BufRead, key: &mut Vec<u8>) -> io::Result<bool> {
    if reader.fill_buf()?.is_empty() {
        return Ok(false);
    }
    read_field(reader, key)?;
    Ok(true)
}
