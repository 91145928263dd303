//! A mesh and its searches.

use std::sync::Arc;

use vereda::{Algorithm, Mesh, Options, Searcher, Vec2};
use vereda_formats::{Floor, MeshScene, Position};
use wasm_bindgen::prelude::*;

use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::{memory, needs};

/// How many radii a mesh keeps its shrunk copies for.
const MOST_RADII: usize = 8;

#[wasm_bindgen]
pub struct MeshHandle {
    floor: Floor,
    whole: Arc<Mesh>,
    vertices: u64,
    /// By radius, the latest last.
    shrunk: Vec<(f64, Arc<Mesh>)>,
    searcher: Searcher,
}

/// The lists that follow each other in `items`, and have these `lengths`.
fn split<T: Clone>(mut items: &[T], lengths: &[u32]) -> Vec<Vec<T>> {
    let next = |&length: &u32| items.split_off(..length as usize).unwrap_or_default().to_vec();
    lengths.iter().map(next).collect()
}

fn options(settings: &Settings) -> Options {
    let Options { algorithm, .. } = settings.options;
    let algorithm = if algorithm.needs_mesh() { algorithm } else { Algorithm::Polyanya };
    Options { algorithm, ..settings.options }
}

impl MeshHandle {
    fn new(floor: Floor, vertices: usize) -> Result<Self, Refusal> {
        let vertices = vertices as u64;
        memory::check_lasting(needs::mesh(vertices, 0.0))?;
        let whole = floor.mesh()?.into();
        Ok(Self { floor, whole, vertices, shrunk: Vec::new(), searcher: Searcher::new() })
    }

    /// Where the unit of `settings` fits.
    fn mesh(&mut self, settings: &Settings) -> Result<Arc<Mesh>, Refusal> {
        let radius = settings.radius_on_mesh;
        if radius == 0.0 {
            return Ok(Arc::clone(&self.whole));
        }
        let place = self.shrunk.iter().position(|(other, _)| other.to_bits() == radius.to_bits());
        let mesh = if let Some(place) = place {
            self.shrunk.remove(place).1
        } else {
            memory::check_lasting(needs::mesh(self.vertices, radius))?;
            self.whole.shrunk(radius)?.into()
        };
        if self.shrunk.len() == MOST_RADII {
            self.shrunk.remove(0);
        }
        self.shrunk.push((radius, Arc::clone(&mesh)));
        Ok(mesh)
    }
}

#[wasm_bindgen]
impl MeshHandle {
    /// The first outline is the boundary.
    pub fn from_outlines(coordinates: &[f64], lengths: &[u32]) -> Result<Self, Refusal> {
        let places: Vec<Vec2> =
            coordinates.as_chunks().0.iter().map(|&[x, y]| Vec2::new(x, y)).collect();
        let mut outlines = split(&places, lengths).into_iter();
        let boundary = outlines.next().unwrap_or_default();
        Self::new(Floor::Outlines { boundary, obstacles: outlines.collect() }, places.len())
    }

    /// Three `coordinates` make a vertex, and two of `walls` an edge.
    pub fn from_faces(
        coordinates: &[f64],
        indices: &[u32],
        lengths: &[u32],
        walls: &[u32],
    ) -> Result<Self, Refusal> {
        let (vertices, walls) = (coordinates.as_chunks().0.to_vec(), walls.as_chunks().0.to_vec());
        Self::new(
            Floor::Faces { vertices, faces: split(indices, lengths), walls },
            indices.len() / 2,
        )
    }

    /// Each polygon is its count of vertices, and then their coordinates.
    pub fn polygons(&mut self, settings: &Settings) -> Result<Vec<f64>, Refusal> {
        let (mesh, mut numbers) = (self.mesh(settings)?, Vec::new());
        for polygon in (0..mesh.polygon_count()).map(|index| mesh.polygon(index)) {
            numbers.push(polygon.len() as f64);
            numbers.extend(polygon.iter().flat_map(|place| [place.x, place.y]));
        }
        Ok(numbers)
    }

    /// Empty if the unit fits nowhere.
    pub fn nearest(&mut self, x: f64, y: f64, settings: &Settings) -> Result<Vec<f64>, Refusal> {
        Ok(self
            .mesh(settings)?
            .nearest_place((x, y))
            .map_or_default(|place| vec![place.x, place.y]))
    }

    pub fn contains(&mut self, x: f64, y: f64, settings: &Settings) -> Result<bool, Refusal> {
        Ok(self.mesh(settings)?.contains((x, y)))
    }

    pub fn prepare(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.mesh(settings).map(drop)
    }

    /// `ends` is x and y of the start, and then of the goal.
    pub fn find(&mut self, ends: &[f64], settings: &Settings) -> Result<Address, Refusal> {
        let (mesh, [start, goal]) = (self.mesh(settings)?, places(ends));
        Ok(reply::outcome_on_mesh(self.searcher.find_on(&mesh, start, goal, &options(settings))?))
    }

    pub fn start(
        &mut self,
        ends: &[f64],
        settings: &Settings,
    ) -> Result<MeshSearchHandle, Refusal> {
        memory::check_lasting(self.vertices * needs::PLAIN_QUERY)?;
        let (mesh, [start, goal], mut searcher) =
            (self.mesh(settings)?, places(ends), Searcher::new());
        searcher.start_on(&mesh, start, goal, &options(settings))?;
        Ok(MeshSearchHandle { mesh, searcher })
    }

    /// The fragment of a link that shows the search at its end. Its ends may be off the mesh.
    pub fn link(&self, ends: &[f64], settings: &Settings) -> Result<String, Refusal> {
        memory::check(needs::mesh(self.vertices, settings.radius_on_mesh))?;
        let mut scene = MeshScene::new(self.floor.clone())?;
        scene.set_radius(settings.radius_on_mesh)?;
        [scene.start, scene.goal] = places(ends);
        scene.panes = vec![options(settings)];
        scene.position = Position::END;
        Ok(scene.to_link())
    }
}

fn places(ends: &[f64]) -> [Vec2; 2] {
    [0, 2].map(|index| Vec2::new(ends[index], ends[index + 1]))
}

/// A mesh never changes, so the search keeps the one that it began on.
#[wasm_bindgen]
pub struct MeshSearchHandle {
    mesh: Arc<Mesh>,
    searcher: Searcher,
}

#[wasm_bindgen]
impl MeshSearchHandle {
    /// `steps` may be infinite.
    pub fn advance(&mut self, steps: f64) -> Result<Address, Refusal> {
        Ok(reply::outcome_on_mesh(self.searcher.advance_on(&self.mesh, steps as u64)?))
    }
}
