//! Meshes from polygons as engines export them: with vertices repeated, or lying on a neighbour's edge.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::locator::{Locator, bounds, grown};
use super::triangulation::Overlap;
use super::{Faces, Mesh, Side, checked, fill};
use crate::vec2::{orient, twice_area};
use crate::{Error, Vec2};

/// Loose vertices are welded within this share of the mesh's extent, which covers single precision.
const TOLERANCE: f64 = 1e-6;

impl Mesh {
    /// A mesh of triangles, each given by three `indices` into `vertices`. See [`Self::from_faces`].
    ///
    /// ```
    /// let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    /// assert!(vereda::Mesh::from_triangles(&square, &[0, 1, 2, 2, 3, 0])?.contains((0.1, 0.9)));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// As there, or the count of `indices` is no multiple of three.
    pub fn from_triangles<P: Copy + Into<Vec2>>(
        vertices: &[P],
        indices: &[u32],
    ) -> Result<Self, Error> {
        let (triangles, []) = indices.as_chunks::<3>() else {
            return Err(Error::IndexCount(indices.len()));
        };
        let flat = vertices.iter().map(|&place| place.into()).map(|Vec2 { x, y }| [x, y, 0.0]);
        Self::from_faces(&flat.collect::<Vec<_>>(), triangles, &[])
    }

    /// A mesh of polygons, each given by indexes into `vertices`, which are x, y and height.
    ///
    /// A polygon may run either way round. One that is not convex is split, and one with no area is
    /// left out. Two are joined where their edges meet at the same height, even if they share no
    /// vertices, but not across one of the `walls`. Heights play no part in a path's length.
    ///
    /// # Errors
    /// A coordinate is not finite or past the limit, an index is out of range, there are too many,
    /// no polygon has any area, one crosses itself, or two overlap when seen from above.
    pub fn from_faces(
        vertices: &[[f64; 3]],
        faces: &[impl AsRef<[u32]>],
        walls: &[[u32; 2]],
    ) -> Result<Self, Error> {
        let faces: Vec<&[u32]> = faces.iter().map(AsRef::as_ref).collect();
        Soup::new(vertices, &faces, walls)?.mesh()
    }
}

#[derive(Clone, Copy)]
struct Vertex {
    place: Vec2,
    height: f64,
}

#[derive(Clone)]
struct Soup {
    vertices: Vec<Vertex>,
    /// Anticlockwise. One that has no area is empty.
    faces: Vec<Vec<u32>>,
    /// Each has its lower end first.
    walls: FxHashSet<[u32; 2]>,
}

fn edges(face: &[u32]) -> impl Iterator<Item = [u32; 2]> {
    face.iter().zip(face.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

fn unordered([one, other]: [u32; 2]) -> [u32; 2] {
    [one.min(other), one.max(other)]
}

impl Soup {
    fn new(vertices: &[[f64; 3]], faces: &[&[u32]], walls: &[[u32; 2]]) -> Result<Self, Error> {
        let listed: usize = faces.iter().map(|face| face.len()).sum();
        if listed.max(vertices.len()) > Mesh::MAX_VERTICES {
            return Err(Error::MeshTooLarge);
        }
        for (polygon, face) in faces.iter().enumerate() {
            if let Some(&vertex) = face.iter().find(|&&vertex| vertex as usize >= vertices.len()) {
                return Err(Error::NoSuchVertex { polygon, vertex, count: vertices.len() });
            }
        }
        let read = |&[x, y, height]: &[f64; 3]| {
            Ok(Vertex {
                place: checked(Vec2::new(x, y))?,
                height: checked(Vec2::new(x, height))?.y,
            })
        };
        let walls =
            walls.iter().filter(|wall| wall.iter().all(|&end| (end as usize) < vertices.len()));
        let mut soup = Self {
            vertices: vertices.iter().map(read).collect::<Result<_, Error>>()?,
            faces: faces.iter().map(|face| face.to_vec()).collect(),
            walls: walls.copied().collect(),
        };
        let mut firsts = FxHashMap::default();
        let first = |(vertex, index): (&Vertex, u32)| {
            *firsts.entry((vertex.place.bits(), vertex.height.to_bits())).or_insert(index)
        };
        let firsts: Vec<u32> = soup.vertices.iter().zip(0..).map(first).collect();
        soup.rename(&firsts);
        Ok(soup)
    }

    fn mesh(self) -> Result<Mesh, Error> {
        let used: Vec<Vec2> =
            self.faces.iter().flatten().map(|&vertex| self.place(vertex)).collect();
        let [low, high] = bounds(&used);
        let tolerance = TOLERANCE * (high.x - low.x).max(high.y - low.y);
        // Welding can fold a sliver over its neighbour, which is no overlap of the user's.
        let faces = self.clone().welded(tolerance).or_else(|_| self.welded(0.0));
        match faces {
            Ok(faces) if faces.len() == 0 => Err(Error::EmptyMesh),
            Ok(faces) => Ok(Mesh::new(faces)),
            Err(Overlap([one, other])) if one == other => Err(Error::CrossesItself(one as usize)),
            Err(Overlap(pair)) => Err(Error::Overlap(unordered(pair).map(|face| face as usize))),
        }
    }

    fn place(&self, vertex: u32) -> Vec2 {
        self.vertices[vertex as usize].place
    }

    /// Gives each vertex the number that `names` has for it, and tidies the faces.
    fn rename(&mut self, names: &[u32]) {
        let renamed = |wall: &[u32; 2]| unordered(wall.map(|end| names[end as usize]));
        self.walls = self.walls.iter().map(renamed).collect();
        let place = |&vertex: &u32| self.vertices[vertex as usize].place;
        for face in &mut self.faces {
            for vertex in face.iter_mut() {
                *vertex = names[*vertex as usize];
            }
            face.dedup_by_key(|vertex| place(vertex));
            if face.len() > 1 && face.first().map(place) == face.last().map(place) {
                face.pop();
            }
            let sides = face
                .iter()
                .map(|vertex| orient(place(&face[0]), place(&face[1 % face.len()]), place(vertex)));
            let (is_flat, third) = (sides.clone().all(|side| side == 0.0), sides.clone().nth(2));
            // A triangle's orientation is exact, which matters for slivers.
            let area = third
                .filter(|_| face.len() == 3)
                .unwrap_or_else(|| twice_area(face.iter().map(place)));
            if is_flat {
                face.clear();
            } else if area < 0.0 {
                face.reverse();
            }
        }
    }

    /// The edges that no other face has the other way round, and that are no walls.
    fn loose_edges(&self) -> FxHashSet<[u32; 2]> {
        let mut loose = FxHashSet::default();
        for [from, to] in self.faces.iter().flat_map(|face| edges(face)) {
            if !loose.remove(&[to, from]) && !self.walls.contains(&unordered([from, to])) {
                loose.insert([from, to]);
            }
        }
        loose
    }

    fn welded(mut self, tolerance: f64) -> Result<Faces, Overlap> {
        let mut loose = self.loose_edges();
        if !loose.is_empty() {
            let ends = LooseEnds::new(&self, &loose, tolerance);
            let mut names: Vec<u32> = (0..self.vertices.len() as u32).collect();
            for &vertex in &ends.vertices {
                let lowest = ends.near(&self, [vertex; 2]).into_iter().min().unwrap_or(vertex);
                names[vertex as usize] = names[lowest as usize];
            }
            self.rename(&names);
            self.split_at_junctions(tolerance);
            loose = self.loose_edges();
        }
        let (mut points, mut sides) = (IndexSet::<_, FxBuildHasher>::default(), Vec::new());
        for (face, region) in self.faces.iter().zip(0..) {
            sides.extend(edges(face).map(|edge| Side {
                ends: edge.map(|end| points.insert_full(self.place(end).bits()).0 as u32),
                region,
                is_fence: loose.contains(&edge) || self.walls.contains(&unordered(edge)),
            }));
        }
        let points: Vec<Vec2> = points.iter().map(|bits| bits.map(f64::from_bits).into()).collect();
        fill(&points, &sides)
    }

    /// Gives each loose edge the other faces' loose vertices that lie on it.
    fn split_at_junctions(&mut self, tolerance: f64) {
        let loose = self.loose_edges();
        let ends = LooseEnds::new(self, &loose, tolerance);
        let split = |face: &Vec<u32>| {
            let mut split = Vec::with_capacity(face.len());
            for edge @ [from, _] in edges(face) {
                split.push(from);
                if loose.contains(&edge) {
                    let mut between = ends.near(self, edge);
                    between.retain(|&vertex| {
                        face.iter().all(|&own| self.place(own) != self.place(vertex))
                    });
                    between.sort_by_key(|&vertex| {
                        (self.place(from).distance(self.place(vertex)).to_bits(), vertex)
                    });
                    between.dedup_by_key(|&mut vertex| self.place(vertex));
                    split.extend(between);
                }
            }
            split
        };
        self.faces = self.faces.iter().map(split).collect();
    }
}

/// The ends of the loose edges, which are the only vertices that may need welding.
struct LooseEnds {
    /// In ascending order.
    vertices: Vec<u32>,
    locator: Locator,
    tolerance: f64,
}

impl LooseEnds {
    fn new(soup: &Soup, loose: &FxHashSet<[u32; 2]>, tolerance: f64) -> Self {
        let mut is_loose = vec![false; soup.vertices.len()];
        loose.iter().flatten().for_each(|&vertex| is_loose[vertex as usize] = true);
        let vertices: Vec<u32> =
            (0..is_loose.len() as u32).filter(|&vertex| is_loose[vertex as usize]).collect();
        let boxes: Vec<_> = vertices.iter().map(|&vertex| [soup.place(vertex); 2]).collect();
        Self { vertices, locator: Locator::new(&boxes), tolerance }
    }

    /// Those that lie on the segment between two vertices.
    fn near(&self, soup: &Soup, ends: [u32; 2]) -> Vec<u32> {
        let [from, to] = ends.map(|end| soup.vertices[end as usize]);
        let is_on = |&vertex: &u32| {
            let Vertex { place, height } = soup.vertices[vertex as usize];
            let foot = place.onto(from.place, to.place);
            let share = (from.place.distance(foot) / from.place.distance(to.place)).max(0.0);
            let rise = height - from.height - (to.height - from.height) * share;
            Vec2::new(foot.distance(place), rise).length() <= self.tolerance
        };
        let near = self.locator.near(grown(bounds(&[from.place, to.place]), self.tolerance));
        near.map(|index| self.vertices[index as usize]).filter(is_on).collect()
    }
}
