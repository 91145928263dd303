//! Each pane's unit: how it moves, what the ground costs it, and its range.

use vereda::{Choice, End, Error, Options, Point, Rules};
use vereda_formats::Scene;

use super::Explore;
use super::edit::fit_ends;
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::widgets::{counted, grouped};

/// A range is worked out within one frame, so it is left out if it could have more cells than this.
pub const MOST_IN_RANGE: u32 = 70_000;

pub fn is_same_unit(scene: &Scene, one: usize, other: usize) -> bool {
    scene.panes[one].rules == scene.panes[other].rules
        && scene.unit_costs[one] == scene.unit_costs[other]
}

fn have_one_unit(scene: &Scene) -> bool {
    (1..scene.panes.len()).all(|pane| is_same_unit(scene, 0, pane))
}

/// Checks that the unit of a pane can stand at an end.
pub fn check_end(scene: &Scene, pane: usize, end: End, cell: Point) -> Result<(), Error> {
    scene.grid.with(&scene.filter(pane)).check_end(end, cell, scene.panes[pane].rules)
}

/// Whether some pane's search has a use for a goal that its unit cannot stand on.
pub fn goal_may_be_wall(scene: &Scene) -> bool {
    scene.panes.iter().any(|options| options.within > 0 || options.nearest)
}

/// Whether the range of a pane's unit is sure to have few enough cells.
fn is_range_small(scene: &Scene, pane: usize) -> bool {
    let (grid, most) = (&scene.grid, f64::from(MOST_IN_RANGE));
    let cheapest = grid.kinds().map(|kind| scene.cost(pane, kind)).fold(f64::INFINITY, f64::min);
    let side = 2.0 * scene.range.unwrap_or_default() / cheapest + 1.0;
    grid.cells().len() as f64 <= most || side * side * (grid.portals().len() + 1) as f64 <= most
}

impl Explore {
    /// The panes whose unit a change is for.
    fn edited_panes(&self) -> std::ops::Range<usize> {
        if self.editor.has_own_units {
            self.active..self.active + 1
        } else {
            0..self.scene.panes.len()
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules) -> Result<(), String> {
        Options { rules, ..Options::default() }.check().map_err(message)?;
        let now = [self.scene.start, self.scene.goal];
        let wanted = self
            .editor
            .displaced_ends
            .filter(|[moved, _]| *moved == now)
            .map_or(now, |[_, wanted]| wanted);
        [self.scene.start, self.scene.goal] = wanted;
        self.scene.shape_cells(rules.moves);
        self.edited_panes().for_each(|pane| self.scene.panes[pane].rules = rules);
        self.notice = fit_ends(&mut self.scene)?;
        self.editor.displaced_ends = Some([[self.scene.start, self.scene.goal], wanted]);
        self.scene_changed();
        Ok(())
    }

    pub(super) fn set_unit_cost(&mut self, kind: u8, cost: Option<f64>) -> Result<(), String> {
        for pane in self.edited_panes() {
            let costs = &mut self.scene.unit_costs[pane];
            match cost {
                Some(cost) => costs.set(kind, cost).map_err(message)?,
                None => costs.remove(kind),
            }
        }
        self.scene_changed();
        Ok(())
    }

    /// Without units of their own, the panes all take the active pane's.
    pub(super) fn set_own_units(&mut self, has_own_units: bool) {
        self.editor.has_own_units = has_own_units;
        if !has_own_units && !have_one_unit(&self.scene) {
            let (scene, active) = (&mut self.scene, self.active);
            scene.set_rules(scene.panes[active].rules);
            for pane in 0..scene.panes.len() {
                scene.unit_costs[pane] = scene.unit_costs[active].clone();
            }
            self.scene_changed();
        }
    }

    /// Turning the range on goes back to the first step, where no search hides it.
    pub(super) fn set_range(&mut self, range: Option<f64>) -> Result<(), String> {
        if let Some(cost) = range.filter(|cost| cost.is_nan() || *cost < 0.0) {
            return Err(message(Error::BadRange(cost)));
        }
        if std::mem::replace(&mut self.scene.range, range).is_none() {
            self.transport(Transport::Start);
        }
        self.scene_changed();
        Ok(())
    }

    /// Brings what the editor keeps of the units into line with the scene.
    pub(super) fn follow_units(&mut self) {
        let (scene, editor) = (&self.scene, &mut self.editor);
        editor.has_own_units =
            scene.panes.len() > 1 && (editor.has_own_units || !have_one_unit(scene));
        editor.ranges.clear();
        for pane in 0..scene.panes.len() {
            let is_shown = scene.range.is_some() && is_range_small(scene, pane);
            editor
                .ranges
                .push(is_shown.then(|| scene.range_of(&mut editor.searcher, pane)).flatten());
        }
    }

    /// What the panel says of the active pane's range.
    pub(super) fn describe_range(&self) -> String {
        match &self.editor.ranges[self.active] {
            Some(range) => {
                format!("The unit can reach {}.", counted(range.cells().len() as u64, "cell"))
            }
            None if is_range_small(&self.scene, self.active) => {
                "This unit cannot stand at the start, so it has no range.".to_owned()
            }
            None => format!(
                "That range could have over {} cells, which is too many to show. Lower the cost.",
                grouped(MOST_IN_RANGE.into())
            ),
        }
    }

    /// How a pane's unit differs from another pane's, in a few words for each way.
    pub(super) fn unit_in_brief(&self, pane: usize) -> Vec<String> {
        let (scene, rules) = (&self.scene, self.scene.panes[pane].rules);
        let ways: [fn(Rules) -> String; 5] = [
            |rules| rules.moves.title().to_owned(),
            |rules| rules.corners.title().to_ascii_lowercase(),
            |rules| format!("size {}", rules.size),
            |rules| format!("radius {}", rules.radius),
            |rules| format!("diagonal {:.2}", rules.diagonal),
        ];
        let differs = |way: &&fn(Rules) -> String| {
            scene.panes.iter().any(|other| other.rules != rules && way(other.rules) != way(rules))
        };
        let own_costs = (!scene.unit_costs[pane].is_empty()).then(|| "own costs".to_owned());
        let Options { within, fewest_turns, .. } = scene.panes[pane];
        let aims = [
            (within > 0).then(|| format!("within {within}")),
            fewest_turns.then(|| "fewest turns".to_owned()),
        ];
        ways.iter()
            .filter(differs)
            .map(|way| way(rules))
            .chain(own_costs)
            .chain(aims.into_iter().flatten())
            .collect()
    }
}
