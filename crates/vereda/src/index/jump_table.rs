//! The tables of JPS+: for each jump point and arrival, the jump points that its scans find.
//!
//! Jump points are numbered densely, so a search's memory for them stays in the cache. A number is
//! never taken back, so an edit only forgets the pages of lists whose scans passed near it.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::arrival::STOPS;
use super::{Arrival, Edge, JumpBits, MoveTable, NodeId};
use crate::{Point, Rect};

/// Jump points to a page.
const PAGE: usize = 32;
/// Pages to a chapter. An edit looks at the pages of only those chapters that have scanned near it.
const CHAPTER: usize = 64;
/// The numbers below this are left for a search's own nodes, so that those keep theirs through edits.
pub(crate) const RESERVED: u32 = 17 * PAGE as u32;
/// They are numbered square by square, so that a page's lie close together.
const SQUARE: i32 = 32;
/// North, west, east and south, as [`slot`] orders them.
const ARRIVALS: [Arrival; 4] = [Arrival(1), Arrival(3), Arrival(4), Arrival(6)];

#[derive(Clone)]
struct Page {
    /// List `i` is `edges[starts[i]..starts[i + 1]]`.
    starts: [u32; PAGE * 4 + 1],
    edges: Box<[Edge]>,
    /// Holds every place whose bits the scans read.
    scanned: Rect,
}

/// Holds every place that a chapter's pages have ever scanned. Pages are built through `&self`.
#[derive(Default)]
struct Scanned(Mutex<Option<Rect>>);

impl Scanned {
    fn with<T>(&self, change: impl FnOnce(&mut Option<Rect>) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Clone for Scanned {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.with(|block| *block)))
    }
}

#[derive(Clone)]
pub(crate) struct JumpTable {
    /// By number.
    points: Vec<[u16; 2]>,
    /// By node: its number plus one, so that fresh memory means none.
    numbers: Vec<u32>,
    pages: Vec<OnceLock<Page>>,
    /// Cloned after the pages, so that it covers any that another thread has built meanwhile.
    chapters: Vec<Scanned>,
}

#[inline]
fn slot(number: u32, arrival: Arrival) -> usize {
    number as usize % PAGE * 4 + arrival.0 / 2 % 4
}

impl JumpTable {
    pub(super) fn new(table: &MoveTable) -> Self {
        let numbers = vec![0; table.layout.node_count()];
        let mut jumps = Self {
            points: vec![[0; 2]; RESERVED as usize],
            numbers,
            pages: Vec::new(),
            chapters: Vec::new(),
        };
        let bounds = table.layout.bounds();
        for top in (0..bounds.bottom).step_by(SQUARE as usize) {
            for left in (0..bounds.right).step_by(SQUARE as usize) {
                jumps.number(table, Rect::new(Point::new(left, top), SQUARE, SQUARE));
            }
        }
        jumps
    }

    /// Numbers the new jump points of `area`.
    fn number(&mut self, table: &MoveTable, area: Rect) {
        let area = area.intersection(table.layout.bounds());
        for y in area.top..area.bottom {
            let first = table.layout.node(Point::new(area.left, y)) as usize;
            for (offset, &moves) in table.moves[first..][..area.width() as usize].iter().enumerate()
            {
                if STOPS[usize::from(moves)] != 0 && self.numbers[first + offset] == 0 {
                    self.points.push([area.left as u16 + offset as u16, y as u16]);
                    self.numbers[first + offset] = self.points.len() as u32;
                }
            }
        }
        self.pages.resize(self.points.len().div_ceil(PAGE), OnceLock::new());
        self.chapters.resize_with(self.pages.len().div_ceil(CHAPTER), Scanned::default);
    }

    /// `cross` holds every place whose bits the edit has changed.
    pub(super) fn repair(&mut self, table: &MoveTable, changed: Rect, cross: [Rect; 2]) {
        let first_new = self.points.len();
        self.number(table, changed.grown(1));
        if self.points.len() > first_new {
            self.pages[first_new / PAGE].take();
        }
        let is_touched = |scanned: Rect| cross.iter().any(|&arm| scanned.overlaps(arm));
        for (chapter, pages) in self.chapters.iter().zip(self.pages.chunks_mut(CHAPTER)) {
            if chapter.with(|block| block.is_some_and(is_touched)) {
                for page in pages {
                    if page.get().is_some_and(|page| is_touched(page.scanned)) {
                        page.take();
                    }
                }
            }
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub(crate) fn point(&self, number: u32) -> Point {
        let [x, y] = self.points[number as usize];
        Point::new(x.into(), y.into())
    }

    /// The number of a place that is or once was a jump point.
    #[inline]
    pub(crate) fn number_of(&self, node: NodeId) -> Option<u32> {
        self.numbers[node as usize].checked_sub(1)
    }

    /// The jumps from a jump point, to the numbers of others. `arrival` is straight.
    #[inline]
    pub(crate) fn edges(
        &self,
        table: &MoveTable,
        bits: &JumpBits,
        number: u32,
        arrival: Arrival,
    ) -> &[Edge] {
        let (page, slot) = (self.page(table, bits, number as usize / PAGE), slot(number, arrival));
        &page.edges[page.starts[slot] as usize..page.starts[slot + 1] as usize]
    }

    pub(crate) fn build_all(&self, table: &MoveTable, bits: &JumpBits) {
        for index in RESERVED as usize / PAGE..self.pages.len() {
            self.page(table, bits, index);
        }
    }

    #[inline]
    fn page(&self, table: &MoveTable, bits: &JumpBits, index: usize) -> &Page {
        self.pages[index].get_or_init(|| self.build(table, bits, index * PAGE))
    }

    fn build(&self, table: &MoveTable, bits: &JumpBits, first: usize) -> Page {
        let (mut starts, mut edges) = ([0; PAGE * 4 + 1], Vec::with_capacity(PAGE * 16));
        let mut scanned = Rect::cell(self.point(first as u32));
        for number in first as u32..self.count().min(first + PAGE) as u32 {
            let point = self.point(number);
            scanned = scanned.union(Rect::cell(point));
            let moves = table.moves[table.layout.node(point) as usize];
            for arrival in ARRIVALS {
                if arrival.stops_at(moves) {
                    bits.scans(table, point, arrival, false, |scan| {
                        scanned = scanned.union(Rect::cell(scan.point));
                        edges.push(Edge { to: scan.node, cost: scan.cost });
                        edges.truncate(edges.len() - usize::from(!scan.is_jump));
                    });
                }
                starts[slot(number, arrival) + 1] = edges.len() as u32;
            }
        }
        for edge in &mut edges {
            edge.to = self.numbers[edge.to as usize] - 1;
        }
        self.chapters[first / PAGE / CHAPTER]
            .with(|block| *block = Some(block.unwrap_or(scanned).union(scanned)));
        Page { starts, edges: edges.into(), scanned }
    }
}
