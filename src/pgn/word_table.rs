//! A hash table from short words to their tokens.
//!
//! It is asked about every word of an archive. The standard table, with its general keys, takes twice the
//! instructions for that.

use super::TokenKind;

const FIRST_SLOTS: usize = 1 << 8;
/// A table that would grow past this is full of junk, and starts again.
const MAX_SLOTS: usize = 1 << 17;

/// A word of at most eight bytes, none of them zero, packed into a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WordKey(u64);

impl WordKey {
    const VACANT: Self = Self(0);

    pub(super) fn of(word: &[u8]) -> Option<Self> {
        let packed = || {
            word.iter()
                .rev()
                .fold(0, |packed, &byte| packed << 8 | u64::from(byte))
        };
        ((1..=8).contains(&word.len()) && !word.contains(&0)).then(|| Self(packed()))
    }

    /// The word at the start of eight packed bytes and its length, if a space or control character ends it there.
    #[inline(always)]
    pub(super) fn at_start(packed: u64) -> Option<(Self, usize)> {
        const ONES: u64 = u64::MAX / 0xFF;
        // The lowest bit that is set marks the first byte below `!`.
        let gaps = packed.wrapping_sub(ONES * u64::from(b'!')) & !packed & (ONES * 0x80);
        let word = packed & ((gaps ^ gaps.wrapping_sub(1)) >> 8);
        (gaps != 0).then_some((Self(word), gaps.trailing_zeros() as usize / 8))
    }

    #[inline(always)]
    fn hash(self) -> usize {
        (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - MAX_SLOTS.ilog2())) as usize
    }
}

/// Open addressing, and never more than a quarter full, so nearly every word is in the first slot that is tried.
pub(super) struct WordTable {
    /// A power of two of them.
    slots: Vec<(WordKey, TokenKind)>,
    /// In the order in which they came. Common words come early, and so get the first slot that is tried.
    words: Vec<WordKey>,
}

impl Default for WordTable {
    fn default() -> Self {
        Self::with_slots(FIRST_SLOTS)
    }
}

impl WordTable {
    fn with_slots(count: usize) -> Self {
        Self {
            slots: vec![(WordKey::VACANT, TokenKind::Word); count],
            words: Vec::new(),
        }
    }

    /// The key must be that of a word, and not of nothing.
    #[inline(always)]
    pub(super) fn get(&self, key: WordKey) -> Option<&TokenKind> {
        let first = self
            .slots
            .get(key.hash() & self.slots.len().wrapping_sub(1))?;
        let (found, kind) = if first.0 == key {
            first
        } else {
            &self.slots[self.slot_for(key)]
        };
        (*found == key).then_some(kind)
    }

    pub(super) fn insert(&mut self, key: WordKey, kind: TokenKind) {
        if 4 * self.words.len() >= self.slots.len() {
            let old =
                std::mem::replace(self, Self::with_slots(MAX_SLOTS.min(2 * self.slots.len())));
            let kept = if old.slots.len() < MAX_SLOTS {
                &old.words[..]
            } else {
                &[]
            };
            kept.iter()
                .for_each(|&key| self.insert(key, old.slots[old.slot_for(key)].1));
        }
        let slot = self.slot_for(key);
        if self.slots[slot].0 == WordKey::VACANT {
            self.words.push(key);
        }
        self.slots[slot] = (key, kind);
    }

    /// The slot that holds the key, or the vacant one where it belongs.
    #[cold]
    fn slot_for(&self, key: WordKey) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.hash() & mask;
        while self.slots[slot].0 != key && self.slots[slot].0 != WordKey::VACANT {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
