//! The queries of a scenario, to go through on the open map.

use vereda::End;
use vereda_formats::Position;

use super::Explore;
use super::action::message;
use super::history::Change;
use crate::widgets::grouped;
use crate::worker::Query;

pub struct Scenario {
    pub queries: Vec<Query>,
    pub chosen: usize,
}

impl Explore {
    /// Begins at the middle query that can be run, since the first ones are a few cells long.
    pub(super) fn open_scenario(&mut self, queries: Vec<Query>) -> Result<(), String> {
        let mut order = (queries.len() / 2..queries.len()).chain(0..queries.len() / 2);
        let chosen = order.find(|&index| self.check(queries[index]).is_ok());
        let chosen = chosen
            .ok_or("every query of the scenario has an end on a wall: it is for another map")?;
        self.scenario = Some(Scenario { queries, chosen });
        self.pick_query(chosen)
    }

    fn check(&self, query: Query) -> Result<(), vereda::Error> {
        self.scene.grid.check_end(End::Start, query.start.into(), self.scene.rules())?;
        self.scene.grid.check_end(End::Goal, query.goal.into(), self.scene.rules())
    }

    pub(super) fn pick_query(&mut self, index: usize) -> Result<(), String> {
        let queries = self.scenario.as_ref().map_or(&[][..], |scenario| &scenario.queries);
        let query = *queries.get(index).ok_or_else(|| {
            format!("the query must be from 1 to {}", grouped(queries.len() as u64))
        })?;
        // Chosen even if it cannot be run, so that Next gets past it.
        self.scenario.iter_mut().for_each(|scenario| scenario.chosen = index);
        self.check(query).map_err(message)?;
        self.end_stroke();
        self.history.push(Change::before_edit(&self.scene));
        (self.scene.start, self.scene.goal) = (query.start.into(), query.goal.into());
        self.scene.position = Position::END;
        self.scene_changed();
        Ok(())
    }
}
