//! The costs between places of one cluster, without leaving it.
//!
//! A search from each entrance would walk the same few hundred cells a dozen times. Instead each
//! cell holds the costs from several sources side by side, and sweeps down and up the cluster
//! relax them together, in vector instructions, until nothing changes.

use crate::index::{LENGTHS, Layout, MoveTable, NodeId};
use crate::{Point, Rect};

/// Above any real cost (64² cells at 18 × 3363 is under 2²⁸), and safe to add to itself.
pub(super) const UNREACHABLE: i32 = 1 << 29;

/// How many entrances are swept from at once.
const BUILD_LANES: usize = 8;

/// By a set of four directions: [`UNREACHABLE`] for each that is not in it.
const BARRED: [[i32; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        if (index / 4) >> (index % 4) & 1 == 0 {
            table[index / 4][index % 4] = UNREACHABLE;
        }
        index += 1;
    }
    table
};

/// The costs from some sources to every place of a block. Its memory serves one block after another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Field<const LANES: usize> {
    block: Rect,
    layout: Layout,
    costs: Vec<[i32; LANES]>,
}

impl<const LANES: usize> Field<LANES> {
    fn index(&self, point: Point) -> usize {
        self.layout.node(Point::new(point.x - self.block.left, point.y - self.block.top)) as usize
    }

    /// The cost of each lane at a place of the block.
    pub(crate) fn at(&self, point: Point) -> [Option<u32>; LANES] {
        self.costs[self.index(point)].map(|cost| (cost < UNREACHABLE).then_some(cost as u32))
    }

    /// A lane a source. `BACKWARD` gives the costs to the sources instead.
    pub(crate) fn fill<const BACKWARD: bool>(
        &mut self,
        table: &MoveTable,
        block: Rect,
        sources: &[Point],
    ) {
        (self.block, self.layout) = (block, Layout::new(block));
        // The border is never written, so no route passes through another cluster.
        self.costs.clear();
        self.costs.resize(self.layout.node_count(), [UNREACHABLE; LANES]);
        for (lane, &source) in sources.iter().enumerate() {
            let index = self.index(source);
            self.costs[index][lane] = 0;
        }
        // A sweep settles its own four directions, so the work ends when the other changes nothing.
        self.sweep::<0, BACKWARD>(table);
        while self.sweep::<4, BACKWARD>(table) && self.sweep::<0, BACKWARD>(table) {}
    }

    /// Relaxes the steps from the four directions that the sweep has just passed, `FIRST` onward.
    /// Returns whether any cost fell.
    fn sweep<const FIRST: usize, const BACKWARD: bool>(&mut self, table: &MoveTable) -> bool {
        let (block, layout) = (self.block, self.layout);
        let (width, height) = (block.width() as usize, block.height());
        let mut changes = [0; LANES];
        for count in 0..height {
            let y = if FIRST == 0 { count } else { height - 1 - count };
            let first = table.layout.node(Point::new(block.left, block.top + y));
            let moves = &table.moves[first as usize..][..width];
            let local = layout.node(Point::new(0, y)) as usize;
            let (before, after) =
                self.costs.split_at_mut(if FIRST == 0 { local } else { local + width });
            let (row, passed) = if FIRST == 0 {
                (&mut after[..width], &before[local - layout.stride() - 1..][..width + 2])
            } else {
                (&mut before[local..][..width], &after[..width + 2])
            };
            let grounds: [&[u8]; 4] = std::array::from_fn(|way| {
                let entered =
                    if BACKWARD { table.layout.neighbour(first, FIRST + way) } else { first };
                &table.costs[entered as usize..][..width]
            });
            let mut beside = [UNREACHABLE; LANES];
            for count in 0..width {
                let x = if FIRST == 0 { count } else { width - 1 - count };
                let barred = &BARRED[usize::from(moves[x] >> FIRST & 15)];
                let mut best = row[x];
                // The step from beside comes last, since only it must wait for the place before.
                for way in if FIRST == 0 { [0, 1, 2, 3] } else { [1, 2, 3, 0] } {
                    let from = match (FIRST, way) {
                        (0, 3) | (4, 0) => &beside,
                        (0, _) => &passed[x + way],
                        _ => &passed[x + way - 1],
                    };
                    let price =
                        barred[way] + LENGTHS[FIRST + way] as i32 * i32::from(grounds[way][x]);
                    for lane in 0..LANES {
                        best[lane] = best[lane].min(from[lane] + price);
                    }
                }
                for lane in 0..LANES {
                    changes[lane] |= best[lane] ^ row[x][lane];
                }
                (row[x], beside) = (best, best);
            }
        }
        changes != [0; LANES]
    }
}

/// A square matrix, by source and then by target, with [`UNREACHABLE`] on its diagonal.
pub(super) fn between(table: &MoveTable, block: Rect, entrances: &[NodeId]) -> Vec<i32> {
    let points: Vec<Point> = entrances.iter().map(|&node| table.layout.point(node)).collect();
    let mut costs = Vec::with_capacity(points.len() * points.len());
    let mut field = Field::<BUILD_LANES>::default();
    for sources in points.chunks(BUILD_LANES) {
        field.fill::<false>(table, block, sources);
        for (lane, &source) in sources.iter().enumerate() {
            let cost = |&target: &Point| {
                if target == source { UNREACHABLE } else { field.costs[field.index(target)][lane] }
            };
            costs.extend(points.iter().map(cost));
        }
    }
    costs
}
