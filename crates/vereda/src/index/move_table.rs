//! The movement rules, applied once: what each place costs and which steps leave it.
//! Searches read only this table, so none of them knows about corners or unit sizes.

use super::{LENGTHS, Layout, NodeId, directions_in};
use crate::{Corners, Grid, Moves, Point, Rect, Rules, WALL};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveTable {
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    /// By node: the cost of entering, or [`WALL`] where the unit does not fit.
    pub(crate) costs: Vec<u8>,
    /// By node: the set of legal directions. Every legal step is legal backwards too.
    pub(crate) moves: Vec<u8>,
    /// How many places cost more than 1.
    costly: usize,
}

impl MoveTable {
    pub(crate) fn new(grid: &Grid, rules: Rules) -> Self {
        let layout = Layout::new(grid.bounds());
        let nodes = layout.node_count();
        let mut table =
            Self { layout, rules, costs: vec![WALL; nodes], moves: vec![0; nodes], costly: 0 };
        table.fill(grid.cells(), grid.bounds());
        table
    }

    /// Updates the table after an edit, and returns the places that cover the edited cell.
    pub(crate) fn repair(&mut self, cells: &[u8], edited: Point) -> Rect {
        let places = Self::places_covering(edited, self.rules).intersection(self.layout.bounds());
        self.fill(cells, places);
        places
    }

    pub(crate) fn places_covering(cell: Point, rules: Rules) -> Rect {
        let size = i32::from(rules.size);
        Rect::new(Point::new(cell.x - size + 1, cell.y - size + 1), size, size)
    }

    /// Whether every free place costs 1.
    #[inline]
    pub(crate) fn is_uniform(&self) -> bool {
        self.costly == 0
    }

    /// Whether jump point search's pruning is sound here.
    #[inline]
    pub(crate) fn suits_jumps(&self) -> bool {
        self.is_uniform()
            && (self.rules.moves, self.rules.corners) == (Moves::Eight, Corners::Never)
    }

    #[inline]
    pub(crate) fn allows(&self, node: NodeId, direction: usize) -> bool {
        self.moves[node as usize] >> direction & 1 == 1
    }

    /// Whether the unit fits at `point`, which is in the map or on its border.
    #[inline]
    pub(crate) fn is_free(&self, point: Point) -> bool {
        self.costs[self.layout.node(point) as usize] != WALL
    }

    /// Each legal step from `node`: where it leads and what it costs.
    pub(crate) fn steps(&self, node: NodeId) -> impl Iterator<Item = (NodeId, u32)> {
        directions_in(self.moves[node as usize]).map(move |direction| {
            let to = self.layout.neighbour(node, direction);
            (to, LENGTHS[direction] * u32::from(self.costs[to as usize]))
        })
    }

    /// The total cost of the places that a path enters by straight steps, and by diagonal ones.
    pub(crate) fn tally(&self, path: &[NodeId]) -> (u64, u64) {
        let (mut straight, mut diagonal) = (0, 0);
        for step in path.windows(2) {
            let cost = u64::from(self.costs[step[1] as usize]);
            let gap = step[0].abs_diff(step[1]) as usize;
            let is_straight = gap == 1 || gap == self.layout.stride();
            straight += cost * u64::from(is_straight);
            diagonal += cost * u64::from(!is_straight);
        }
        (straight, diagonal)
    }

    fn fill(&mut self, cells: &[u8], places: Rect) {
        let bounds = self.layout.bounds();
        let reach = i32::from(self.rules.size) - 1;
        // Further right or down, the unit would hang over the edge: those places stay walls.
        let fitting = Rect { right: bounds.right - reach, bottom: bounds.bottom - reach, ..bounds };
        let fitting = places.intersection(fitting);
        if fitting.width() > 0 {
            for y in fitting.top..fitting.bottom {
                self.fill_costs(cells, Point::new(fitting.left, y), fitting.width() as usize);
            }
        }
        let affected = places.grown(1).intersection(bounds);
        for y in affected.top..affected.bottom {
            self.fill_moves(Point::new(affected.left, y), affected.width() as usize);
        }
    }

    fn fill_costs(&mut self, cells: &[u8], first: Point, count: usize) {
        let count_costly = |row: &[u8]| {
            let sum = |lanes: u64| (lanes.wrapping_mul(ONES) >> 56) as usize;
            (0..count).step_by(8).map(|first| sum(at_least(2, row, first))).sum::<usize>()
        };
        let width = self.layout.bounds().width() as usize;
        let row = &mut self.costs[self.layout.node(first) as usize..][..count];
        self.costly -= count_costly(row);
        let source = |cell: Point| &cells[cell.y as usize * width + cell.x as usize..][..count];
        row.copy_from_slice(source(first));
        let size = i32::from(self.rules.size);
        for covered in Rect::new(first, size, size).points().skip(1) {
            for (place, &cell) in row.iter_mut().zip(source(covered)) {
                // Less one, a wall wraps round to the highest value, so it wins the `max`.
                *place = place.wrapping_sub(1).max(cell.wrapping_sub(1)).wrapping_add(1);
            }
        }
        self.costly += count_costly(row);
    }

    /// Eight places at a time, a byte each, which is quick even where there are no vector instructions.
    fn fill_moves(&mut self, first: Point, count: usize) {
        let rule = |corners| {
            ONES * u64::from(self.rules.moves == Moves::Eight && self.rules.corners == corners)
        };
        let [never, one, always] = [Corners::Never, Corners::One, Corners::Always].map(rule);
        let node = self.layout.node(first);
        let row = |node: NodeId| &self.costs[node as usize..][..count];
        let rows: [&[u8]; 8] =
            std::array::from_fn(|direction| row(self.layout.neighbour(node, direction)));
        let here = row(node);
        for (moves, first) in
            self.moves[node as usize..][..count].chunks_mut(8).zip((0..).step_by(8))
        {
            let open = |direction: usize| at_least(1, rows[direction], first);
            let (north, west, east, south) = (open(1), open(3), open(4), open(6));
            let diagonal = |direction: usize, side: u64, other: u64| {
                (open(direction) & (side & other & never | (side | other) & one | always))
                    << direction
            };
            let sets = (north << 1 | west << 3 | east << 4 | south << 6)
                | diagonal(0, north, west)
                | diagonal(2, north, east)
                | diagonal(5, south, west)
                | diagonal(7, south, east);
            let sets = (sets & (at_least(1, here, first) * 0xFF)).to_le_bytes();
            match moves.first_chunk_mut() {
                Some(whole) => *whole = sets,
                None => moves.copy_from_slice(&sets[..moves.len()]),
            }
        }
    }
}

/// 1 in every byte.
const ONES: u64 = u64::MAX / 0xFF;

/// For each of the eight costs from `first` on, a byte that is 1 if it is at least `least`.
#[inline(always)]
fn at_least(least: u64, costs: &[u8], first: usize) -> u64 {
    let costs = &costs[first..];
    let short = || costs.iter().rev().fold(0, |word, &cost| word << 8 | u64::from(cost));
    let word = costs.first_chunk().map_or_else(short, |&bytes| u64::from_le_bytes(bytes));
    (word + ONES * (0x80 - least)) >> 7 & ONES
}
