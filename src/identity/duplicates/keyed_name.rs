//! A player's name with its hash keys. An archive has each name many times, so each thread works them out once.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::pgn::{NameKeys, PlayerName};

/// A thread that has met this many names forgets them all.
const MAX_REMEMBERED: usize = 1 << 14;
/// A longer name is junk, and is not worth its memory.
const MAX_REMEMBERED_BYTES: usize = 128;

thread_local! {
    static REMEMBERED: RefCell<FxHashMap<Box<str>, Arc<KeyedName>>> = RefCell::default();
}

pub(super) struct KeyedName {
    pub(super) name: PlayerName,
    pub(super) keys: NameKeys,
}

impl KeyedName {
    pub(super) fn of(text: &str) -> Arc<Self> {
        REMEMBERED.with_borrow_mut(|remembered| {
            if let Some(known) = remembered.get(text) {
                return Arc::clone(known);
            }
            let name = PlayerName::new(text);
            let keys = name.keys();
            let new = Arc::new(Self { name, keys });
            if remembered.len() == MAX_REMEMBERED {
                remembered.clear();
            }
            if text.len() <= MAX_REMEMBERED_BYTES {
                remembered.insert(text.into(), Arc::clone(&new));
            }
            new
        })
    }
}
