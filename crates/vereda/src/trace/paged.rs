//! A value for each node, with memory taken only where one is written.

use crate::index::NodeId;

const PAGE: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Paged<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
    written: usize,
}

impl<T: Copy + Default> Paged<T> {
    pub(super) fn new(count: usize) -> Self {
        Self { pages: vec![None; count.div_ceil(PAGE)], written: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.written * size_of::<[T; PAGE]>()
    }

    #[inline]
    pub(super) fn get(&self, node: NodeId) -> T {
        let page = self.pages.get(node as usize / PAGE).and_then(Option::as_ref);
        page.map_or_else(T::default, |page| page[node as usize % PAGE])
    }

    /// The nodes of every page that has been written to, with their values.
    pub(super) fn written(&self) -> impl Iterator<Item = (NodeId, T)> {
        let pages = self.pages.iter().zip((0..).step_by(PAGE));
        pages.flat_map(|(page, first)| {
            (first..).zip(page.iter().flat_map(|page| page.iter().copied()))
        })
    }

    #[inline]
    pub(super) fn get_mut(&mut self, node: NodeId) -> &mut T {
        if node as usize / PAGE >= self.pages.len() {
            self.pages.resize(node as usize / PAGE + 1, None);
        }
        let page = self.pages[node as usize / PAGE].get_or_insert_with(|| {
            self.written += 1;
            Box::new([T::default(); PAGE])
        });
        &mut page[node as usize % PAGE]
    }
}
