//! A list that grows a chunk at a time, so that a long one is never copied or held twice.

use std::ops::{Index, IndexMut};

const CHUNK: usize = 1 << 12;

#[derive(Clone, Debug)]
pub(super) struct Chunked<T> {
    chunks: Vec<Vec<T>>,
    length: u32,
}

impl<T> Chunked<T> {
    pub(super) fn new() -> Self {
        Self { chunks: Vec::new(), length: 0 }
    }

    pub(super) fn len(&self) -> u32 {
        self.length
    }

    pub(super) fn bytes(&self) -> usize {
        self.chunks.len() * CHUNK * size_of::<T>()
    }

    #[inline]
    pub(super) fn push(&mut self, item: T) {
        if (self.length as usize).is_multiple_of(CHUNK) {
            self.chunks.push(Vec::with_capacity(CHUNK));
        }
        self.chunks[self.length as usize / CHUNK].push(item);
        self.length += 1;
    }

    pub(super) fn get(&self, index: u32) -> Option<&T> {
        (index < self.length).then(|| &self[index])
    }
}

impl<T> Index<u32> for Chunked<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Chunked<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}
