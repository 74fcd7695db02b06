//! Converts text in a multi-byte encoding such as GBK to UTF-8, and keeps what is UTF-8 already.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::Encoding;

/// A longer line is cut at a space or a line end after this, which is never inside a character.
const LINE_BYTES: u64 = 1 << 20;

/// Decodes a line at a time, since a file may have been converted in part, or added to.
pub(super) struct LineDecoder<R> {
    bytes: BufReader<R>,
    encoding: &'static Encoding,
    decoded: Cursor<Vec<u8>>,
}

impl<R: Read> LineDecoder<R> {
    /// The encoding must be one in which ASCII stands for itself.
    pub(super) fn new(bytes: R, encoding: &'static Encoding) -> Self {
        Self {
            bytes: BufReader::new(bytes),
            encoding,
            decoded: Cursor::default(),
        }
    }

    fn decode_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        let mut read_until = |end| {
            (&mut self.bytes)
                .take(LINE_BYTES)
                .read_until(end, &mut line)
        };
        if read_until(b'\n')? as u64 == LINE_BYTES {
            read_until(b' ')?;
        }
        let (decoded, has_errors) = self.encoding.decode_without_bom_handling(&line);
        match str::from_utf8(&line) {
            Ok(text) if has_errors || !may_be_utf8_by_chance(text) => Ok(line),
            _ => Ok(decoded.into_owned().into_bytes()),
        }
    }
}

impl<R: Read> Read for LineDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.fill_buf()?.is_empty() {
            self.decoded = Cursor::new(self.decode_line()?);
        }
        self.decoded.read(buffer)
    }
}

/// One Chinese name in fifty is also valid UTF-8. It then shows as a word of two-byte characters alone.
fn may_be_utf8_by_chance(text: &str) -> bool {
    let mut words = text
        .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic())
        .filter(|word| !word.is_ascii());
    words.all(|word| word.chars().all(|letter| letter.len_utf8() == 2))
}

/// Whether all that a reader gives is UTF-8.
pub(super) fn is_utf8(bytes: impl Read) -> io::Result<bool> {
    let mut decoder = encoding_rs::UTF_8.new_decoder_without_bom_handling();
    let mut bytes = BufReader::new(bytes);
    let mut scratch = vec![0; 2 * bytes.capacity()];
    loop {
        let chunk = bytes.fill_buf()?;
        let is_last = chunk.is_empty();
        let (result, read, _) =
            decoder.decode_to_utf8_without_replacement(chunk, &mut scratch, is_last);
        if matches!(result, encoding_rs::DecoderResult::Malformed(..)) {
            return Ok(false);
        }
        if is_last {
            return Ok(true);
        }
        bytes.consume(read);
    }
}
