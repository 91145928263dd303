//! The movement rules, applied once: what each place costs and which steps leave it.
//! Searches read only this table, so none of them knows about corners, hexes or unit sizes.

use super::{Disc, LENGTHS, Layout, NodeId, STRAIGHTS, directions_in};
use crate::{Corners, Grid, Moves, Point, Rect, Rules, WALL};

/// The highest level that the searches for plain rules take as a cost. Their queue spans no more.
pub(crate) const MAX_PLAIN: u8 = 18;

/// By kind of ground: its level, which is what a table holds for it. Costlier ground has a higher
/// level wherever a unit covers several cells, and 0 is a wall.
pub(crate) type Levels = [u8; 256];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveTable {
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    /// With none, each kind is its own level.
    pub(super) levels: Option<Box<Levels>>,
    pub(crate) disc: Disc,
    /// By node: its level, or [`WALL`] where the unit does not fit. Under plain rules, the level is
    /// the cost of entering.
    pub(crate) costs: Vec<u8>,
    /// By node: the set of legal directions. Every legal step is legal backwards too.
    pub(crate) moves: Vec<u8>,
    /// How many places have a level above 1.
    costly: usize,
}

impl MoveTable {
    pub(crate) fn new(grid: &Grid, rules: Rules, levels: Option<&Levels>) -> Self {
        let layout = Layout::new(grid.bounds());
        let mut table = Self {
            layout,
            rules,
            levels: levels.copied().map(Box::new),
            disc: Disc::new(rules),
            costs: vec![WALL; layout.node_count()],
            moves: vec![0; layout.node_count()],
            costly: 0,
        };
        table.fill(grid.cells(), grid.bounds());
        table
    }

    /// Updates the table after an edit, and returns the places that the edited cell bears on.
    pub(crate) fn repair(&mut self, cells: &[u8], edited: Point) -> Rect {
        let places = self.rules.places_covering(edited).intersection(self.layout.bounds());
        self.fill(cells, places);
        places
    }

    #[inline]
    pub(super) fn level(&self, kind: u8) -> u8 {
        self.levels.as_ref().map_or(kind, |levels| levels[usize::from(kind)])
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
        self.costly -= self.count_costly(places);
        let reach = i32::from(self.rules.size) - 1;
        // Further right or down, the unit would hang over the edge: those places stay walls.
        let fitting = Rect { right: bounds.right - reach, bottom: bounds.bottom - reach, ..bounds };
        if places.overlaps(fitting) {
            self.fill_costs(cells, places.intersection(fitting));
        }
        if self.rules.is_round() {
            self.keep_clear_of_walls(cells, places);
        }
        self.costly += self.count_costly(places);
        let affected = places.grown(1).intersection(bounds);
        for y in affected.top..affected.bottom {
            self.fill_moves(Point::new(affected.left, y), affected.width() as usize);
        }
    }

    fn row_mut(&mut self, block: Rect, y: i32) -> &mut [u8] {
        &mut self.costs[self.layout.node(Point::new(block.left, y)) as usize..]
            [..block.width() as usize]
    }

    fn count_costly(&mut self, places: Rect) -> usize {
        let sum = |lanes: u64| (lanes.wrapping_mul(ONES) >> 56) as usize;
        let in_row = |row: &[u8]| {
            (0..row.len()).step_by(8).map(|first| sum(at_least(2, row, first))).sum::<usize>()
        };
        (places.top..places.bottom).map(|y| in_row(self.row_mut(places, y))).sum()
    }

    fn fill_costs(&mut self, cells: &[u8], places: Rect) {
        let (size, width) = (usize::from(self.rules.size), self.layout.bounds().width() as usize);
        let (columns, rows) =
            (places.width() as usize + size - 1, places.height() as usize + size - 1);
        let source = |row: usize| {
            &cells[(places.top as usize + row) * width + places.left as usize..][..columns]
        };
        if size == 1 && self.levels.is_none() {
            for (row, y) in (places.top..places.bottom).enumerate() {
                self.row_mut(places, y).copy_from_slice(source(row));
            }
            return;
        }
        // Less one, a wall wraps round to the highest value, so it wins each `max`.
        let mut highest = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            highest.extend(source(row).iter().map(|&kind| self.level(kind).wrapping_sub(1)));
        }
        // Each pass doubles the side of the square that a value stands for.
        let (mut side, mut earlier) = (1, Vec::new());
        while side < size {
            let growth = side.min(size - side);
            for gap in [growth, growth * columns] {
                earlier.clone_from(&highest);
                for (value, &further) in highest.iter_mut().zip(&earlier[gap..]) {
                    *value = further.max(*value);
                }
            }
            side += growth;
        }
        for (values, y) in highest.chunks(columns).zip(places.top..places.bottom) {
            for (place, value) in self.row_mut(places, y).iter_mut().zip(values) {
                *place = value.wrapping_add(1);
            }
        }
    }

    /// Rules out those of `places` at which a round unit is too near a wall or the map's edge.
    fn keep_clear_of_walls(&mut self, cells: &[u8], places: Rect) {
        let (bounds, rules, disc) =
            (self.layout.bounds(), self.rules, std::mem::take(&mut self.disc));
        for cell in places.grown(rules.reach()).intersection(bounds.grown(1)).points() {
            let is_free = |cell: Point| {
                bounds.contains(cell)
                    && self.level(cells[(cell.y * bounds.right + cell.x) as usize]) != WALL
            };
            // The wall nearest any free cell has a free neighbour.
            if !is_free(cell) && Rect::cell(cell).grown(1).points().any(is_free) {
                for span in disc.around(cell, rules).filter(|span| span.overlaps(places)) {
                    self.row_mut(span.intersection(places), span.top).fill(WALL);
                }
            }
        }
        self.disc = disc;
    }

    /// Eight places at a time, a byte each, which is quick even where there are no vector instructions.
    fn fill_moves(&mut self, first: Point, count: usize) {
        let Rules { moves: shape, corners, .. } = self.rules;
        // Only a diagonal between squares passes other cells.
        let corners = if shape == Moves::Eight { corners } else { Corners::Always };
        let rule = |rule| ONES * u64::from(corners == rule);
        let directions = match shape {
            Moves::Eight => u64::MAX,
            Moves::Four => ONES * u64::from(STRAIGHTS),
            _ => {
                let at = |x| u64::from(shape.steps_toward(Point::new(x, first.y), u8::MAX));
                (at(first.x) | at(first.x + 1) << 8) * (u64::MAX / 0xFFFF)
            }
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
            let sets = (sets & directions & (at_least(1, here, first) * 0xFF)).to_le_bytes();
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
    (((word & (ONES * 0x7F)) + ONES * (0x80 - least)) | word) >> 7 & ONES
}
