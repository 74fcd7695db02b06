//! The rows of one batch, column by column.

use super::field::Field;
use super::leaf::{Kind, Leaf, Values};

pub(crate) struct ColumnBatch {
    /// A leaf for each field, or two for a map: its keys and its values.
    pub(super) leaves: Vec<Leaf>,
    /// For each field, the index of its first leaf.
    first_leaves: Vec<usize>,
}

impl ColumnBatch {
    pub(super) fn new(fields: &[Field]) -> Self {
        let mut leaves = Vec::new();
        let mut first_leaves = Vec::new();
        for field in fields {
            first_leaves.push(leaves.len());
            leaves.push(Leaf::new(field.kind()));
            if field.kind() == Kind::Tags {
                leaves.push(Leaf::new(Kind::Tags));
            }
        }
        Self {
            leaves,
            first_leaves,
        }
    }

    /// The leaves, starting with the first one of the field at this index.
    #[inline]
    pub(super) fn leaves_from(&mut self, field_index: usize) -> &mut [Leaf] {
        &mut self.leaves[self.first_leaves[field_index]..]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.leaves
            .iter()
            .all(|leaf| leaf.definition_levels.is_empty())
    }

    /// The approximate number of bytes that the batch holds.
    pub(super) fn size(&self) -> usize {
        self.leaves.iter().map(Leaf::size).sum()
    }

    /// Frees spare capacity, since many batches stay in memory until their row group is full.
    pub(super) fn shrink_to_fit(&mut self) {
        for leaf in &mut self.leaves {
            if let Values::Texts { bytes, .. } = &mut leaf.values {
                bytes.shrink_to_fit();
            }
        }
    }
}
