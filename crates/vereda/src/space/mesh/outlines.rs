//! Meshes of what is left of an area when shapes are cut from it.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::locator::{bounds, grown};
use super::{Mesh, Side, checked, fill};
use crate::vec2::twice_area;
use crate::{Error, Vec2};

/// Shapes are cut on a lattice with at most this many steps across them.
const STEPS: f64 = (1 << 30) as f64;

impl Mesh {
    /// The mesh of all that is inside `boundary` and outside every obstacle. Each is a polygon that
    /// runs either way round, and obstacles may overlap each other and the boundary.
    /// [`Mesh`] has an example.
    ///
    /// # Errors
    /// A coordinate is not finite or past the limit, there are too many, or nothing is left.
    pub fn from_polygons<P: Copy + Into<Vec2>>(
        boundary: &[P],
        obstacles: &[impl AsRef<[P]>],
    ) -> Result<Self, Error> {
        let outlines = || [boundary].into_iter().chain(obstacles.iter().map(AsRef::as_ref));
        if outlines().map(<[P]>::len).sum::<usize>() > Self::MAX_VERTICES {
            return Err(Error::MeshTooLarge);
        }
        let read = |outline: &[P]| outline.iter().map(|&place| checked(place.into())).collect();
        Self::from_outlines(&outlines().map(read).collect::<Result<Vec<_>, _>>()?)
    }

    /// The first is the boundary.
    fn from_outlines(outlines: &[Vec<Vec2>]) -> Result<Self, Error> {
        let mut cutter = Cutter::new(bounds(&outlines.concat()));
        for (index, outline) in outlines.iter().enumerate() {
            cutter.keep_exactly(outline);
            cutter.add(outline, if index == 0 { ShapeType::Subject } else { ShapeType::Clip });
        }
        Some(cutter.mesh()).filter(|mesh| mesh.polygon_count() > 0).ok_or(Error::EmptyMesh)
    }

    /// The mesh of the places that are at least `radius` from every wall, which may be none. A corner
    /// is rounded with straight pieces outside its arc, which are at most 2% of `radius` too far out.
    ///
    /// ```
    /// let room = vereda::Grid::new(9, 3)?.mesh(0.0)?;
    /// assert!(room.contains((4.0, 0.0)) && !room.shrunk(1.0)?.contains((4.0, 0.0)));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// The radius is negative or not finite.
    pub fn shrunk(&self, radius: f64) -> Result<Self, Error> {
        if !(0.0..f64::INFINITY).contains(&radius) {
            return Err(Error::BadClearance(radius));
        }
        let radius = radius.min(self.extent());
        let mut cutter = Cutter::new(grown(self.bounds, 2.0 * radius));
        // A passage that is exactly as wide as the unit stays open.
        let radius = radius - 4.0 * cutter.step;
        if radius <= 0.0 {
            return Ok(self.clone());
        }
        for polygon in 0..self.faces.len() {
            cutter.add(self.faces.outline(polygon), ShapeType::Subject);
        }
        let (previous, mut margin) = (self.faces.previous(), Vec::new());
        for wall @ (_, [from, to]) in self.faces.walls() {
            let inward = |from: Vec2, to: Vec2| (to - from).left() * (1.0 / from.distance(to));
            let normal = inward(from, to);
            margin.clear();
            margin.extend([from, to, to + normal * radius]);
            let before = self.faces.before_corner(wall, &previous);
            let last = before.map_or(normal, |before| inward(before, from));
            if before.is_some() {
                round([normal, last], &mut |offset| margin.push(from + offset * radius));
            }
            margin.push(from + last * radius);
            cutter.add(&margin, ShapeType::Clip);
        }
        Ok(cutter.mesh())
    }
}

/// Gives `each` the vertices of a polygon round the unit circle, anticlockwise between two directions
/// that are at most half a turn apart.
fn round([from, to]: [Vec2; 2], each: &mut dyn FnMut(Vec2)) {
    /// Just under the cosine of a sixteenth of a turn.
    const NARROW: f64 = 0.9238;
    if from.dot(to) >= NARROW {
        return each((from + to) * (1.0 / (1.0 + from.dot(to))));
    }
    let middle = (from - to).left() * (1.0 / from.distance(to));
    round([from, middle], each);
    round([middle, to], each);
}

struct Cutter {
    overlay: Overlay<i32>,
    /// A power of two, so that each point of the lattice is an exact place.
    step: f64,
    /// In steps.
    centre: Vec2,
    /// The places that some points of the lattice were rounded from.
    originals: FxHashMap<[i32; 2], Vec2>,
}

impl Cutter {
    fn new([low, high]: [Vec2; 2]) -> Self {
        let (size, centre) = (high - low, low.midpoint(high));
        let farthest = centre.x.abs().max(centre.y.abs());
        let least = (size.x.max(size.y) / STEPS).max(farthest * 4.0 * f64::EPSILON).max(1e-30);
        let step = f64::from_bits(((least.to_bits() >> 52) + 1) << 52);
        let centre = Vec2::new((centre.x / step).round(), (centre.y / step).round());
        Self { overlay: Overlay::new(0), step, centre, originals: FxHashMap::default() }
    }

    fn rounded(&self, place: Vec2) -> [i32; 2] {
        <[f64; 2]>::from(place * (1.0 / self.step) - self.centre).map(|steps| steps.round() as i32)
    }

    fn keep_exactly(&mut self, places: &[Vec2]) {
        for &place in places {
            self.originals.insert(self.rounded(place), place);
        }
    }

    fn add(&mut self, outline: &[Vec2], role: ShapeType) {
        let rounded = outline.iter().map(|&place| self.rounded(place));
        let mut contour: Vec<_> = rounded.map(|[x, y]| IntPoint::new(x, y)).collect();
        // Shapes that run opposite ways would cancel where they overlap.
        if twice_area(outline.iter().copied()) < 0.0 {
            contour.reverse();
        }
        self.overlay.add_contour(&contour, role);
    }

    fn mesh(mut self) -> Mesh {
        let (mut points, mut sides) = (IndexSet::<_, FxBuildHasher>::default(), Vec::new());
        let shapes = self.overlay.overlay(OverlayRule::Difference, FillRule::NonZero);
        for contour in shapes.iter().flatten() {
            let numbers: Vec<u32> = contour
                .iter()
                .map(|point| points.insert_full([point.x, point.y]).0 as u32)
                .collect();
            let ends = numbers.iter().zip(numbers.iter().cycle().skip(1));
            sides.extend(ends.map(|(&from, &to)| Side {
                ends: [from, to],
                region: 0,
                is_fence: false,
            }));
        }
        let fill_with = |originals: &FxHashMap<[i32; 2], Vec2>| {
            let on_lattice =
                |[x, y]: [i32; 2]| (Vec2::new(x.into(), y.into()) + self.centre) * self.step;
            let place = |point| originals.get(point).copied().unwrap_or_else(|| on_lattice(*point));
            fill(&points.iter().map(place).collect::<Vec<_>>(), &sides).ok()
        };
        // Moving vertices back off the lattice can make the sides of a sliver cross.
        let faces = fill_with(&self.originals).or_else(|| fill_with(&FxHashMap::default()));
        Mesh::new(faces.unwrap_or_default())
    }
}
