//! The memory that a worker reads its batches into.

/// Bytes that are read into again and again without being cleared each time.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    len: usize,
}

impl Buffer {
    /// Room that a huge game needed is given back rather than kept for the rest of the run.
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

    /// So many bytes after the filled ones.
    pub(crate) fn spare(&mut self, length: usize) -> &mut [u8] {
        let end = self.len + length;
        if self.bytes.len() < end {
            self.bytes.reserve_exact(end - self.bytes.len());
            self.bytes.resize(end, 0);
        }
        &mut self.bytes[self.len..end]
    }

    /// Counts so many spare bytes as filled.
    pub(crate) fn advance(&mut self, length: usize) {
        self.len += length;
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.len = self.len.min(length);
    }
}
