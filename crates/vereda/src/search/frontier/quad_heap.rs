//! A heap of whole keys.

use std::hint::select_unpredictable;

use super::Key;

const CHILDREN: usize = 4;

/// A heap with four children a node. It is half as deep as a binary one, and picks among children
/// without a branch to mispredict.
#[derive(Clone, Debug, Default)]
pub(super) struct QuadHeap {
    /// Past `length` come keys that are higher than any, so that every family is whole.
    pub(super) keys: Vec<Key>,
    pub(super) length: usize,
}

impl QuadHeap {
    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.keys.resize(CHILDREN, Key::MAX);
        self.length = 0;
    }

    #[inline(never)]
    pub(super) fn push(&mut self, key: Key) {
        if self.keys.len() < self.length + 1 + CHILDREN {
            self.keys.push(Key::MAX);
        }
        self.length += 1;
        self.rise(self.length - 1, key);
    }

    /// Puts `key` in the hole, or as far above it as it belongs.
    #[inline(always)]
    fn rise(&mut self, mut hole: usize, key: Key) {
        while hole > 0 && self.keys[(hole - 1) / CHILDREN] > key {
            self.keys[hole] = self.keys[(hole - 1) / CHILDREN];
            hole = (hole - 1) / CHILDREN;
        }
        self.keys[hole] = key;
    }

    #[inline(never)]
    pub(super) fn take_lowest(&mut self) -> Option<Key> {
        self.length = self.length.checked_sub(1)?;
        let (lowest, last) =
            (self.keys[0], std::mem::replace(&mut self.keys[self.length], Key::MAX));
        if self.length == 0 {
            return Some(lowest);
        }
        // The last key nearly always belongs at the bottom, so the hole sinks there first.
        let mut hole = 0;
        while CHILDREN * hole + 1 < self.length {
            let first = CHILDREN * hole + 1;
            let family = &self.keys[first..first + CHILDREN];
            let (left, right) =
                (usize::from(family[1] < family[0]), 2 + usize::from(family[3] < family[2]));
            let child = select_unpredictable(family[right] < family[left], right, left);
            self.keys[hole] = family[child];
            hole = first + child;
        }
        self.rise(hole, last);
        Some(lowest)
    }
}
