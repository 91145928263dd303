//! Share links.

use vereda_formats::{Position, Scene};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::{memory, needs, points};

#[wasm_bindgen]
impl GridHandle {
    /// The fragment of a link that shows the search at its end. Its ends may be on walls.
    pub fn link(
        &self,
        x: i32,
        y: i32,
        goals: &[i32],
        settings: &Settings,
    ) -> Result<String, Refusal> {
        let goals = points(goals);
        let Some((&goal, more_goals)) = goals.split_first() else {
            return Err(Refusal::new("bad-argument", "a link needs at least one goal".into()));
        };
        memory::check(needs::plain_query(&self.grid))?;
        let mut scene = Scene {
            more_goals: more_goals.to_vec(),
            avoid: settings.filter.avoid.clone(),
            panes: vec![settings.options],
            position: Position::END,
            ..Scene::new(self.grid.without_indexes(), (x, y).into(), goal)
        };
        scene.unit_costs[0] = settings.filter.costs.clone();
        // With one pane and no range, a scene's only fault is a cell outside its map.
        scene.check().map_err(|message| Refusal::new("outside-map", message))?;
        Ok(scene.to_link())
    }
}
