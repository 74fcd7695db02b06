//! Writes a Parquet file. Batches are gathered into row groups, which are encoded while reading goes on, and
//! then added in order.

mod encode;
mod schema;

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Arc, mpsc};

use parquet::errors::ParquetError;
use parquet::file::writer::SerializedFileWriter;
use rayon::ThreadPool;

use self::encode::{EncodedColumn, encode_row_group};
use super::column_batch::ColumnBatch;
use super::field::Field;
use crate::base::{Error, Result, catch_panic, thread_pool};

/// A row group's size before encoding. Each leaves a few kilobytes in memory for the footer, so they should be few.
const ROW_GROUP_BYTES: usize = 32 << 20;
/// How many row groups may be encoding while the next is filled. Each is spread over the threads by column.
const MAX_GROUPS_ENCODING: usize = 2;

pub(crate) struct ParquetFile {
    /// Writes to a buffer, which is handed to the caller after each row group.
    writer: SerializedFileWriter<Vec<u8>>,
    pool: ThreadPool,
    /// The batches of the next row group.
    batches: Vec<ColumnBatch>,
    batches_size: usize,
    /// The row groups that are being encoded, oldest first.
    encoding: VecDeque<mpsc::Receiver<Result<Vec<EncodedColumn>>>>,
}

impl ParquetFile {
    pub(super) fn new(fields: &[Field], threads: NonZero<usize>) -> Result<Self> {
        let schema = Arc::new(schema::of_fields(fields)?);
        let properties = Arc::new(schema::properties(fields));
        Ok(Self {
            writer: SerializedFileWriter::new(Vec::new(), schema, properties)?,
            pool: thread_pool(threads)?,
            batches: Vec::new(),
            batches_size: 0,
            encoding: VecDeque::new(),
        })
    }

    /// Adds a batch, and returns the next bytes of the file, if any are ready.
    pub(crate) fn add(&mut self, batch: ColumnBatch) -> Result<Vec<u8>> {
        if !batch.is_empty() {
            self.batches_size += batch.size();
            self.batches.push(batch);
        }
        if self.batches_size < ROW_GROUP_BYTES {
            return Ok(Vec::new());
        }

        self.start_encoding();
        // With one thread, the reading waits for the encoding.
        let spare_threads = self.pool.current_num_threads() - 1;
        self.wait_for_all_but(spare_threads.min(MAX_GROUPS_ENCODING))?;
        self.writer.flush().map_err(Error::bug)?;
        Ok(std::mem::take(self.writer.inner_mut()))
    }

    /// Finishes the file, and returns the rest of its bytes.
    pub(crate) fn finish(mut self) -> Result<Vec<u8>> {
        if !self.batches.is_empty() {
            self.start_encoding();
        }
        self.wait_for_all_but(0)?;
        Ok(self.writer.into_inner()?)
    }

    fn start_encoding(&mut self) {
        let batches = std::mem::take(&mut self.batches);
        self.batches_size = 0;
        let columns = self.writer.schema_descr().columns().to_vec();
        let properties = Arc::clone(self.writer.properties());

        let (sender, receiver) = mpsc::channel();
        self.pool.spawn(move || {
            let encode = || Ok(encode_row_group(batches, columns, &properties)?);
            // Nobody waits for it if the run has failed.
            sender.send(catch_panic(encode).flatten()).ok();
        });
        self.encoding.push_back(receiver);
    }

    /// Waits for the oldest row groups and writes them, until at most `groups` are left.
    fn wait_for_all_but(&mut self, groups: usize) -> Result<()> {
        let due = self.encoding.len().saturating_sub(groups);
        for receiver in self.encoding.drain(..due) {
            let columns = receiver.recv().map_err(Error::bug)??;
            let mut row_group = self.writer.next_row_group()?;
            for column in columns {
                row_group.append_column(&column.pages, column.metadata)?;
            }
            row_group.close()?;
        }
        Ok(())
    }
}

/// The file is written to memory, from columns that fit its schema, so nothing should go wrong.
impl From<ParquetError> for Error {
    fn from(error: ParquetError) -> Self {
        Self::bug(error)
    }
}
