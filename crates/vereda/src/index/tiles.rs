//! A grid's mesh, made a tile at a time so that an edit costs only the tiles beside it.

use std::sync::{Arc, PoisonError};

use rustc_hash::FxHashMap;

use crate::space::mesh::{Faces, NONE, Side, fill};
use crate::{Error, Grid, Mesh, Point, Rect, Vec2, WALL};

/// Smaller tiles are repaired sooner, but their borders add edges that every search must cross.
const TILE: i32 = 128;
/// A grid keeps the meshes for this many radii above 0.
const MOST_RADII: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Meshes {
    /// By the column and row of tiles. Those that an edit has spoilt are missing.
    tiles: FxHashMap<Point, Arc<Tile>>,
    /// By radius, from 0.
    built: Vec<(f64, Arc<Mesh>)>,
}

impl Meshes {
    pub(super) fn forget_around(&mut self, edited: Point) {
        if !self.tiles.is_empty() {
            self.built.clear();
            for cell in Rect::cell(edited).grown(1).points() {
                self.tiles.remove(&Point::new(cell.x / TILE, cell.y / TILE));
            }
        }
    }

    fn whole(&mut self, grid: &Grid) -> &Mesh {
        if self.built.is_empty() {
            let last =
                Point::new((grid.bounds().right - 1) / TILE, (grid.bounds().bottom - 1) / TILE);
            let places = || Rect::spanning(Point::default(), last).points();
            for place in places() {
                let block = Rect::new(Point::new(place.x * TILE, place.y * TILE), TILE, TILE);
                let block = block.intersection(grid.bounds());
                self.tiles.entry(place).or_insert_with(|| Arc::new(Tile::new(grid, block)));
            }
            let faces = stitch(places().map(|place| &*self.tiles[&place]));
            self.built.push((0.0, Arc::new(Mesh::new(faces))));
        }
        &self.built[0].1
    }
}

impl Grid {
    /// The mesh of the cells that are not walls, [shrunk](Mesh::shrunk) by `radius`. Cell (x, y) has
    /// its centre at (x, y). The grid keeps it, and after an edit makes again only what lies near
    /// that, unless there is a radius.
    ///
    /// ```
    /// let mesh = vereda::Grid::from_rows(&["...", ".#.", "..."])?.mesh(0.0)?;
    /// assert_eq!((mesh.polygon_count(), mesh.corners().count()), (4, 4));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// The radius is negative or not finite.
    pub fn mesh(&self, radius: f64) -> Result<Arc<Mesh>, Error> {
        let mut meshes = self.indexes.meshes.lock().unwrap_or_else(PoisonError::into_inner);
        meshes.whole(self);
        let is_wanted = |(known, _): &&(f64, _)| known.to_bits() == (radius + 0.0).to_bits();
        if let Some((_, mesh)) = meshes.built.iter().find(is_wanted) {
            return Ok(Arc::clone(mesh));
        }
        let mesh = Arc::new(meshes.whole(self).shrunk(radius)?);
        if meshes.built.len() > MOST_RADII {
            meshes.built.remove(1);
        }
        meshes.built.push((radius, Arc::clone(&mesh)));
        Ok(mesh)
    }
}

/// The polygons of a block of cells.
struct Tile {
    faces: Faces,
    /// The edges that lie on the block's border, with their ends.
    border: Vec<(u32, [Vec2; 2])>,
}

impl Tile {
    fn new(grid: &Grid, block: Rect) -> Self {
        let (points, sides) = outlines(grid, block);
        let faces = fill(&points, &sides).ok().expect("the outlines of cells never cross");
        let [low, high] = [(block.left, block.top), (block.right, block.bottom)].map(corner);
        let is_on_border = |[from, to]: [Vec2; 2]| {
            let middle = from.midpoint(to);
            [low.x, high.x].contains(&middle.x) || [low.y, high.y].contains(&middle.y)
        };
        let walls = faces.walls().filter(|&(_, ends)| is_on_border(ends));
        let border = walls.map(|(edge, ends)| (edge as u32, ends)).collect();
        Self { faces, border }
    }
}

/// The top-left corner of a cell.
fn corner(cell: impl Into<Point>) -> Vec2 {
    Vec2::from(cell.into()) - Vec2::new(0.5, 0.5)
}

/// The straight stretches that bound a block's free cells. On its border they also end where the
/// cells outside turn from free to wall, so that the neighbouring tile has the same ones.
fn outlines(grid: &Grid, block: Rect) -> (Vec<Vec2>, Vec<Side>) {
    const FREE_OUTSIDE: u8 = 1;
    const FREE_INSIDE: u8 = 2;
    let around = block.grown(1);
    let stride = around.width() as usize;
    let state = |cell| match grid.get(cell) {
        None | Some(WALL) => 0,
        Some(_) if block.contains(cell) => FREE_INSIDE,
        Some(_) => FREE_OUTSIDE,
    };
    let cells: Vec<u8> = around.points().map(state).collect();
    let (mut stretches, mut numbers) = (Vec::new(), vec![NONE; cells.len()]);
    let (width, height) = (block.width() as usize, block.height() as usize);
    // A cell's index also stands for its top-left corner.
    for (along, across, length, lines) in [(1, stride, width, height), (stride, 1, height, width)] {
        for first in (0..=lines).map(|line| stride + 1 + line * across) {
            let (mut from, mut known) = (first, [0; 2]);
            for cell in (0..=length).map(|step| first + step * along) {
                let pair = [cells[cell - across], cells[cell]];
                if pair != known {
                    let [is_before, is_after] = known.map(|state| state == FREE_INSIDE);
                    if is_before != is_after {
                        let is_forward = is_after == (along == 1);
                        stretches.push(if is_forward { [from, cell] } else { [cell, from] });
                        numbers[from] = 0;
                        numbers[cell] = 0;
                    }
                    from = cell;
                    known = pair;
                }
            }
        }
    }
    let mut points = Vec::new();
    for (cell, number) in around.points().zip(&mut numbers).filter(|(_, number)| **number != NONE) {
        *number = points.len() as u32;
        points.push(corner(cell));
    }
    let side =
        |ends: [usize; 2]| Side { ends: ends.map(|end| numbers[end]), region: 0, is_fence: false };
    (points, stretches.into_iter().map(side).collect())
}

/// Joins tiles along the edges that they share.
fn stitch<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Faces {
    let (mut faces, mut unmatched) = (Faces::default(), FxHashMap::default());
    for tile in tiles {
        let first = faces.append(&tile.faces);
        for &(edge, [from, to]) in &tile.border {
            let edge = first + edge;
            if let Some(twin) = unmatched.remove(&[to, from].map(whole)) {
                faces.twins[edge as usize] = twin;
                faces.twins[twin as usize] = edge;
            } else {
                unmatched.insert([from, to].map(whole), edge);
            }
        }
    }
    faces
}

fn whole(corner: Vec2) -> Point {
    Point::new((corner.x + 0.5) as i32, (corner.y + 0.5) as i32)
}
