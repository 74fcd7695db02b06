//! Decompresses the members of a gzip file one after another.
//!
//! Tapes and some downloads pad a file with zeros. gzip itself skips them, but flate2's multi-member
//! decoder treats them as damage.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

use super::stream::Stream;

/// A reader of all members. It holds the decoder of the current one, or `None` after the last.
pub(super) struct GzipMembers(Option<GzDecoder<BufReader<Stream>>>);

impl GzipMembers {
    pub(super) fn new(packed: Stream) -> Self {
        let packed = BufReader::with_capacity(32 << 10, packed);
        Self(Some(GzDecoder::new(packed)))
    }

    fn next_member(&mut self) -> io::Result<()> {
        let Some(finished) = self.0.take() else {
            return Ok(());
        };
        let mut packed = finished.into_inner();
        loop {
            let ahead = packed.fill_buf()?;
            match ahead.iter().take_while(|&&byte| byte == 0).count() {
                _ if ahead.is_empty() => return Ok(()),
                0 => break,
                zeros => packed.consume(zeros),
            }
        }
        self.0 = Some(GzDecoder::new(packed));
        Ok(())
    }
}

impl Read for GzipMembers {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let read = member.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            self.next_member()?;
        }
        Ok(0)
    }
}
