//! Tallies that add up.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// A tally that can be merged with another of its type.
pub(crate) trait Merge {
    fn merge(&mut self, other: Self);
}

/// Saved statistics come from outside, so sums saturate rather than trust them.
impl Merge for u64 {
    fn merge(&mut self, other: Self) {
        *self = self.saturating_add(other);
    }
}

impl Merge for u32 {
    fn merge(&mut self, other: Self) {
        *self = self.saturating_add(other);
    }
}

/// The tally of something of which only the presence counts.
impl Merge for () {
    fn merge(&mut self, (): Self) {}
}

impl<T: Merge> Merge for Option<Box<T>> {
    fn merge(&mut self, other: Self) {
        match (self.as_mut(), other) {
            (Some(own), Some(other)) => T::merge(own, *other),
            (None, other) => *self = other,
            (_, None) => {}
        }
    }
}

impl<K: Ord, V: Merge> Merge for BTreeMap<K, V> {
    fn merge(&mut self, other: Self) {
        for (key, value) in other {
            match self.entry(key) {
                Entry::Occupied(entry) => entry.into_mut().merge(value),
                Entry::Vacant(entry) => {
                    entry.insert(value);
                }
            }
        }
    }
}

/// Implements [`Merge`] for a struct by merging its fields. Every field must be named, in one list or the other.
macro_rules! merge_fields {
    ($name:ty: $($field:ident),* $(; keeping $($kept:ident),*)?) => {
        impl $crate::base::Merge for $name {
            fn merge(&mut self, other: Self) {
                let Self { $($field,)* $($($kept: _,)*)? } = other;
                $($crate::base::Merge::merge(&mut self.$field, $field);)*
            }
        }
    };
}
pub(crate) use merge_fields;
