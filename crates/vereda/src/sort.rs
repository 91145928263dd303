//! A sort for lists whose sorting no query waits long on.

use std::collections::BinaryHeap;

/// Heapsort adds about 1 kB of WebAssembly for each type, where `sort_unstable` adds 4 to 10.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
