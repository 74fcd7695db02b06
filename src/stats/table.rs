//! A table of rows keyed by names from the input, in bounded memory.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::Merge;

/// The end of a longer name is replaced by a hash, so that the number of rows bounds the memory.
const MAX_NAME_BYTES: usize = 400;

pub(crate) trait Row: Merge + Default {
    /// The number of games in the row. The rows with the fewest are dropped first.
    fn games(&self) -> u64;

    /// How many entries it holds, towards the table's limit.
    fn size(&self) -> usize {
        1
    }
}

/// A table that is exact up to a limit. Past it, the rows with the fewest games are dropped, and `undercount` grows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Table<V> {
    #[serde(serialize_with = "in_order", bound(serialize = "V: Serialize"))]
    rows: FxHashMap<Box<str>, V>,
    /// No row lacks more games than this. It is 0 while the table is exact.
    pub(crate) undercount: u64,
    /// The sum of the sizes of the rows that were merged in.
    #[serde(skip)]
    size: usize,
}

fn in_order<V: Serialize, S: Serializer>(
    rows: &FxHashMap<Box<str>, V>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut names: Vec<&str> = rows.keys().map(Box::as_ref).collect();
    names.sort_unstable();
    serializer.collect_map(names.into_iter().map(|name| (name, &rows[name])))
}

/// Shortens a name to the length that a table keeps. Names that differ stay different.
pub(super) fn clip(name: &str) -> Cow<'_, str> {
    const SUFFIX_BYTES: usize = 20;
    if name.len() <= MAX_NAME_BYTES {
        return name.into();
    }
    let start = &name[..name.floor_char_boundary(MAX_NAME_BYTES - SUFFIX_BYTES)];
    format!("{start}\u{2026}{:016x}", xxh3_64(name.as_bytes())).into()
}

impl<V: Row> Table<V> {
    /// Changes the row of this name, which starts empty if it is new.
    pub(super) fn update(&mut self, name: &str, change: impl FnOnce(&mut V)) {
        let name = clip(name);
        // Looking first saves copying the name of a row that is already there.
        match self.rows.get_mut(&*name) {
            Some(row) => change(row),
            None => change(self.rows.entry(name.into()).or_default()),
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&V> {
        self.rows.get(name)
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.rows.values_mut()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.rows.is_empty() && self.undercount == 0
    }

    /// The rows with their names, sorted by most games and then by name.
    pub(crate) fn ranked(&self) -> Vec<(&str, &V)> {
        let mut rows = Vec::with_capacity(self.rows.len());
        for (name, row) in &self.rows {
            rows.push((name.as_ref(), row));
        }
        rows.sort_unstable_by_key(|&(name, row)| (Reverse(row.games()), name));
        rows
    }

    /// If the table is past the limit, drops the smaller half of its rows until it is not.
    pub(super) fn shrink_to(&mut self, limit: usize) {
        while self.size > limit {
            self.drop_smaller_half();
        }
    }

    /// Drops the half of the rows with the fewest games. Names break ties, so a table of ties keeps half of them.
    fn drop_smaller_half(&mut self) {
        let mut rows: Vec<(Box<str>, V)> = self.rows.drain().collect();
        let kept = rows.len() / 2;
        rows.select_nth_unstable_by(kept, |(one_name, one), (other_name, other)| {
            (other.games(), one_name).cmp(&(one.games(), other_name))
        });

        let (_, largest_dropped) = &rows[kept];
        self.undercount.merge(largest_dropped.games());
        rows.truncate(kept);
        self.rows.extend(rows);
        self.size = self.rows.values().map(Row::size).sum();
    }

    /// The sum of the sizes of the rows that were merged in.
    pub(super) fn size(&self) -> usize {
        self.size
    }
}

impl<V: Row> Merge for Table<V> {
    fn merge(&mut self, other: Self) {
        self.undercount.merge(other.undercount);
        for (name, row) in other.rows {
            match self.rows.entry(name) {
                Entry::Occupied(mut entry) => {
                    let size_before = entry.get().size();
                    entry.get_mut().merge(row);
                    self.size += entry.get().size() - size_before;
                }
                Entry::Vacant(entry) => {
                    self.size += row.size();
                    entry.insert(row);
                }
            }
        }
    }
}
