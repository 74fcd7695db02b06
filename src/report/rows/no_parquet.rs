//! Stands in for the writer of Parquet in a build without it.

use std::io;
use std::num::NonZero;

use super::column_batch::ColumnBatch;
use super::field::Field;

pub(crate) enum ParquetFile {}

impl ParquetFile {
    pub(super) fn new(_: &[Field], _: NonZero<usize>) -> io::Result<Self> {
        Err(io::Error::other(
            "this build lacks the feature `parquet`; use --format jsonl or csv",
        ))
    }

    pub(crate) fn add(&mut self, _: ColumnBatch) -> io::Result<Vec<u8>> {
        match *self {}
    }

    pub(crate) fn finish(self) -> io::Result<Vec<u8>> {
        match self {}
    }
}
