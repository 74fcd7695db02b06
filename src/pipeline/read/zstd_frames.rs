//! Decompresses zstd. The frames of a file that has many, as online dumps do, are decoded in parallel.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use zstd::zstd_safe::find_frame_compressed_size;

use super::stream::{Failing, Stream, in_small_reads};
use super::tasks::TaskQueue;

/// Small frames are grouped up to this size, so that they are worth a task.
const GROUP_BYTES: usize = 256 << 10;
/// The size limit of a frame in a task. A larger one, and all that follows it, is decoded as one stream.
const LARGEST_FRAME: usize = 16 << 20;
/// The most text that a task decodes. The reader decodes what is left as it goes.
const LARGEST_OUTPUT: u64 = 48 << 20;
/// The log2 of the largest window that is accepted. Archives made with `--long=31` need it.
const WINDOW_LOG: u32 = if usize::BITS >= 64 { 31 } else { 30 };

pub(super) struct ZstdFrames {
    /// The compressed input, or `None` once it has ended or been handed to the decoder of `tail`.
    packed: Option<Stream>,
    /// Compressed bytes that were read but not yet given to a task.
    ahead: Vec<u8>,
    tasks: Option<Arc<TaskQueue>>,
    decoding: VecDeque<Receiver<Stream>>,
    /// The text after the frames that were given to tasks.
    tail: Option<Stream>,
    current: Stream,
}

impl ZstdFrames {
    pub(super) fn new(packed: Stream, tasks: Option<Arc<TaskQueue>>) -> Self {
        Self {
            packed: Some(packed),
            ahead: Vec::new(),
            tasks,
            decoding: VecDeque::new(),
            tail: None,
            current: Box::new(io::empty()),
        }
    }

    /// Keeps a task waiting for every worker, until the rest has to be decoded as one stream.
    fn look_ahead(&mut self) -> io::Result<()> {
        let Some(mut packed) = self.packed.take() else {
            return Ok(());
        };
        if let Some(tasks) = self.tasks.clone() {
            while self.decoding.len() < tasks.workers {
                let Some(group) = self.next_group(&mut packed)? else {
                    break;
                };
                self.decoding
                    .push_back(tasks.submit(|| decode_start(group)));
            }
            if self.decoding.len() == tasks.workers {
                self.packed = Some(packed);
                return Ok(());
            }
            if self.ahead.is_empty() {
                return Ok(());
            }
        }

        let rest = Cursor::new(std::mem::take(&mut self.ahead)).chain(packed);
        self.tail = Some(decoder(BufReader::with_capacity(GROUP_BYTES, rest)));
        Ok(())
    }

    /// The text that comes next, if there is any.
    fn next_text(&mut self) -> Option<Stream> {
        match (self.decoding.pop_front(), &self.tasks) {
            (Some(result), Some(tasks)) => tasks.wait_for(&result),
            _ => self.tail.take(),
        }
    }

    /// Takes the next group of whole frames. `None` if the next frame is too large, damaged or missing.
    fn next_group(&mut self, packed: &mut Stream) -> io::Result<Option<Vec<u8>>> {
        let mut end = 0;
        while end < GROUP_BYTES {
            if let Ok(size @ 1..) = find_frame_compressed_size(&self.ahead[end..]) {
                end += size;
                continue;
            }
            if self.ahead.len() > LARGEST_FRAME {
                break;
            }
            let read = packed
                .take(GROUP_BYTES as u64)
                .read_to_end(&mut self.ahead)?;
            if read == 0 {
                break;
            }
        }

        if end == 0 {
            return Ok(None);
        }
        let rest = self.ahead.split_off(end);
        Ok(Some(std::mem::replace(&mut self.ahead, rest)))
    }
}

impl Read for ZstdFrames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.current.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            self.current = Box::new(io::empty());
            self.look_ahead()?;
            match self.next_text() {
                Some(next) => self.current = next,
                None => return Ok(0),
            }
            self.look_ahead()?;
        }
    }
}

fn decoder(packed: impl BufRead + Send + 'static) -> Stream {
    match wide_decoder(packed) {
        Ok(decoder) => in_small_reads(decoder),
        Err(error) => Box::new(Failing(Some(error))),
    }
}

fn wide_decoder<R: BufRead>(packed: R) -> io::Result<zstd::Decoder<'static, R>> {
    let mut decoder = zstd::Decoder::with_buffer(packed)?;
    decoder.window_log_max(WINDOW_LOG)?;
    Ok(decoder)
}

/// Decodes up to [`LARGEST_OUTPUT`] bytes of the frames now, and returns a stream of all their text.
fn decode_start(frames: Vec<u8>) -> Stream {
    let mut text = Vec::with_capacity((frames.len() * 8).min(LARGEST_OUTPUT as usize));
    let mut decoder = decoder(Cursor::new(frames));
    let rest: Stream = match decoder.by_ref().take(LARGEST_OUTPUT).read_to_end(&mut text) {
        Ok(read) if read as u64 == LARGEST_OUTPUT => decoder,
        outcome => Box::new(Failing(outcome.err())),
    };
    Box::new(Cursor::new(text).chain(rest))
}
