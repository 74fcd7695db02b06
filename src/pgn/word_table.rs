//! A hash table from short words to their tokens.
//!
//! It is asked about every word of an archive. The standard table, with its general keys, takes twice the
//! instructions for that.

use super::token::TokenKind;

const FIRST_SLOTS: usize = 1 << 8;
/// A table that would grow past this is full of junk, and starts again.
const MAX_SLOTS: usize = 1 << 17;

/// A word of at most eight bytes, none of them zero, packed into a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WordKey(u64);

impl WordKey {
    const VACANT: Self = Self(0);

    pub(super) fn of(word: &[u8]) -> Option<Self> {
        if word.is_empty() || word.contains(&0) {
            return None;
        }
        let mut padded = [0; 8];
        padded.get_mut(..word.len())?.copy_from_slice(word);
        Some(Self(u64::from_le_bytes(padded)))
    }

    /// The word at the start of eight packed bytes and its length, if a space or control character ends it there.
    #[inline]
    pub(super) fn at_start(packed: u64) -> Option<(Self, usize)> {
        const ONES: u64 = u64::MAX / 0xFF;
        // The lowest bit that is set marks the first byte below `!`.
        let gaps = packed.wrapping_sub(ONES * u64::from(b'!')) & !packed & (ONES * 0x80);
        let word = packed & ((gaps ^ gaps.wrapping_sub(1)) >> 8);
        (gaps != 0).then_some((Self(word), gaps.trailing_zeros() as usize / 8))
    }

    #[inline]
    fn hash(self) -> usize {
        (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - MAX_SLOTS.ilog2())) as usize
    }
}

#[derive(Clone, Copy)]
struct Slot {
    key: WordKey,
    kind: TokenKind,
}

/// Open addressing, and never more than a quarter full, so nearly every word is in the first slot that is tried.
pub(super) struct WordTable {
    /// A power of two of them.
    slots: Vec<Slot>,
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
            slots: vec![
                Slot {
                    key: WordKey::VACANT,
                    kind: TokenKind::Word
                };
                count
            ],
            words: Vec::new(),
        }
    }

    /// The key must be that of a word, and not of nothing.
    #[inline]
    pub(super) fn get(&self, key: WordKey) -> Option<&TokenKind> {
        let mask = self.slots.len().wrapping_sub(1);
        let mut slot = self.slots.get(key.hash() & mask)?;
        if slot.key != key {
            slot = &self.slots[self.slot_for(key)];
        }
        (slot.key == key).then_some(&slot.kind)
    }

    pub(super) fn insert(&mut self, key: WordKey, kind: TokenKind) {
        if 4 * self.words.len() >= self.slots.len() {
            self.grow();
        }
        let index = self.slot_for(key);
        if self.slots[index].key == WordKey::VACANT {
            self.words.push(key);
        }
        self.slots[index] = Slot { key, kind };
    }

    fn grow(&mut self) {
        if self.slots.len() == MAX_SLOTS {
            *self = Self::with_slots(MAX_SLOTS);
            return;
        }
        let old = std::mem::replace(self, Self::with_slots(2 * self.slots.len()));
        for &key in &old.words {
            self.insert(key, old.slots[old.slot_for(key)].kind);
        }
    }

    /// The slot that holds the key, or the vacant one where it belongs.
    #[cold]
    fn slot_for(&self, key: WordKey) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.hash() & mask;
        while self.slots[slot].key != key && self.slots[slot].key != WordKey::VACANT {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
