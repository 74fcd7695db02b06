//! The memory that a worker reads its batches into.

/// A reusable read buffer, which is not zeroed between uses.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    len: usize,
}

impl Buffer {
    /// The largest allocation that is kept. More, which only a huge game needs, is freed after use.
    const MAX_KEPT: usize = 4 << 20;

    pub(crate) fn filled(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
        if self.bytes.len() > Self::MAX_KEPT {
            self.bytes = Vec::new();
        }
    }

    /// Room for `length` bytes after the filled ones.
    pub(crate) fn spare(&mut self, length: usize) -> &mut [u8] {
        let end = self.len + length;
        if self.bytes.len() < end {
            self.bytes.reserve_exact(end - self.bytes.len());
            self.bytes.resize(end, 0);
        }
        &mut self.bytes[self.len..end]
    }

    /// Marks `length` spare bytes as filled.
    pub(crate) fn advance(&mut self, length: usize) {
        self.len += length;
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.len = self.len.min(length);
    }
}
