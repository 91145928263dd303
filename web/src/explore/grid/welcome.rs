//! The first scene: a trap, mud with a way round it, and scattered cover.

use vereda::{Grid, Point};
use vereda_formats::Scene;

const MAP: &str = include_str!("welcome.txt");
const START: Point = Point::new(7, 17);
const GOAL: Point = Point::new(50, 9);

/// On a tall screen the map is turned, so that it fills the stage there too.
pub fn scene(is_portrait: bool) -> Scene {
    let wide = Grid::from_rows(&MAP.lines().collect::<Vec<_>>()).expect("a test opens this map");
    if !is_portrait {
        return Scene::new(wide, START, GOAL);
    }
    let turned = |point: Point| Point::new(point.y, wide.width() as i32 - 1 - point.x);
    let mut tall = Grid::new(wide.height(), wide.width()).expect("the same size, turned");
    for (point, &cell) in wide.bounds().points().zip(wide.cells()) {
        tall.set(turned(point), cell).ok();
    }
    Scene::new(tall, turned(START), turned(GOAL))
}
