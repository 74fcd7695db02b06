//! Stands in for the writer of Parquet in a build without it.

use std::num::NonZero;

use super::column_batch::ColumnBatch;
use super::field::Field;
use crate::base::{Result, fail};

pub(crate) enum ParquetFile {}

impl ParquetFile {
    pub(super) fn new(_: &[Field], _: NonZero<usize>) -> Result<Self> {
        fail!(
            Usage,
            "this build lacks the feature `parquet`; use --format jsonl or csv"
        )
    }

    pub(crate) fn add(&mut self, _: ColumnBatch) -> Result<Vec<u8>> {
        match *self {}
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        match self {}
    }
}
