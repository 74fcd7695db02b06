//! A hash table from short words to their tokens.
//!
//! It is asked about every word of an archive. The standard table, with its general keys, takes twice the
//! instructions for that.

use crate::pgn::token::TokenKind;

const FIRST_SLOTS: usize = 1 << 8;
/// A table that would grow past this is full of junk, and starts again.
const MAX_SLOTS: usize = 1 << 17;

/// A word of at most eight bytes, packed into a number. Each byte is stored as its difference from a space,
/// which no word holds, so that the padding is zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WordKey(u64);

impl WordKey {
    const VACANT: Self = Self(0);
    pub(super) const MAX_BYTES: usize = 8;

    pub(super) fn of(word: &[u8]) -> Option<Self> {
        if word.is_empty() || word.contains(&b' ') {
            return None;
        }
        let mut padded = [0; Self::MAX_BYTES];
        padded.get_mut(..word.len())?.copy_from_slice(word);
        Some(Self::of_start(padded, word.len()))
    }

    /// The key of the word in the first `length` of these bytes, where `length` is from 1 to 8.
    #[inline(always)]
    pub(super) fn of_start(bytes: [u8; Self::MAX_BYTES], length: usize) -> Self {
        const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
        const MASKS: [u64; 9] = [
            0,
            0xFF,
            0xFFFF,
            0xFF_FFFF,
            0xFFFF_FFFF,
            0xFF_FFFF_FFFF,
            0xFFFF_FFFF_FFFF,
            0xFF_FFFF_FFFF_FFFF,
            u64::MAX,
        ];
        Self((u64::from_le_bytes(bytes) ^ SPACES) & MASKS[length])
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

/// An open-addressing table that is at most a quarter full, so nearly every word is in the first slot tried.
pub(super) struct WordTable {
    /// The slots, whose number is a power of two.
    slots: Vec<Slot>,
    /// The keys in insertion order. Common words come early, and so keep their first slot when the table grows.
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

    #[inline(always)]
    pub(super) fn known(&self) -> KnownWords<'_> {
        // Saying so here spares a check at each look-up.
        assert!(!self.slots.is_empty());
        KnownWords { slots: &self.slots }
    }

    pub(super) fn insert(&mut self, key: WordKey, kind: TokenKind) {
        if 4 * self.words.len() >= self.slots.len() {
            self.grow();
        }
        let index = self.known().slot_for(key);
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
            self.insert(key, old.slots[old.known().slot_for(key)].kind);
        }
    }
}

/// A view of a table, which a loop can keep in registers.
#[derive(Clone, Copy)]
pub(super) struct KnownWords<'a> {
    slots: &'a [Slot],
}

impl<'a> KnownWords<'a> {
    /// Looks up a word's token. The key must not be [`WordKey::VACANT`].
    #[inline(always)]
    pub(super) fn get(self, key: WordKey) -> Option<&'a TokenKind> {
        let slot = &self.slots[self.slot_for(key)];
        (slot.key == key).then_some(&slot.kind)
    }

    /// The slot that holds the key, or the vacant one where it belongs.
    #[inline(always)]
    fn slot_for(self, key: WordKey) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.hash() & mask;
        while self.slots[slot].key != key {
            std::hint::cold_path();
            if self.slots[slot].key == WordKey::VACANT {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}
