//! A stack that a hot loop can fill as a slice.

use std::fmt;
use std::ops::{Deref, DerefMut};

/// Unlike a vector, it keeps the items above its top, so it can lend that room out. A loop that writes there has
/// no length to store and no capacity to check.
pub(crate) struct Stack<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy> Stack<T> {
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = item,
            None => self.slots.push(item),
        }
        self.len += 1;
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self[index..].rotate_left(1);
        self.len -= 1;
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// The items, and `count` slots above them. A slot that is new holds the filler.
    #[inline]
    pub(crate) fn with_room(&mut self, count: usize, filler: T) -> (&[T], &mut [T]) {
        if self.slots.len() < self.len + count {
            self.grow(count, filler);
        }
        let (items, room) = self.slots.split_at_mut(self.len);
        (items, &mut room[..count])
    }

    #[cold]
    fn grow(&mut self, room: usize, filler: T) {
        self.slots.resize(self.len + room, filler);
    }

    /// Makes items of the first `count` slots of the room, which the caller has filled.
    #[inline]
    pub(crate) fn raise_top(&mut self, count: usize) {
        self.len += count;
        debug_assert!(self.len <= self.slots.len());
    }
}

impl<T> Deref for Stack<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T> DerefMut for Stack<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.len]
    }
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            len: 0,
        }
    }
}

impl<T: Clone> Clone for Stack<T> {
    fn clone(&self) -> Self {
        Self {
            slots: self.to_vec(),
            len: self.len,
        }
    }
}

impl<T: PartialEq> PartialEq for Stack<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Stack<T> {}

impl<T: fmt::Debug> fmt::Debug for Stack<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
