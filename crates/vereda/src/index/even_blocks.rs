//! Where the ground is open and even, so that a line of sight can leap across it.

use std::sync::OnceLock;

use super::MoveTable;
use super::lines::Segment;
use crate::{Point, Rect, WALL};

/// The side of a block.
const SIDE: i32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct EvenBlocks {
    columns: usize,
    /// By block: whether it has a wall or a change of cost, in it or on its border.
    is_uneven: Vec<bool>,
    /// A summed-area table of those, made again after an edit.
    sums: OnceLock<Vec<u32>>,
}

fn blocks_of(places: Rect) -> Rect {
    let block = |x, y| Point::new(x / SIDE, y / SIDE);
    Rect::spanning(block(places.left, places.top), block(places.right - 1, places.bottom - 1))
}

impl EvenBlocks {
    pub(super) fn new(table: &MoveTable) -> Self {
        let bounds = table.layout.bounds();
        let [columns, rows] =
            [blocks_of(bounds).width(), blocks_of(bounds).height()].map(|side| side as usize);
        let mut blocks =
            Self { columns, is_uneven: vec![false; columns * rows], sums: OnceLock::new() };
        blocks.repair(table, bounds);
        blocks
    }

    pub(super) fn repair(&mut self, table: &MoveTable, changed: Rect) {
        let (layout, bounds) = (table.layout, table.layout.bounds());
        for block in blocks_of(changed.grown(1).intersection(bounds)).points() {
            let corner = Point::new(block.x * SIDE, block.y * SIDE);
            let (area, level) = (
                Rect::new(corner, SIDE, SIDE).grown(1).intersection(bounds),
                table.costs[layout.node(corner) as usize],
            );
            let row = |y| {
                &table.costs[layout.node(Point::new(area.left, y)) as usize..]
                    [..area.width() as usize]
            };
            let is_uneven = level == WALL
                || (area.top..area.bottom).any(|y| row(y).iter().any(|&other| other != level));
            if std::mem::replace(
                &mut self.is_uneven[block.y as usize * self.columns + block.x as usize],
                is_uneven,
            ) != is_uneven
            {
                self.sums.take();
            }
        }
    }

    /// Whether every place in the box with these two corners is free, and at one cost.
    #[inline]
    fn is_even(&self, one: Point, other: Point) -> bool {
        let (sums, blocks) =
            (self.sums.get_or_init(|| self.sum()), blocks_of(Rect::spanning(one, other)));
        let at = |x: i32, y: i32| sums[y as usize * (self.columns + 1) + x as usize];
        at(blocks.right, blocks.bottom) + at(blocks.left, blocks.top)
            == at(blocks.left, blocks.bottom) + at(blocks.right, blocks.top)
    }

    fn sum(&self) -> Vec<u32> {
        let mut sums = vec![0; self.columns + 1];
        for row in self.is_uneven.chunks(self.columns) {
            let mut in_row = 0;
            sums.push(0);
            for &is_uneven in row {
                in_row += u32::from(is_uneven);
                sums.push(sums[sums.len() - self.columns - 1] + in_row);
            }
        }
        sums
    }

    /// As [`MoveTable::dearest_along`], in a time that grows with the uneven ground on the way.
    #[inline]
    pub(crate) fn dearest_along(&self, table: &MoveTable, from: Point, to: Point) -> Option<u8> {
        let segment = Segment::new(table, from, to)?;
        let (mut done, mut leap, mut dearest) = (0, segment.length(), 0);
        while done < segment.length() {
            let next = (done + leap).min(segment.length());
            let ends = [done, next].map(|share| segment.place(share));
            if leap > 2 * SIDE && self.is_even(ends[0], ends[1]) {
                dearest = dearest.max(table.costs[table.layout.node(ends[1]) as usize]);
            } else if leap > 2 * SIDE {
                leap /= 2;
                continue;
            } else {
                dearest = dearest.max(table.dearest_between(&segment, ends)?);
            }
            done = next;
            leap *= 2;
        }
        Some(dearest)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Corners, Grid, Point, Random, Rect, Rules};

    #[test]
    fn a_leaping_line_finds_what_a_walked_one_does_through_edits() {
        let (mut random, mut grid) = (Random::new(5), Grid::new(210, 150).unwrap());
        let mut cell = || Point::new(random.below(210) as i32, random.below(150) as i32);
        let mut legal = 0;
        for round in 0..60 {
            let side = if round % 3 == 2 { 30 } else { 1 };
            for edited in Rect::new(cell(), side, side).intersection(grid.bounds()).points() {
                grid.set(edited, round % 3).unwrap();
            }
            let corners = if round % 2 == 0 { Corners::Never } else { Corners::Always };
            let layer = grid.layer(Rules { corners, ..Rules::default() }, None);
            for [from, to] in (0..400).map(|_| [cell(), cell()]) {
                let walked = layer.table.dearest_along(from, to);
                assert_eq!(
                    layer.even_blocks().dearest_along(&layer.table, from, to),
                    walked,
                    "{from} {to}"
                );
                legal += u32::from(walked.is_some());
            }
        }
        assert!(legal > 10_000);
    }
}
