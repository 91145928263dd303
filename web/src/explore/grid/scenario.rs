//! The queries of a scenario, to go through on the open map.

use std::rc::Rc;

use vereda::End;
use vereda_formats::link::{self, Envelope};
use vereda_formats::{Position, ScenarioRow, Scene};

use super::Explore;
use super::units::check_end;
use crate::shell::message;
use crate::widgets::grouped;
use crate::worker::Query;

/// How the browser keeps a scenario beside the link. Its data is a list of [`Query`].
const FORMAT: (&str, u32) = ("scenario", 1);

#[derive(Clone)]
pub struct Scenario {
    pub queries: Rc<Vec<Query>>,
    pub chosen: usize,
    /// The queries as the browser keeps them, packed once.
    pub sealed: Rc<str>,
}

impl Scenario {
    pub fn unseal(text: &str) -> Option<Self> {
        let queries: Vec<Query> = Envelope::parse(text).ok()?.open(FORMAT.0, FORMAT.1).ok()?;
        (!queries.is_empty()).then(|| Self {
            queries: queries.into(),
            chosen: 0,
            sealed: text.into(),
        })
    }

    /// Chooses the query that has the scene's ends, as after an undo.
    pub fn follow(&mut self, scene: &Scene) {
        if !has_ends(&self.queries[self.chosen], scene) {
            self.chosen =
                self.queries.iter().position(|query| has_ends(query, scene)).unwrap_or(self.chosen);
        }
    }
}

fn has_ends(query: &Query, scene: &Scene) -> bool {
    [query.start, query.goal] == [scene.start, scene.goal].map(<[i32; 2]>::from)
}

impl Explore {
    /// What the file says of the search that is shown.
    pub(super) fn describe_query(&self, scenario: &Scenario) -> String {
        let query = &scenario.queries[scenario.chosen];
        if !has_ends(query, &self.scene) {
            return "The ends have been moved, so this search is not one of the file's.".to_owned();
        }
        let Some(length) = query.length else {
            return "The file gives no length for it.".to_owned();
        };
        let differs = |shortest: &f64| (shortest - length).abs() > ScenarioRow::rounding(length);
        let aside = self.runs.shortest(self.active).filter(differs).map_or_default(|shortest| {
            format!(" On this map with these moves it is {shortest:.2}.")
        });
        format!(
            "The file gives a shortest length of {length:.2}, with 8 moves and no corner cuts.{aside}"
        )
    }

    pub(super) fn next_query(&mut self, is_forward: bool) -> Result<(), String> {
        let Some(Scenario { queries, chosen, .. }) = &self.editor.scenario else { return Ok(()) };
        let count = queries.len();
        let mut order =
            (1..=count).map(|gap| (chosen + if is_forward { gap } else { count - gap }) % count);
        let next = order.find(|&index| self.check(queries[index]).is_ok());
        self.pick_query(next.ok_or("no query of the scenario fits on the map as it is now")?)
    }

    /// Begins at the middle query that can be run, since the first ones are a few cells long.
    pub(super) fn open_scenario(&mut self, queries: Vec<Query>) -> Result<(), String> {
        let mut order = (queries.len() / 2..queries.len()).chain(0..queries.len() / 2);
        let chosen = order.find(|&index| self.check(queries[index]).is_ok());
        let chosen = chosen
            .ok_or("every query of the scenario has an end on a wall: it is for another map")?;
        let sealed = link::seal(FORMAT.0, FORMAT.1, &queries).into();
        self.editor.scenario = Some(Scenario { queries: queries.into(), chosen, sealed });
        self.pick_query(chosen)
    }

    fn check(&self, query: Query) -> Result<(), vereda::Error> {
        check_end(&self.scene, self.active, End::Start, query.start.into())?;
        check_end(&self.scene, self.active, End::Goal, query.goal.into())
    }

    pub(super) fn pick_query(&mut self, index: usize) -> Result<(), String> {
        let queries = self.editor.scenario.as_ref().map_or(&[][..], |scenario| &scenario.queries);
        let query = *queries.get(index).ok_or_else(|| {
            format!("the query must be from 1 to {}", grouped(queries.len() as u64))
        })?;
        self.check(query).map_err(message)?;
        self.editor.scenario.iter_mut().for_each(|scenario| scenario.chosen = index);
        (self.scene.start, self.scene.goal) = (query.start.into(), query.goal.into());
        self.scene.position = Position::END;
        self.scene_changed();
        Ok(())
    }
}
