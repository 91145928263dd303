//! Lays tiles and shapes on each other, and keeps in each cell the one that decides it.

use vereda::{Grid, Point, Rect};

use super::super::error::Fault;
use super::super::layers::{MOST_CELLS, too_many_cells};
use super::super::lines::excerpt;
use super::geometry::Geometry;
use super::layers::Layer;
use super::tiles;

/// In place of a tile's id: a shape covers the cell's centre.
pub(super) const SHAPE: u32 = u32::MAX;

pub(super) struct Canvas<'a> {
    geometry: &'a Geometry,
    pub(super) bounds: Rect,
    /// Each cell's tile, or 0.
    pub(super) tiles: Vec<u32>,
    /// A tile hides those below it whose rank is no higher.
    ranks: Vec<u8>,
    /// The cells and edges visited so far.
    work: usize,
}

impl<'a> Canvas<'a> {
    /// An infinite map has no `bounds`, and is as large as the chunks of all its layers.
    pub(super) fn new(
        geometry: &'a Geometry,
        bounds: Option<Rect>,
        layers: &[Layer],
    ) -> Result<Self, Fault> {
        let areas = layers.iter().flat_map(|layer| {
            let shift = geometry.shift(Point::default(), geometry.offset(layer.offset));
            layer.chunks.iter().map(move |&(area, _)| {
                Rect::new(
                    Point::new(area.left + shift.x, area.top + shift.y),
                    area.width(),
                    area.height(),
                )
            })
        });
        let bounds = bounds.or_else(|| areas.reduce(Rect::union)).unwrap_or_default();
        let side = |from: i32, to: i32| from.abs_diff(to) as usize;
        let (width, height) = (side(bounds.left, bounds.right), side(bounds.top, bounds.bottom));
        Grid::check_size(width, height)?;
        Ok(Self {
            geometry,
            bounds,
            tiles: vec![0; width * height],
            ranks: vec![0; width * height],
            work: 0,
        })
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.work = self.work.saturating_add(work);
        if self.work > MOST_CELLS { Err(too_many_cells()) } else { Ok(()) }
    }

    #[inline]
    fn put(&mut self, cell: Point, tile: u32, rank: u8) {
        let Rect { left, top, right, bottom } = self.bounds;
        if (left..right).contains(&cell.x) && (top..bottom).contains(&cell.y) {
            let index =
                (cell.y - top) as usize * (right - left) as usize + (cell.x - left) as usize;
            if rank >= self.ranks[index] {
                (self.tiles[index], self.ranks[index]) = (tile, rank);
            }
        }
    }

    /// Lays those of a layer's tiles that have a rank.
    pub(super) fn lay(
        &mut self,
        layer: &Layer,
        mut rank: impl FnMut(u32) -> Option<u8>,
    ) -> Result<(), Fault> {
        let Some(data) = layer.element.child("data") else { return Ok(()) };
        let offset = self.geometry.offset(layer.offset);
        let shifts = [0, 1].map(|y| [0, 1].map(|x| self.geometry.shift(Point::new(x, y), offset)));
        let mut last = (0, None);
        for &(area, chunk) in &layer.chunks {
            let tiles =
                tiles::decode(data, &chunk.text, area.width() as usize * area.height() as usize);
            let tiles = tiles.map_err(|cause| {
                chunk.fault(format!("layer “{}”: {cause}", excerpt(&layer.path)))
            })?;
            for (Point { x, y }, tile) in area.points().zip(tiles).filter(|&(_, tile)| tile != 0) {
                if last.0 != tile {
                    last = (tile, rank(tile));
                }
                if let Some(rank) = last.1 {
                    let shift = shifts[(y & 1) as usize][(x & 1) as usize];
                    self.put(Point::new(x + shift.x, y + shift.y), tile, rank);
                }
            }
        }
        Ok(())
    }

    /// Marks each cell whose centre a polygon covers, and says whether there was any.
    pub(super) fn fill(&mut self, outline: &[[f64; 2]]) -> Result<bool, Fault> {
        let Rect { left, top, right, bottom } = self.bounds;
        let rows = outline.iter().map(|vertex| self.geometry.cells(1, vertex[1]));
        let (first, last) =
            rows.fold((f64::MAX, f64::MIN), |(low, high), row| (low.min(row), high.max(row)));
        let (mut crossings, mut covers) = (Vec::new(), false);
        self.spend(outline.len())?;
        // On a map of hexes, the odd and the even columns of a row may have their centres on different lines.
        for (y, start) in (top.max((first - 2.0) as i32)..bottom.min((last + 2.0) as i32))
            .flat_map(|y| [(y, left), (y, left + 1)])
        {
            let [origin, line] = self.geometry.centre(Point::new(start, y));
            let edges = outline.iter().zip(outline.iter().cycle().skip(1));
            let crossed = edges.filter(|(from, to)| (from[1] <= line) != (to[1] <= line));
            crossings.clear();
            crossings.extend(crossed.map(|(from, to)| {
                from[0] + (line - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
            }));
            crossings.sort_unstable_by(f64::total_cmp);
            self.spend(outline.len())?;
            for span in crossings.as_chunks::<2>().0 {
                let columns = f64::from((right - start + 1) / 2);
                let [from, to] = span.map(|x| {
                    (self.geometry.cells(0, x - origin) / 2.0).ceil().clamp(0.0, columns) as i32
                });
                self.spend((to - from).max(0) as usize)?;
                covers |= from < to;
                (from..to)
                    .for_each(|step| self.put(Point::new(start + 2 * step, y), SHAPE, u8::MAX));
            }
        }
        Ok(covers)
    }
}
