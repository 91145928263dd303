//! Connected regions, found by joining the runs of free places in neighbouring rows.
//!
//! Each band of rows is labelled on its own, and the bands are then joined along their edges.
//! So an edit costs one band and the joins, not the map.

use std::sync::OnceLock;

use super::MoveTable;
use crate::{Corners, Moves, Point, Rect, WALL};

const BAND_ROWS: i32 = 16;

/// Free places side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    first: u16,
    last: u16,
    /// Numbered from 0 in each band.
    part: u32,
}

impl Run {
    fn nearest(self, x: i32) -> i32 {
        x.clamp(self.first.into(), self.last.into())
    }
}

#[derive(Clone)]
struct Band {
    runs: Vec<Run>,
    /// Row `i` owns `runs[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    parts: u32,
}

/// The region of every part of every band.
#[derive(Clone)]
struct Joined {
    /// By band: where its parts begin in `regions`.
    offsets: Vec<u32>,
    regions: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct Regions {
    bands: Vec<OnceLock<Band>>,
    joined: OnceLock<Joined>,
}

/// Disjoint sets, each rooted at its lowest member.
struct Sets(Vec<u32>);

impl Sets {
    fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    /// Joins the sets of the runs that touch across two rows, each given with its first set.
    fn join(&mut self, table: &MoveTable, upper: (&[Run], u32), lower: (&[Run], u32)) {
        // Any other diagonal can be made as two straight steps.
        let squeezes = (table.rules.moves, table.rules.corners) == (Moves::Eight, Corners::Always);
        let reach = u16::from(squeezes);
        let (mut above, mut below) = (0, 0);
        while let (Some(one), Some(other)) = (upper.0.get(above), lower.0.get(below)) {
            if one.first <= other.last + reach && other.first <= one.last + reach {
                let roots = (self.root(one.part + upper.1), self.root(other.part + lower.1));
                self.0[roots.0.max(roots.1) as usize] = roots.0.min(roots.1);
            }
            if one.last < other.last { above += 1 } else { below += 1 }
        }
    }

    /// Each member's set, numbered from 0, and how many there are.
    fn numbered(self) -> (Vec<u32>, u32) {
        let (mut numbers, mut count) = (self.0, 0);
        for member in 0..numbers.len() {
            let parent = numbers[member] as usize;
            numbers[member] = if parent == member { count } else { numbers[parent] };
            count += u32::from(parent == member);
        }
        (numbers, count)
    }
}

impl Band {
    fn new(table: &MoveTable, top: i32) -> Self {
        let bounds = table.layout.bounds();
        let mut band = Self { runs: Vec::new(), starts: vec![0], parts: 0 };
        let mut ends = vec![0; bounds.width() as usize + 2];
        for y in top..bounds.bottom.min(top + BAND_ROWS) {
            // With the border's wall at its end, a row has an even number of changes.
            let row = &table.costs[table.layout.node(Point::new(0, y)) as usize..];
            let (mut count, mut was_free) = (0, false);
            for (x, &cost) in row[..table.layout.stride()].iter().enumerate() {
                ends[count] = x as u16;
                count += usize::from((cost != WALL) != was_free);
                was_free = cost != WALL;
            }
            let runs = ends[..count].chunks(2).zip(band.runs.len() as u32..);
            band.runs.extend(runs.map(|(ends, part)| Run {
                first: ends[0],
                last: ends[1] - 1,
                part,
            }));
            band.starts.push(band.runs.len() as u32);
        }
        let mut sets = Sets((0..band.runs.len() as u32).collect());
        for row in 1..band.starts.len() as i32 - 1 {
            sets.join(table, (band.row(row - 1), 0), (band.row(row), 0));
        }
        let (parts, count) = sets.numbered();
        band.runs.iter_mut().zip(parts).for_each(|(run, part)| run.part = part);
        Self { parts: count, ..band }
    }

    fn row(&self, row: i32) -> &[Run] {
        &self.runs[self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize]
    }
}

impl Regions {
    pub(super) fn new(height: usize) -> Self {
        let bands = vec![OnceLock::new(); height.div_ceil(BAND_ROWS as usize)];
        Self { bands, joined: OnceLock::new() }
    }

    pub(super) fn forget_around(&mut self, changed: Rect) {
        for band in changed.top / BAND_ROWS..=(changed.bottom - 1) / BAND_ROWS {
            self.bands[band as usize].take();
        }
        self.joined.take();
    }

    pub(crate) fn build_all(&self, table: &MoveTable) {
        self.joined(table);
    }

    fn band(&self, table: &MoveTable, index: usize) -> &Band {
        self.bands[index].get_or_init(|| Band::new(table, index as i32 * BAND_ROWS))
    }

    fn joined(&self, table: &MoveTable) -> &Joined {
        self.joined.get_or_init(|| {
            let (mut sets, mut offsets) = (Sets(Vec::new()), Vec::new());
            for index in 0..self.bands.len() {
                let (band, offset) = (self.band(table, index), sets.0.len() as u32);
                sets.0.extend(offset..offset + band.parts);
                if let Some(&earlier) = offsets.last() {
                    let above = self.band(table, index - 1).row(BAND_ROWS - 1);
                    sets.join(table, (above, earlier), (band.row(0), offset));
                }
                offsets.push(offset);
            }
            Joined { offsets, regions: sets.numbered().0 }
        })
    }

    /// The runs of row `y`, and the region of each part.
    fn row<'a>(&'a self, table: &MoveTable, y: i32) -> (&'a [Run], &'a [u32]) {
        let (index, joined) = ((y / BAND_ROWS) as usize, self.joined(table));
        let regions = &joined.regions[joined.offsets[index] as usize..];
        (self.band(table, index).row(y % BAND_ROWS), regions)
    }

    /// The region of a cell of the map, unless the unit does not fit there.
    pub(crate) fn region(&self, table: &MoveTable, point: Point) -> Option<u32> {
        let (runs, regions) = self.row(table, point.y);
        let run = runs.get(runs.partition_point(|run| i32::from(run.last) < point.x))?;
        (i32::from(run.first) <= point.x).then(|| regions[run.part as usize])
    }

    /// The place of `region` that is nearest `target` in a straight line, the topmost on a tie.
    pub(crate) fn nearest(&self, table: &MoveTable, region: u32, target: Point) -> Option<Point> {
        let mut best: Option<(u64, i32, i32)> = None;
        let rows = 0..table.layout.bounds().bottom;
        for gap in 0..rows.end {
            if best.is_some_and(|(distance, ..)| distance < (gap as u64).pow(2)) {
                break;
            }
            for y in [target.y - gap, target.y + gap].into_iter().filter(|y| rows.contains(y)) {
                let (runs, regions) = self.row(table, y);
                for run in runs.iter().filter(|run| regions[run.part as usize] == region) {
                    let x = run.nearest(target.x);
                    let found = (Point::new(x, y).distance_squared(target), y, x);
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
        }
        best.map(|(_, y, x)| Point::new(x, y))
    }

    /// The places of the largest region that lie nearest the map's bottom-left and top-right
    /// corners, a little way in from them.
    pub(crate) fn far_apart(&self, table: &MoveTable) -> Option<(Point, Point)> {
        let bounds = table.layout.bounds();
        let runs = || {
            (0..bounds.bottom).flat_map(|y| {
                let (runs, regions) = self.row(table, y);
                runs.iter().map(move |run| (run, y, regions[run.part as usize]))
            })
        };
        let mut areas = vec![0; self.joined(table).regions.len()];
        for (run, _, region) in runs() {
            areas[region as usize] += u32::from(run.last - run.first) + 1;
        }
        let largest = (0..areas.len()).max_by_key(|&index| areas[index])? as u32;
        let (inset_x, inset_y) = (bounds.width() / 10, bounds.height() / 10);
        let start =
            self.nearest(table, largest, Point::new(inset_x, bounds.bottom - 1 - inset_y))?;
        let goal = self.nearest(table, largest, Point::new(bounds.right - 1 - inset_x, inset_y))?;
        if goal != start {
            return Some((start, goal));
        }
        let region = runs().filter(|&(.., region)| region == largest);
        let ends =
            region.flat_map(|(run, y, _)| [run.first, run.last].map(|x| Point::new(x.into(), y)));
        Some((start, ends.max_by_key(|point| point.distance_squared(start))?))
    }
}
