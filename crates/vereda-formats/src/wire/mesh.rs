//! The link of a [`MeshScene`].

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Error, Options, Vec2};

use super::{NamedSetting, check_pane_count, differences, with_settings};
use crate::link::{self, Envelope, LinkError, by_name};
use crate::{Floor, MeshScene, Position};

#[derive(Serialize, Deserialize)]
struct Version1 {
    floor: Floor1,
    radius: f64,
    start: [f64; 2],
    goal: [f64; 2],
    panes: Vec<Pane1>,
    step: u32,
    looks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
enum Floor1 {
    Outlines { boundary: Vec<[f64; 2]>, obstacles: Vec<Vec<[f64; 2]>> },
    Faces { vertices: Vec<[f64; 3]>, faces: Vec<Vec<u32>>, walls: Vec<[u32; 2]> },
}

#[derive(Serialize, Deserialize)]
struct Pane1 {
    #[serde(with = "by_name")]
    algorithm: Algorithm,
    settings: Vec<NamedSetting>,
}

fn converted<P, Q: From<P>>(places: Vec<P>) -> Vec<Q> {
    places.into_iter().map(Q::from).collect()
}

impl Pane1 {
    fn of(options: &Options) -> Self {
        Self { algorithm: options.algorithm, settings: differences(options, &Options::default()) }
    }
}

impl MeshScene {
    /// A link to the end of other searches on the mesh of `link`. It does not make that mesh, which
    /// takes time and much code.
    ///
    /// # Errors
    /// As for [`Self::from_link`].
    pub fn link_with(link: &str, ends: [Vec2; 2], panes: &[Options]) -> Result<String, LinkError> {
        let ([start, goal], Position { step, looks }) = (ends.map(Into::into), Position::END);
        let panes = panes.iter().map(Pane1::of).collect();
        let wire = Envelope::parse(link)?.open(Self::MODE, 1)?;
        Ok(link::seal(Self::MODE, 1, &Version1 { start, goal, panes, step, looks, ..wire }))
    }

    /// The share link's fragment, `#` included.
    pub fn to_link(&self) -> String {
        let floor = match self.floor().clone() {
            Floor::Outlines { boundary, obstacles } => Floor1::Outlines {
                boundary: converted(boundary),
                obstacles: obstacles.into_iter().map(converted).collect(),
            },
            Floor::Faces { vertices, faces, walls } => Floor1::Faces { vertices, faces, walls },
        };
        let wire = Version1 {
            floor,
            radius: self.radius(),
            start: self.start.into(),
            goal: self.goal.into(),
            panes: self.panes.iter().map(Pane1::of).collect(),
            step: self.position.step,
            looks: self.position.looks,
        };
        link::seal(Self::MODE, 1, &wire)
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let wire: Version1 = Envelope::parse(text)?.open(Self::MODE, 1)?;
        check_pane_count(wire.panes.len())?;
        let pane = |&Pane1 { algorithm, ref settings }| {
            if !algorithm.needs_mesh() {
                return Err(LinkError::invalid(Error::NotForMeshes(algorithm.name())));
            }
            with_settings(Options::new(algorithm), settings)
        };
        let is_place =
            |end: &[f64; 2]| end.iter().all(|value| value.abs() <= vereda::Mesh::MAX_COORDINATE);
        if let Some(end) = [wire.start, wire.goal].into_iter().find(|end| !is_place(end)) {
            return Err(LinkError::invalid(Error::BadPlace(end.into())));
        }
        let floor = match wire.floor {
            Floor1::Outlines { boundary, obstacles } => Floor::Outlines {
                boundary: converted(boundary),
                obstacles: obstacles.into_iter().map(converted).collect(),
            },
            Floor1::Faces { vertices, faces, walls } => Floor::Faces { vertices, faces, walls },
        };
        let mut scene = Self::new(floor).map_err(LinkError::invalid)?;
        scene.set_radius(wire.radius).map_err(LinkError::invalid)?;
        scene.start = Vec2::from(wire.start);
        scene.goal = Vec2::from(wire.goal);
        scene.panes = wire.panes.iter().map(pane).collect::<Result<_, _>>()?;
        scene.position = Position { step: wire.step, looks: wire.looks };
        Ok(scene)
    }
}
