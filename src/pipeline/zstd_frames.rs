//! Decompresses zstd. The frames of a file that has many, as online dumps do, are decoded side by side.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use zstd::zstd_safe::find_frame_compressed_size;

use super::chores::Chores;
use super::open::{SmallReads, Stream};

/// Small frames are grouped until they are worth a chore.
const GROUP_BYTES: usize = 256 << 10;
/// A larger frame, and all that follows it, is decoded as one stream.
const LARGEST_FRAME: usize = 16 << 20;
/// A chore decodes no more than this. The reader decodes what is left as it goes.
const LARGEST_OUTPUT: u64 = 48 << 20;
/// Archives made with `--long=31` need this window.
const WINDOW_LOG: u32 = if usize::BITS >= 64 { 31 } else { 30 };

pub(super) struct ZstdFrames {
    /// `None` once it has been handed to a decoder.
    packed: Option<Stream>,
    /// Bytes read from it that no chore has yet.
    ahead: Vec<u8>,
    chores: Option<Arc<Chores>>,
    decoding: VecDeque<Receiver<Stream>>,
    /// What follows the frames that were given to chores.
    tail: Option<Stream>,
    current: Stream,
}

impl ZstdFrames {
    pub(super) fn new(packed: Stream, chores: Option<Arc<Chores>>) -> Self {
        let current = Box::new(io::empty());
        Self {
            packed: Some(packed),
            ahead: Vec::new(),
            chores,
            decoding: VecDeque::new(),
            tail: None,
            current,
        }
    }

    /// Keeps a chore posted for every worker.
    fn look_ahead(&mut self) -> io::Result<()> {
        while let Some(mut packed) = self.packed.take() {
            let Some(chores) = self.chores.clone() else {
                self.tail = Some(decoder(BufReader::with_capacity(GROUP_BYTES, packed)));
                break;
            };
            if self.decoding.len() >= chores.hands {
                self.packed = Some(packed);
                break;
            }
            match self.next_group(&mut packed)? {
                Some(group) => {
                    self.decoding.push_back(chores.post(|| decode_start(group)));
                    self.packed = Some(packed);
                }
                None if self.ahead.is_empty() => {}
                None => {
                    let rest = Cursor::new(std::mem::take(&mut self.ahead)).chain(packed);
                    self.tail = Some(decoder(BufReader::with_capacity(GROUP_BYTES, rest)));
                }
            }
        }
        Ok(())
    }

    /// Some whole frames, unless the next is too large, damaged, or not there.
    fn next_group(&mut self, packed: &mut Stream) -> io::Result<Option<Vec<u8>>> {
        let mut end = 0;
        while end < GROUP_BYTES {
            match find_frame_compressed_size(&self.ahead[end..]) {
                Ok(size) if size > 0 => end += size,
                _ if self.ahead.len() > LARGEST_FRAME => break,
                _ if packed
                    .by_ref()
                    .take(GROUP_BYTES as u64)
                    .read_to_end(&mut self.ahead)?
                    == 0 =>
                {
                    break;
                }
                _ => {}
            }
        }
        Ok((end > 0).then(|| {
            let rest = self.ahead.split_off(end);
            std::mem::replace(&mut self.ahead, rest)
        }))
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
            let decoded = self
                .decoding
                .pop_front()
                .and_then(|result| self.chores.as_ref()?.wait_for(&result));
            match decoded.or_else(|| self.tail.take()) {
                Some(next) => self.current = next,
                None => return Ok(0),
            }
            self.look_ahead()?;
        }
    }
}

fn decoder(packed: impl BufRead + Send + 'static) -> Stream {
    let with_window = |mut decoder: zstd::Decoder<'static, _>| {
        decoder.window_log_max(WINDOW_LOG).map(|()| decoder)
    };
    match zstd::Decoder::with_buffer(packed).and_then(with_window) {
        Ok(decoder) => Box::new(SmallReads::new(decoder)),
        Err(error) => Box::new(Failing(Some(error))),
    }
}

/// Decodes the start of some frames, and gives all of their text.
fn decode_start(frames: Vec<u8>) -> Stream {
    let mut text = Vec::with_capacity((frames.len() * 8).min(LARGEST_OUTPUT as usize));
    let mut decoder = decoder(Cursor::new(frames));
    let rest: Stream = match decoder.by_ref().take(LARGEST_OUTPUT).read_to_end(&mut text) {
        Ok(read) if read as u64 == LARGEST_OUTPUT => decoder,
        outcome => Box::new(Failing(outcome.err())),
    };
    Box::new(Cursor::new(text).chain(rest))
}

/// Gives its error, if it has one, and then ends.
struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
