//! Explore's scene when its space is a mesh of the user's own.

use std::sync::Arc;

use vereda::{Algorithm, Error, Mesh, Options, Searcher, Vec2};

use crate::Position;

/// What a mesh is made from.
#[derive(Clone, Debug, PartialEq)]
pub enum Floor {
    /// As for [`Mesh::from_polygons`].
    Outlines {
        /// The edge of the floor.
        boundary: Vec<Vec2>,
        /// What stands on it.
        obstacles: Vec<Vec<Vec2>>,
    },
    /// As for [`Mesh::from_faces`].
    Faces {
        /// Each is x, y and height.
        vertices: Vec<[f64; 3]>,
        /// Each lists its vertices by index.
        faces: Vec<Vec<u32>>,
        /// The edges that cannot be crossed.
        walls: Vec<[u32; 2]>,
    },
}

impl Floor {
    /// Makes the mesh.
    ///
    /// # Errors
    /// As for the call of [`Mesh`] that takes this kind.
    pub fn mesh(&self) -> Result<Mesh, Error> {
        match self {
            Self::Outlines { boundary, obstacles } => Mesh::from_polygons(boundary, obstacles),
            Self::Faces { vertices, faces, walls } => Mesh::from_faces(vertices, faces, walls),
        }
    }
}

/// All that Explore shows of a mesh. Its copies share the mesh.
///
/// ```
/// use vereda_formats::{Floor, MeshScene};
///
/// let boundary = [(0.0, 0.0), (9.0, 0.0), (0.0, 9.0)].map(Into::into).into();
/// let scene = MeshScene::new(Floor::Outlines { boundary, obstacles: Vec::new() })?;
/// assert_eq!(MeshScene::from_link(&scene.to_link())?, scene);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MeshScene {
    floor: Arc<Floor>,
    radius: f64,
    whole: Arc<Mesh>,
    shrunk: Arc<Mesh>,
    /// Where every pane's search starts. It may be off the mesh, since a failed query is worth sharing too.
    pub start: Vec2,
    /// Where it ends.
    pub goal: Vec2,
    /// One search a pane: from 1 to [`Scene::MAX_PANES`](crate::Scene::MAX_PANES). Their rules play no part.
    pub panes: Vec<Options>,
    /// The place on the timeline that the panes share.
    pub position: Position,
}

impl PartialEq for MeshScene {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.goal, self.radius, self.position)
            == (other.start, other.goal, other.radius, other.position)
            && self.panes == other.panes
            && (Arc::ptr_eq(&self.floor, &other.floor) || self.floor == other.floor)
    }
}

impl MeshScene {
    /// The mode's name in links.
    pub const MODE: &str = "mesh";

    /// One pane of Polyanya, before its first step, between two places that are far apart.
    ///
    /// # Errors
    /// The floor makes no mesh.
    pub fn new(floor: Floor) -> Result<Self, Error> {
        let whole = Arc::new(floor.mesh()?);
        let (start, goal) = whole.suggest_ends().ok_or(Error::EmptyMesh)?;
        Ok(Self {
            floor: floor.into(),
            radius: 0.0,
            shrunk: Arc::clone(&whole),
            whole,
            start,
            goal,
            panes: vec![Options::new(Algorithm::Polyanya)],
            position: Position::default(),
        })
    }

    /// What the mesh is made from.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Makes the mesh again, from another floor.
    ///
    /// # Errors
    /// That makes no mesh. The scene is then unchanged.
    pub fn set_floor(&mut self, floor: Floor) -> Result<(), Error> {
        self.whole = floor.mesh()?.into();
        self.floor = floor.into();
        self.set_radius(self.radius)
    }

    /// How far the unit keeps from every wall.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Sets that.
    ///
    /// # Errors
    /// It is negative or not finite. The scene is then unchanged.
    pub fn set_radius(&mut self, radius: f64) -> Result<(), Error> {
        self.shrunk =
            if radius == 0.0 { Arc::clone(&self.whole) } else { self.whole.shrunk(radius)?.into() };
        self.radius = radius;
        Ok(())
    }

    /// The lowest and the highest corner of the box round the floor, whatever stands on it.
    pub fn bounds(&self) -> [Vec2; 2] {
        let Floor::Outlines { boundary, .. } = &*self.floor else { return self.whole.bounds() };
        let corner = |pick: fn(f64, f64) -> f64| {
            let places = boundary.iter().copied();
            places
                .reduce(|one, other| Vec2::new(pick(one.x, other.x), pick(one.y, other.y)))
                .unwrap_or_default()
        };
        [corner(f64::min), corner(f64::max)]
    }

    /// The mesh of the whole floor.
    pub fn whole(&self) -> &Arc<Mesh> {
        &self.whole
    }

    /// The mesh that is searched: the places where the unit fits.
    pub fn mesh(&self) -> &Arc<Mesh> {
        &self.shrunk
    }

    /// Sets up a search between the scene's ends, on [`Self::mesh`].
    ///
    /// # Errors
    /// As for [`Searcher::start_on`].
    pub fn start_search(&self, searcher: &mut Searcher, options: &Options) -> Result<(), Error> {
        let options = Options { rules: vereda::Rules::default(), ..*options };
        searcher.start_on(&self.shrunk, self.start, self.goal, &options)
    }
}
