use crate::Rect;
use crate::index::{Layout, NodeId};

/// The nodes of a page.
const PAGE: usize = 512;

/// A set of a map's places, whose memory and clearing follow its size and hardly the map's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places {
    /// By page of nodes: where its bits are. All the empty pages share the first bits.
    pages: Vec<u32>,
    bits: Vec<[u64; PAGE / 64]>,
    used: Vec<u32>,
}

impl Places {
    pub(crate) fn reset(&mut self, layout: Layout) {
        for page in self.used.drain(..) {
            self.pages[page as usize] = 0;
        }
        self.pages.resize(layout.node_count().div_ceil(PAGE), 0);
        self.bits.clear();
        self.bits.push([0; _]);
    }

    #[inline(always)]
    pub(crate) fn contains(&self, node: NodeId) -> bool {
        let node = node as usize;
        self.bits[self.pages[node / PAGE] as usize][node % PAGE / 64] >> (node % 64) & 1 == 1
    }

    /// The word that holds the bit of `node`.
    fn word(&mut self, node: usize) -> &mut u64 {
        let page = &mut self.pages[node / PAGE];
        if *page == 0 {
            *page = self.bits.len() as u32;
            self.bits.push([0; _]);
            self.used.push((node / PAGE) as u32);
        }
        &mut self.bits[*page as usize][node % PAGE / 64]
    }

    pub(crate) fn insert(&mut self, node: NodeId) {
        *self.word(node as usize) |= 1 << (node % 64);
    }

    pub(crate) fn remove(&mut self, node: NodeId) {
        *self.word(node as usize) &= !(1 << (node % 64));
    }

    /// Adds the cells of `block` that are in the map.
    pub(crate) fn fill(&mut self, layout: Layout, block: Rect) {
        let block = block.intersection(layout.bounds());
        for y in block.top..block.bottom {
            let mut node = layout.node((block.left, y).into()) as usize;
            let end = node + block.width() as usize;
            while node < end {
                let count = (64 - node % 64).min(end - node);
                *self.word(node) |= u64::MAX >> (64 - count) << (node % 64);
                node += count;
            }
        }
    }
}
