//! The scene that this world opens on, and an empty one to draw in.

use vereda::{Error, Vec2};
use vereda_formats::{Floor, MeshScene};

use crate::explore::Caption;

const ENDS: [Vec2; 2] = [Vec2::new(2.5, 15.0), Vec2::new(37.0, 8.0)];

const OBSTACLES: [&[(f64, f64)]; 5] = [
    &[(7.0, 8.0), (11.5, 6.0), (13.0, 17.0), (9.0, 19.5)],
    &[(17.0, 2.5), (23.0, 4.0), (19.0, 10.5)],
    &[(17.5, 15.0), (21.0, 12.5), (25.5, 14.0), (25.0, 19.5), (19.5, 20.5)],
    &[(27.5, 4.0), (30.0, 3.0), (34.5, 13.5), (32.0, 14.5)],
    &[(30.0, 19.0), (36.5, 18.0), (34.0, 22.5)],
];

fn outline(places: &[(f64, f64)]) -> Vec<Vec2> {
    places.iter().map(|&place| place.into()).collect()
}

fn floor(obstacles: &[&[(f64, f64)]]) -> Floor {
    let boundary = outline(&[(0.0, 0.0), (40.0, 0.0), (40.0, 25.0), (0.0, 25.0)]);
    Floor::Outlines { boundary, obstacles: obstacles.iter().copied().map(outline).collect() }
}

fn room(obstacles: &[&[(f64, f64)]]) -> Result<MeshScene, Error> {
    let mut scene = MeshScene::new(floor(obstacles))?;
    [scene.start, scene.goal] = ENDS;
    Ok(scene)
}

pub fn scene() -> Result<MeshScene, Error> {
    room(&OBSTACLES)
}

pub fn empty() -> Result<MeshScene, Error> {
    room(&[])
}

pub fn caption(scene: &MeshScene) -> Option<Caption> {
    (*scene.floor() == floor(&OBSTACLES)).then_some(Caption {
        title: "Obstacles of any shape",
        text: "A mesh needs no grid: it fills the floor round the obstacles with convex polygons. Drag an obstacle or its corners, draw your own, or open a .obj or .mesh file.",
        subject: 0,
    })
}
