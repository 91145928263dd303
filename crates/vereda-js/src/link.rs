//! Share links.

use vereda_formats::{Position, Scene};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::options::Settings;
use crate::refusal::Refusal;

#[wasm_bindgen]
impl GridHandle {
    /// The fragment of a link that shows the search at its end.
    pub fn link(
        &self,
        start_x: i32,
        start_y: i32,
        goal_x: i32,
        goal_y: i32,
        settings: &Settings,
    ) -> Result<String, Refusal> {
        let scene = Scene {
            panes: vec![settings.options],
            position: Position::END,
            ..Scene::new(
                self.grid.without_indexes(),
                (start_x, start_y).into(),
                (goal_x, goal_y).into(),
            )
        };
        scene.check_ends()?;
        Ok(scene.to_link())
    }
}
