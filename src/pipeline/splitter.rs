//! Cuts one input's text into batches of whole records or whole lines.
//!
//! A file and a pipe are cut at different places, but always where the syntax allows it. Threads and
//! timing play no part, unless a program converses with us.

use std::io::{self, Read};
use std::sync::Arc;

use memchr::{memchr, memchr2, memrchr};
use positioned_io::ReadAt;

use super::batch::{Batch, Content, End, FileRange};
use super::buffer::Buffer;
use super::input::Input;
use super::options::{ReadOptions, Shard};
use super::stream::{Source, read_failure};
use super::syntax::{Syntax, Unit};

/// The size limit of one record or line.
pub(crate) const MAX_UNIT_BYTES: usize = 64 << 20;
/// How much is read at the end of a batch to find where a record starts: first a little, then more.
const PROBE_BYTES: [usize; 2] = [8 << 10, 64 << 10];
/// How much of skipped text is looked at again, in case the next record's start lies across the cut.
const OVERLAP_BYTES: usize = 4 << 10;

pub(super) struct Splitter<R> {
    input: Arc<Input>,
    source: Source<R>,
    options: ReadOptions,
    /// How many batches, and how much of the text, have been handed out.
    batches: u64,
    offset: u64,
    /// Bytes of a stream that were read but belong to the next batch.
    carried: Vec<u8>,
    /// How the source ended, once it has.
    end: Option<End>,
    /// Decided at the first batch.
    unit: Option<Unit>,
    is_skipping: bool,
}

/// What the start of the buffer holds.
struct Cut {
    content: Content,
    length: usize,
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(input: Input, source: Source<R>, options: &ReadOptions) -> Self {
        Self {
            input: Arc::new(input),
            source,
            options: options.clone(),
            batches: 0,
            offset: 0,
            carried: Vec::new(),
            end: None,
            unit: None,
            is_skipping: false,
        }
    }

    /// Makes it give one batch, with no text and this end.
    pub(super) fn ending_in(self, end: End) -> Self {
        Self {
            end: Some(end),
            is_skipping: true,
            ..self
        }
    }

    /// Cuts off the next batch. Its text goes into the buffer, or is left for the worker to fetch.
    pub(super) fn next(&mut self, index: u64, syntax: &dyn Syntax, buffer: &mut Buffer) -> Batch {
        buffer.clear();
        let mut batch = Batch {
            index,
            input: Arc::clone(&self.input),
            is_first: self.batches == 0,
            is_ours: self
                .options
                .shard
                .is_none_or(|shard| self.is_next_in(shard)),
            content: Content::Skipped,
            end: None,
            unread: None,
        };
        self.batches += 1;

        if let Some(unit) = self.unit
            && let Some(unread) = self.mark_next(unit, syntax, buffer)
        {
            batch.content = Content::Whole(unit);
            batch.unread = Some(unread);
            return batch;
        }

        buffer
            .spare(self.carried.len())
            .copy_from_slice(&self.carried);
        buffer.advance(self.carried.len());
        let cut = self.read_and_cut(syntax, buffer);
        batch.content = cut.content;
        if cut.length == buffer.filled().len() {
            batch.end = self.end.take();
        }
        self.hand_out(cut.length, buffer);
        batch
    }

    /// A large regular file is shared out in stretches. The batches of anything else are dealt round.
    fn is_next_in(&self, shard: Shard) -> bool {
        let count = u64::from(shard.count);
        let share = match self.source {
            Source::File { size, .. } if size > self.options.batch_bytes as u64 * count => {
                let offset = u128::from(self.offset.min(size - 1));
                (offset * u128::from(count) / u128::from(size)) as u64
            }
            _ => {
                let id = self.input.id;
                ((id.origin + id.member) as u64 + self.batches) % count
            }
        };
        share == u64::from(shard.index)
    }

    /// In a regular file, finds the end of the next batch by reading only around it.
    fn mark_next(
        &mut self,
        unit: Unit,
        syntax: &dyn Syntax,
        buffer: &mut Buffer,
    ) -> Option<FileRange> {
        let Source::File { file, size } = &self.source else {
            return None;
        };
        let probe_start = self.offset + self.options.batch_bytes as u64;
        if self.is_skipping || probe_start >= *size {
            return None;
        }

        for length in PROBE_BYTES {
            let probe = buffer.spare(length);
            let read = file.read_at(probe_start, probe).ok()?;
            let next_start = match unit {
                Unit::Line => memchr(b'\n', &probe[..read]).map(|at| at + 1),
                Unit::Record => syntax.first_certain_start(&probe[..read]),
            };
            if let Some(next_start) = next_start {
                let range = self.offset..probe_start + next_start as u64;
                self.options.progress.add_bytes(range.end - range.start);
                self.offset = range.end;
                return Some(FileRange {
                    file: Arc::clone(file),
                    range,
                });
            }
        }
        None
    }

    /// Reads until the buffer holds something whole.
    fn read_and_cut(&mut self, syntax: &dyn Syntax, buffer: &mut Buffer) -> Cut {
        let mut target = buffer.filled().len() + self.options.batch_bytes;
        loop {
            self.fill(buffer, target);
            let text = buffer.filled();
            let unit = *self
                .unit
                .get_or_insert_with(|| syntax.unit(&self.input.name, text));
            if self.is_skipping {
                let length = self.end_of_skipping(text, unit, syntax);
                return Cut {
                    content: Content::Skipped,
                    length,
                };
            }

            let whole_length = match unit {
                _ if self.end.is_some() && text.len() <= MAX_UNIT_BYTES => Some(text.len()),
                Unit::Line => last_line_start(text),
                Unit::Record => syntax.last_safe_cut(text),
            };
            if let Some(length) = whole_length {
                return Cut {
                    content: Content::Whole(unit),
                    length,
                };
            }
            if text.len() > MAX_UNIT_BYTES {
                self.is_skipping = true;
                return Cut {
                    content: Content::Oversize,
                    length: text.len() - OVERLAP_BYTES,
                };
            }
            // Growing fast keeps the total work linear. The excess is room to see the next start.
            target = (4 * text.len()).clamp(target, MAX_UNIT_BYTES + OVERLAP_BYTES);
        }
    }

    fn end_of_skipping(&mut self, text: &[u8], unit: Unit, syntax: &dyn Syntax) -> usize {
        let next_start = match unit {
            Unit::Line => memchr2(b'\n', b'\r', text),
            Unit::Record => syntax.first_likely_start(text),
        };
        self.is_skipping = next_start.is_none();
        match next_start {
            Some(start) => start,
            None if self.end.is_some() => text.len(),
            None => text.len().saturating_sub(OVERLAP_BYTES),
        }
    }

    fn fill(&mut self, buffer: &mut Buffer, target: usize) {
        while self.end.is_none() && buffer.filled().len() < target {
            let filled = buffer.filled().len();
            let spare = buffer.spare(target - filled);
            let outcome = match &mut self.source {
                Source::File { file, .. } => file
                    .read_at(self.offset + filled as u64, spare)
                    .map_err(read_failure),
                Source::Stream(stream) => stream.read(spare),
            };
            match outcome {
                Ok(0) => self.end = Some(End::Complete),
                Ok(read) => buffer.advance(read),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => self.end = Some(error.into()),
            }
            if self.options.answers_each_line && buffer.filled()[filled..].contains(&b'\n') {
                return;
            }
        }
    }

    /// Leaves so many bytes in the buffer, and the rest for the next batch.
    fn hand_out(&mut self, length: usize, buffer: &mut Buffer) {
        match self.source {
            Source::Stream(_) => buffer.filled()[length..].clone_into(&mut self.carried),
            // What is left over will simply be read again.
            Source::File { .. } => {
                self.end = None;
                self.options.progress.add_bytes(length as u64);
            }
        }
        buffer.truncate(length);
        self.offset += length as u64;
    }
}

fn last_line_start(text: &[u8]) -> Option<usize> {
    // A CR at the very end may be the first half of a CRLF.
    let (_, all_but_last) = text.split_last()?;
    let line_end = memrchr(b'\n', text).or_else(|| memrchr(b'\r', all_but_last))?;
    Some(line_end + 1)
}
