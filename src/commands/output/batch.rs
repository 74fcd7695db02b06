//! What a worker hands to an output: items, each with its sort key and the files that it belongs in.

use std::ops::Range;

use super::output_item::{OutputItem, RecordIndex};
use super::seam::Edges;
use super::sort_key::SortKey;
use super::template::{FileGroup, Template};
use crate::pgn::TagLookup;

/// How an output is sorted and split, which the workers need to know to compute each item's keys.
pub(crate) struct Arrangement {
    pub(crate) keys: Vec<SortKey>,
    pub(crate) template: Option<Template>,
}

/// Text that is sorted and split as a unit: a game, or something made from a game.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) tags: TagLookup<'a>,
    pub(crate) plies: usize,
    /// How the text starts and ends, if it is copied from the input. `None` for text that anything may
    /// follow directly, such as a game in export format or a line of FEN.
    pub(crate) edges: Option<Edges>,
}

pub(crate) struct GameBatch<'a> {
    arrangement: &'a Arrangement,
    /// The items' texts and keys.
    bytes: Vec<u8>,
    slots: Vec<ItemSlot>,
    pub(super) records: u64,
    /// For each sort key, whether some item had a value for it.
    pub(super) keys_found: Vec<bool>,
}

struct ItemSlot {
    record: u64,
    text: Range<usize>,
    /// The range of the sort key in `bytes`, or `None` for text that was not chosen.
    key: Option<Range<usize>>,
    groups: Vec<FileGroup>,
    edges: Option<Edges>,
}

impl Arrangement {
    pub(crate) fn new_batch(&self) -> GameBatch<'_> {
        GameBatch {
            arrangement: self,
            bytes: Vec::new(),
            slots: Vec::new(),
            records: 0,
            keys_found: vec![false; self.keys.len()],
        }
    }

    /// The bytes by which an item with these tags and half-moves is sorted.
    pub(crate) fn sort_key(&self, tags: TagLookup<'_>, plies: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        for key in &self.keys {
            key.write(tags, plies, &mut bytes);
        }
        bytes
    }

    /// Whether the output is neither sorted nor split, so that the text between games can be kept.
    pub(crate) fn is_plain(&self) -> bool {
        self.keys.is_empty() && self.template.is_none()
    }
}

impl GameBatch<'_> {
    /// Adds an item of the current game, which may have several.
    pub(crate) fn push(&mut self, item: Item<'_>) {
        let key_start = self.bytes.len();
        for (key, is_found) in self.arrangement.keys.iter().zip(&mut self.keys_found) {
            *is_found |= key.write(item.tags, item.plies, &mut self.bytes);
        }
        let key = key_start..self.bytes.len();

        let groups = match &self.arrangement.template {
            Some(template) => template.groups(item.tags),
            None => Vec::new(),
        };
        let text = self.store(item.text);
        self.slots.push(ItemSlot {
            record: self.records,
            text,
            key: Some(key),
            groups,
            edges: item.edges,
        });
    }

    /// Adds text that was not chosen, for the file of `--rest`.
    pub(crate) fn push_rest(&mut self, text: &[u8], edges: Option<Edges>) {
        let text = self.store(text);
        self.slots.push(ItemSlot {
            record: self.records,
            text,
            key: None,
            groups: Vec::new(),
            edges,
        });
    }

    /// Ends a record. Call it after the items of each game, since limits count games. When copying text, also
    /// call it for each record that is left out, which shows whether two items were adjacent in the input.
    pub(crate) fn end_record(&mut self) {
        self.records += 1;
    }

    fn store(&mut self, text: &[u8]) -> Range<usize> {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(text);
        start..self.bytes.len()
    }

    /// Each item, with its sort key if it was chosen. `start` is the index of the batch's first record.
    pub(crate) fn entries(
        &self,
        start: RecordIndex,
    ) -> impl Iterator<Item = (OutputItem<'_>, Option<&[u8]>)> {
        self.slots.iter().map(move |slot| {
            let entry = OutputItem {
                place: RecordIndex {
                    input: start.input,
                    record: start.record + slot.record,
                },
                edges: slot.edges,
                groups: slot.groups.clone(),
                text: &self.bytes[slot.text.clone()],
            };
            (entry, slot.key.clone().map(|key| &self.bytes[key]))
        })
    }

    /// Takes the items out, and leaves the batch empty.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, self.arrangement.new_batch())
    }

    /// Ends a record after which the next is set apart, even if the two had nothing between them in the input.
    pub(crate) fn end_record_with_gap(&mut self) {
        self.records += 2;
    }
}
