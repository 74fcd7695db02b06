//! Cuts one input's text into batches of whole records or whole lines.
//!
//! A file and a pipe of the same records are cut at the same places. Threads and timing play no part,
//! except under [`ReadOptions::answers_each_line`].

use std::io::{self, Read};
use std::sync::Arc;

use memchr::{memchr, memchr2, memrchr};
use positioned_io::ReadAt;

use super::batch::{Batch, BatchContent, FileRanges, InputEnd};
use super::buffer::Buffer;
use super::encoding_doubt::EncodingDoubt;
use super::encoding_judge::{EncodingJudge, ReadAhead};
use super::stream::{ByteSource, read_failure};
use crate::pipeline::input::Input;
use crate::pipeline::options::{ReadOptions, Shard};
use crate::pipeline::shortcut::Shortcut;
use crate::pipeline::syntax::{Syntax, Unit};

/// The size limit of one record or line.
pub(crate) const MAX_UNIT_BYTES: usize = 64 << 20;
/// How much is read at the end of a batch to find where a record starts: first a little, then more.
const PROBE_BYTES: [usize; 2] = [8 << 10, 64 << 10];
/// How much skipped text is scanned again, in case the start of the next record straddles the cut.
const OVERLAP_BYTES: usize = 4 << 10;

/// The size of [`Batch::preview`].
const PREVIEW_BYTES: usize = 4 << 10;

pub(super) struct Splitter<R> {
    input: Arc<Input>,
    source: ByteSource<R>,
    options: ReadOptions,
    /// How many batches, and how many bytes, have been handed out.
    batches: u64,
    offset: u64,
    /// Bytes of a stream that were read but belong to the next batch.
    carried: Vec<u8>,
    ahead: ReadAhead,
    encoding: EncodingJudge,
    /// How the source ended, once it has.
    end: Option<InputEnd>,
    /// Whether the input holds records or lines. The first batch decides.
    unit: Option<Unit>,
    is_skipping: bool,
    /// A shortcut that has not come to its tail yet, and how many of its excerpts were handed out.
    shortcut: Option<(Arc<Shortcut>, usize)>,
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(input: Input, source: ByteSource<R>, options: &ReadOptions) -> Self {
        Self {
            encoding: EncodingJudge::new(&input, &source, options),
            ahead: ReadAhead::default(),
            input: Arc::new(input),
            source,
            options: options.clone(),
            batches: 0,
            offset: 0,
            carried: Vec::new(),
            end: None,
            unit: None,
            is_skipping: false,
            shortcut: None,
        }
    }

    /// A splitter that follows a shortcut. Whoever made that knows that the file holds records, in no doubtful code page.
    pub(super) fn along(
        shortcut: &Arc<Shortcut>,
        input: Input,
        source: ByteSource<R>,
        options: &ReadOptions,
    ) -> Self {
        let options = ReadOptions {
            judges_encoding_first: false,
            ..options.clone()
        };
        Self {
            encoding: EncodingJudge::Settled(None),
            unit: Some(Unit::Record),
            shortcut: Some((Arc::clone(shortcut), 0)),
            ..Self::new(input, source, &options)
        }
    }

    pub(super) fn input(&self) -> &Input {
        &self.input
    }

    /// Makes the splitter yield a single empty batch, which ends the input with `end`.
    pub(super) fn ending_in(self, end: InputEnd) -> Self {
        Self {
            end: Some(end),
            is_skipping: true,
            ..self
        }
    }

    /// Cuts off the next batch. Its text goes into the buffer, or is left for the worker to fetch.
    /// It is numbered among the batches of this input alone.
    pub(super) fn next(&mut self, syntax: &dyn Syntax, buffer: &mut Buffer) -> Batch {
        buffer.clear();
        let mut batch = Batch {
            index: self.batches,
            input: Arc::clone(&self.input),
            is_first: self.batches == 0,
            offset: self.offset,
            jump: None,
            excerpts: Vec::new(),
            is_ours: self
                .options
                .shard
                .is_none_or(|shard| self.is_next_in(shard)),
            content: BatchContent::Skipped,
            end: None,
            preview: Vec::new(),
            encoding: self.encoding.clone(),
            unread: None,
        };
        self.batches += 1;

        self.follow_shortcut(&mut batch);
        if !batch.excerpts.is_empty() {
            return batch;
        }
        if let Some(unit) = self.unit
            && let Some(unread) = self.mark_next(unit, syntax, buffer, &mut batch.preview)
        {
            batch.content = BatchContent::Whole(unit);
            batch.unread = Some(unread);
            return batch;
        }

        let carried = self.carried.len();
        buffer.spare(carried).copy_from_slice(&self.carried);
        buffer.advance(carried);
        let (content, length) = self.read_and_cut(syntax, buffer);
        batch.content = content;
        if matches!(content, BatchContent::Whole(_))
            && self.encoding.must_read_ahead(&buffer.filled()[..length])
        {
            self.judge_stream(buffer.filled());
            batch.encoding = self.encoding.clone();
        }
        if length == buffer.filled().len() {
            batch.end = self.end.take();
        }
        batch.preview = preview(&buffer.filled()[length..]);
        self.hand_out(length, buffer);
        batch
    }

    /// Gives a batch the next excerpts of any shortcut, or else makes it the first of the tail.
    fn follow_shortcut(&mut self, batch: &mut Batch) {
        let (Some((shortcut, taken)), ByteSource::File { file, .. }) =
            (&mut self.shortcut, &self.source)
        else {
            return;
        };
        let mut ranges = Vec::new();
        let mut bytes = 0;
        while bytes < self.options.batch_bytes
            && let Some(&(jump, length)) = shortcut.excerpts.get(*taken)
        {
            batch.excerpts.push((jump, length));
            ranges.push(jump.to.offset..jump.to.offset + length as u64);
            bytes += length;
            *taken += 1;
        }
        if ranges.is_empty() {
            self.offset = shortcut.tail.to.offset;
            (batch.offset, batch.jump, batch.is_first) = (self.offset, Some(shortcut.tail), false);
            self.shortcut = None;
            return;
        }
        self.options.progress.advance(bytes as u64);
        batch.content = BatchContent::Whole(Unit::Record);
        let file = Arc::clone(file);
        batch.unread = Some(FileRanges { file, ranges });
    }

    /// Judges the code page of a stream, by the text that has just been read and that which follows it.
    fn judge_stream(&mut self, read: &[u8]) {
        if let (ByteSource::Stream(stream), None) = (&mut self.source, &self.end) {
            self.ahead = ReadAhead::of(stream);
        }
        let doubt = EncodingDoubt::about(read.chain(self.ahead.bytes()));
        self.encoding = EncodingJudge::Settled(doubt);
    }

    /// Whether the next batch is in this shard. A large file is sharded by byte range, all else round-robin.
    fn is_next_in(&self, shard: Shard) -> bool {
        let count = u64::from(shard.count);
        let owner = match self.source {
            ByteSource::File { size, .. } if size > self.options.batch_bytes as u64 * count => {
                let offset = u128::from(self.offset.min(size - 1));
                (offset * u128::from(count) / u128::from(size)) as u64
            }
            _ => {
                let id = self.input.id;
                ((id.origin + id.member) as u64 + self.batches) % count
            }
        };
        owner == u64::from(shard.index)
    }

    /// In a regular file, finds the end of the next batch by reading only around it.
    fn mark_next(
        &mut self,
        unit: Unit,
        syntax: &dyn Syntax,
        buffer: &mut Buffer,
        following: &mut Vec<u8>,
    ) -> Option<FileRanges> {
        let ByteSource::File { file, size } = &self.source else {
            return None;
        };
        let probe_start = self.offset + self.options.batch_bytes as u64;
        if self.is_skipping || probe_start >= *size {
            return None;
        }

        for length in PROBE_BYTES {
            let probe = buffer.spare(length + PREVIEW_BYTES);
            let read = file.read_at(probe_start, probe).ok()?;
            if let Some(next_start) = first_start(&probe[..read.min(length)], unit, syntax) {
                *following = preview(&probe[next_start..read]);
                let range = self.offset..probe_start + next_start as u64;
                self.options.progress.advance(range.end - range.start);
                self.offset = range.end;
                return Some(FileRanges {
                    file: Arc::clone(file),
                    ranges: vec![range],
                });
            }
        }
        None
    }

    /// Reads on to the offset at which [`Splitter::mark_next`] would end a batch of records, and returns it.
    fn probe_for_cut(&mut self, syntax: &dyn Syntax, buffer: &mut Buffer) -> Option<usize> {
        let probe_start = self.options.batch_bytes;
        for length in PROBE_BYTES {
            self.fill(buffer, probe_start + length + PREVIEW_BYTES);
            let probe = buffer.filled().get(probe_start..)?;
            if let Some(next_start) = syntax.first_certain_start(at_most(probe, length)) {
                return Some(probe_start + next_start);
            }
        }
        None
    }

    /// Reads until the buffer holds a whole record or line, or reaches the size limit, and says where to cut:
    /// it returns the kind and the length of the batch at the start of the buffer.
    fn read_and_cut(&mut self, syntax: &dyn Syntax, buffer: &mut Buffer) -> (BatchContent, usize) {
        let batch_bytes = self.options.batch_bytes;
        let mut target = buffer.filled().len() + batch_bytes;
        self.fill(buffer, batch_bytes);
        let start = at_most(buffer.filled(), batch_bytes);
        let unit = *self
            .unit
            .get_or_insert_with(|| syntax.unit(&self.input.name, start));

        if unit == Unit::Record && !self.is_skipping {
            if let Some(length) = self.probe_for_cut(syntax, buffer) {
                return (BatchContent::Whole(unit), length);
            }
            // A pipe may have carried more than this over, but it must be cut as a file would be.
            target = batch_bytes + PROBE_BYTES[1] + PREVIEW_BYTES;
        }

        loop {
            self.fill(buffer, target);
            let text = at_most(buffer.filled(), target);
            let is_all = self.end.is_some() && buffer.filled().len() < target;
            if self.is_skipping {
                let length = self.end_of_skipping(buffer.filled(), unit, syntax);
                return (BatchContent::Skipped, length);
            }

            let whole_length = match unit {
                _ if is_all && text.len() <= MAX_UNIT_BYTES => Some(text.len()),
                Unit::Line => last_line_start(text),
                Unit::Record => {
                    syntax.last_safe_cut(&text[..text.len().saturating_sub(PREVIEW_BYTES)])
                }
            };
            if let Some(length) = whole_length {
                return (BatchContent::Whole(unit), length);
            }
            if text.len() > MAX_UNIT_BYTES + PREVIEW_BYTES || is_all {
                self.is_skipping = true;
                let length = text.len() - OVERLAP_BYTES - PREVIEW_BYTES;
                return (BatchContent::Oversize, length);
            }
            // Growing fast keeps the total work linear. The excess is room to see the next start.
            target = (4 * text.len()).clamp(target, MAX_UNIT_BYTES + OVERLAP_BYTES + PREVIEW_BYTES);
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
        let mut has_line = self.options.answers_each_line && buffer.filled().contains(&b'\n');
        while self.end.is_none() && buffer.filled().len() < target && !has_line {
            let filled = buffer.filled().len();
            let spare = buffer.spare(target - filled);
            let outcome = match &mut self.source {
                ByteSource::File { file, .. } => file
                    .read_at(self.offset + filled as u64, spare)
                    .map_err(read_failure),
                ByteSource::Stream(stream) => self.ahead.read(stream, spare),
            };
            match outcome {
                Ok(0) => self.end = Some(InputEnd::Complete),
                Ok(read) => buffer.advance(read),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => self.end = Some(error.into()),
            }
            has_line = self.options.answers_each_line && buffer.filled()[filled..].contains(&b'\n');
        }
    }

    /// Leaves `length` bytes in the buffer, and keeps the rest for the next batch.
    fn hand_out(&mut self, length: usize, buffer: &mut Buffer) {
        match self.source {
            ByteSource::Stream(_) => buffer.filled()[length..].clone_into(&mut self.carried),
            // What is left over will simply be read again.
            ByteSource::File { .. } => {
                self.end = None;
                self.options.progress.advance(length as u64);
            }
        }
        buffer.truncate(length);
        self.offset += length as u64;
    }
}

fn first_start(text: &[u8], unit: Unit, syntax: &dyn Syntax) -> Option<usize> {
    match unit {
        Unit::Line => Some(memchr(b'\n', text)? + 1),
        Unit::Record => syntax.first_certain_start(text),
    }
}

fn at_most(bytes: &[u8], length: usize) -> &[u8] {
    &bytes[..bytes.len().min(length)]
}

fn preview(following: &[u8]) -> Vec<u8> {
    at_most(following, PREVIEW_BYTES).to_vec()
}

fn last_line_start(text: &[u8]) -> Option<usize> {
    // A CR at the very end may be the first half of a CRLF.
    let (_, all_but_last) = text.split_last()?;
    let line_end = memrchr(b'\n', text).or_else(|| memrchr(b'\r', all_but_last))?;
    Some(line_end + 1)
}
