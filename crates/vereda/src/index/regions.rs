//! Connected regions, found by joining the runs of free places in neighbouring rows.
//!
//! Each band of rows is labelled on its own, and the bands are joined along their edges in pairs,
//! then in pairs of pairs. So an edit costs one band and one join at each level, not the map.

use std::ops::Range;
use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{MoveTable, direction_of};
use crate::{Point, Rect, WALL};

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

/// The same for two places exactly when a unit can get from one to the other.
pub(crate) type Region = u64;

/// Two stretches of bands, joined. Only the parts that reach its first or last row are open to
/// further joins.
#[derive(Clone)]
struct Join {
    /// The part that each open part of the upper stretch is now, and then each of the lower.
    /// Those below `open` are open.
    parts: Vec<u32>,
    /// Where the lower stretch's parts begin.
    lower: usize,
    open: u32,
    /// The first row and the last.
    edges: [Vec<Run>; 2],
}

#[derive(Clone)]
pub(crate) struct Regions {
    bands: Vec<OnceLock<Band>>,
    /// By the first band of its lower stretch.
    joins: Vec<OnceLock<Join>>,
    /// By band: the region of each of its parts.
    labels: OnceLock<Vec<OnceLock<Vec<Region>>>>,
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

    /// Joins the sets of the runs that touch across the rows `y - 1` and `y`, each row given with its first set.
    fn join(&mut self, table: &MoveTable, y: i32, upper: (&[Run], u32), lower: (&[Run], u32)) {
        let leads_down = |x: u16, across| {
            table.allows(table.layout.node(Point::new(x.into(), y - 1)), direction_of(across, 1))
        };
        let (mut above, mut below) = (0, 0);
        while let (Some(one), Some(other)) = (upper.0.get(above), lower.0.get(below)) {
            let touch = (one.first <= other.last && other.first <= one.last)
                || (one.last + 1 == other.first && leads_down(one.last, 1))
                || (other.last + 1 == one.first && leads_down(one.first, -1));
            if touch {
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
            sets.join(table, top + row, (band.row(row - 1), 0), (band.row(row), 0));
        }
        let (parts, count) = sets.numbered();
        band.runs.iter_mut().zip(parts).for_each(|(run, part)| run.part = part);
        Self { parts: count, ..band }
    }

    fn row(&self, row: i32) -> &[Run] {
        &self.runs[self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize]
    }
}

/// Where a stretch of more than one band is split.
fn middle(bands: &Range<usize>) -> usize {
    bands.start.midpoint(bands.end)
}

/// The half of a stretch that holds `band`.
fn half_with(bands: &Range<usize>, band: usize) -> Range<usize> {
    if band < middle(bands) { bands.start..middle(bands) } else { middle(bands)..bands.end }
}

impl Regions {
    pub(super) fn new(height: usize) -> Self {
        let count = height.div_ceil(BAND_ROWS as usize);
        Self {
            bands: vec![OnceLock::new(); count],
            joins: vec![OnceLock::new(); count],
            labels: OnceLock::new(),
        }
    }

    pub(super) fn forget_around(&mut self, changed: Rect) {
        for band in (changed.top / BAND_ROWS) as usize..=((changed.bottom - 1) / BAND_ROWS) as usize
        {
            self.bands[band].take();
            let mut bands = 0..self.bands.len();
            while bands.len() > 1 {
                self.joins[middle(&bands)].take();
                bands = half_with(&bands, band);
            }
        }
        self.labels.take();
    }

    pub(crate) fn build_all(&self, table: &MoveTable) {
        for band in 0..self.bands.len() {
            self.labels(table, band);
        }
    }

    #[inline]
    fn band(&self, table: &MoveTable, index: usize) -> &Band {
        self.bands[index].get_or_init(|| Band::new(table, index as i32 * BAND_ROWS))
    }

    /// The first and last rows of a stretch of bands, and how many open parts it has.
    fn edges(&self, table: &MoveTable, bands: &Range<usize>) -> ([&[Run]; 2], u32) {
        if bands.len() == 1 {
            let band = self.band(table, bands.start);
            return ([band.row(0), band.row(band.starts.len() as i32 - 2)], band.parts);
        }
        let join = self.join(table, bands);
        ([&join.edges[0], &join.edges[1]], join.open)
    }

    fn join(&self, table: &MoveTable, bands: &Range<usize>) -> &Join {
        self.joins[middle(bands)].get_or_init(|| {
            let (upper, offset) = self.edges(table, &(bands.start..middle(bands)));
            let (lower, count) = self.edges(table, &(middle(bands)..bands.end));
            let mut sets = Sets((0..offset + count).collect());
            sets.join(table, middle(bands) as i32 * BAND_ROWS, (upper[1], 0), (lower[0], offset));
            let (mut parts, count) = sets.numbered();
            // The sets that reach an edge are numbered again from 0, and the rest from past them all.
            let (mut numbers, mut open): (Vec<u32>, _) = ((count..2 * count).collect(), 0);
            let edges = [(upper[0], 0), (lower[1], offset)].map(|(runs, offset)| {
                let renumber = |run: &Run| {
                    let number = &mut numbers[parts[(run.part + offset) as usize] as usize];
                    if *number >= count {
                        *number = open;
                        open += 1;
                    }
                    Run { part: *number, ..*run }
                };
                runs.iter().map(renumber).collect()
            });
            for part in &mut parts {
                *part = numbers[*part as usize];
            }
            Join { parts, lower: offset as usize, open, edges }
        })
    }

    /// What each part of `band` is in a stretch of bands that holds it. A part that is not open
    /// there has the join that closed it in its high bits.
    fn parts_in(&self, table: &MoveTable, band: usize, bands: &Range<usize>) -> Vec<Region> {
        if bands.len() == 1 {
            return (0..self.band(table, band).parts.into()).collect();
        }
        let (mut labels, join) =
            (self.parts_in(table, band, &half_with(bands, band)), self.join(table, bands));
        let parts = &join.parts[if band < middle(bands) { 0 } else { join.lower }..];
        for label in labels.iter_mut().filter(|label| **label >> 32 == 0) {
            let part = parts[*label as usize];
            *label = Region::from(part)
                | if part < join.open { 0 } else { (middle(bands) as Region) << 32 };
        }
        labels
    }

    #[inline]
    fn labels(&self, table: &MoveTable, band: usize) -> &[Region] {
        let labels = self.labels.get_or_init(|| vec![OnceLock::new(); self.bands.len()]);
        labels[band].get_or_init(|| self.parts_in(table, band, &(0..self.bands.len())))
    }

    /// The runs of row `y`, and the region of each part.
    #[inline]
    fn row<'a>(&'a self, table: &MoveTable, y: i32) -> (&'a [Run], &'a [Region]) {
        let (band, row) = (y.div_euclid(BAND_ROWS) as usize, y.rem_euclid(BAND_ROWS));
        (self.band(table, band).row(row), self.labels(table, band))
    }

    /// The region of a cell of the map, unless the unit does not fit there.
    pub(crate) fn region(&self, table: &MoveTable, point: Point) -> Option<Region> {
        let (runs, regions) = self.row(table, point.y);
        let run = runs.get(runs.partition_point(|run| i32::from(run.last) < point.x))?;
        (i32::from(run.first) <= point.x).then(|| regions[run.part as usize])
    }

    /// The place of `region` that is nearest `target` in a straight line, the topmost on a tie.
    pub(crate) fn nearest(
        &self,
        table: &MoveTable,
        region: Region,
        target: Point,
    ) -> Option<Point> {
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
        let mut areas = IndexMap::<Region, u32, FxBuildHasher>::default();
        for (run, _, region) in runs() {
            *areas.entry(region).or_default() += u32::from(run.last - run.first) + 1;
        }
        let (&largest, _) = areas.iter().max_by_key(|&(_, area)| area)?;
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
