//! The entries of a Polyglot opening book.

use super::key::MoveKey;

/// One entry of a Polyglot file.
pub(crate) struct PolyglotEntry {
    pub(crate) key: MoveKey,
    pub(crate) weight: u16,
}

impl PolyglotEntry {
    pub(crate) const BYTES: usize = 16;

    pub(crate) fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        let bits = u128::from_be_bytes(bytes);
        Self {
            key: MoveKey {
                position: (bits >> 64) as u64,
                code: (bits >> 48) as u16,
            },
            weight: (bits >> 32) as u16,
        }
    }

    /// The last four bytes are for what an engine has learnt, and stay 0.
    pub(crate) fn to_bytes(&self) -> [u8; Self::BYTES] {
        (u128::from(self.key.position) << 64
            | u128::from(self.key.code) << 48
            | u128::from(self.weight) << 32)
            .to_be_bytes()
    }
}
