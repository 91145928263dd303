//! What is particular to grids in explaining a search. `[` and `]` mark stress.

use vereda::trace::{Entry, Stride, Work};
use vereda::{Choice, End, Exits, Expands, Guarantee, Line, Outcome, Point, Status, WALL};
use vereda_formats::Scene;

use super::units::check_end;
use super::{Explore, has_sure_regions};
use crate::widgets::counted;

impl Explore {
    /// What is particular to the algorithm in expanding `entry`.
    pub(super) fn particulars(&self, entry: &Entry, step: u32) -> String {
        let rays = self.trace().rays(&self.scene.grid, step);
        let expands = self.options().algorithm.info().expands;
        if expands == Expands::JumpPoints {
            let jumps = rays.iter().filter(|ray| ray.is_jump).count() as u64;
            return format!(
                " Its {} found {}.",
                counted(rays.len() as u64, "scan"),
                counted(jumps, "jump point")
            );
        }
        let Some(parent) = entry.parent else { return String::new() };
        if expands == Expands::Segments {
            format!(" It is in sight of [{parent}].")
        } else if expands == Expands::Cells
            && self.options().rules.moves.steps(parent, entry.point) > 1
        {
            format!(" A portal joins it to [{parent}].")
        } else {
            String::new()
        }
    }

    /// Says so when another algorithm runs, or when the settings give up the shortest path.
    pub(super) fn caution(&self) -> Option<String> {
        let options = self.options();
        if let Some(reason) = self.trace().why_replaced() {
            return Some(reason);
        }
        let guarantee @ Guarantee::Within(_) = options.guarantee() else { return None };
        let cause = if options.weight > 1.0 {
            "A weight above 1 makes h overestimate"
        } else {
            "This heuristic overestimates diagonal steps"
        };
        Some(format!("{cause}, so the path may not be the shortest: only {guarantee}."))
    }

    pub(super) fn arrival(&self, end: Point) -> String {
        let (scene, options) = (&self.scene, self.options());
        let goal = if scene.more_goals.is_empty() { "the goal" } else { "a goal" };
        match options.within {
            0 if scene.more_goals.is_empty() => "Reached the goal".to_owned(),
            0 => format!("Reached the goal at [{end}]"),
            steps => format!("Came within {} of {goal}", counted(steps.into(), "step")),
        }
    }

    pub(super) fn failure(&self, outcome: &Outcome) -> String {
        let (scene, trace, options) = (&self.scene, self.trace(), self.options());
        let is_walker = outcome.algorithm.info().expands == Expands::Nothing;
        let is_spent = options.budget_in_force().is_some_and(|budget| trace.steps() >= budget);
        let goal = if scene.more_goals.is_empty() { "the goal" } else { "any goal" };
        if outcome.status != Status::GaveUp {
            let cause = if trace.steps() == 0 && options.within == 0 && !self.can_stand_at_a_goal()
            {
                format!("This unit cannot stand at {goal}")
            } else if trace.steps() == 0 || is_walker || options.budget_in_force().is_some() {
                format!("No way leads from the start to {goal}")
            } else if scene.more_goals.is_empty() {
                "The frontier is empty and the goal was never reached".to_owned()
            } else {
                "The frontier is empty and no goal was reached".to_owned()
            };
            return format!("{cause}: there is [no path].");
        }
        let cause = if is_walker && options.budget.is_none() {
            "Neither walk got through, so it [gave up]. This walker suits scattered obstacles."
        } else if options.depth.is_some() && !is_spent {
            "It found no way within its limit on depth, so it [gave up]."
        } else {
            "Its budget of steps ran out, so it [gave up]."
        };
        let is_sure = has_sure_regions(scene) && !options.nearest;
        format!("{cause}{}", if is_sure { " There is a path." } else { "" })
    }

    fn can_stand_at_a_goal(&self) -> bool {
        let scene = &self.scene;
        scene.goals().any(|goal| {
            !scene.avoid.contains(&goal) && check_end(scene, self.active, End::Goal, goal).is_ok()
        })
    }
}

/// What a kind of ground is called, with a capital unless its own name has none.
pub fn kind_title(scene: &Scene, kind: u8) -> String {
    match scene.kind_name(kind) {
        Some(name) => name.to_owned(),
        None if kind == 1 => "Plain ground".to_owned(),
        None => format!("Kind {kind}"),
    }
}

/// It ends with a full stop if no search can reach the cell.
pub fn describe(scene: &Scene, pane: usize, cell: Point) -> String {
    let kind = scene.grid.get(cell).unwrap_or(WALL);
    let (title, cost) = (kind_title(scene, kind), scene.cost(pane, kind));
    let text = match scene.kind_name(kind) {
        _ if kind == WALL => return "A wall.".to_owned(),
        _ if cost.is_infinite() => return format!("{title}, which this unit cannot enter."),
        _ if cell == scene.start => "The start".to_owned(),
        _ if scene.avoid.contains(&cell) => {
            return "Occupied, so the unit goes round it.".to_owned();
        }
        _ if scene.more_goals.is_empty() && cell == scene.goal => "The goal".to_owned(),
        _ if scene.goals().any(|goal| goal == cell) => "A goal".to_owned(),
        None if cost.to_bits() == 1f64.to_bits() => "Plain ground".to_owned(),
        None => format!("Terrain of cost {cost}"),
        Some(name) => format!("{name} of cost {cost}"),
    };
    let (exits, moves) = (scene.grid.exits(cell), scene.panes[pane].rules.moves);
    let ways = exits.iter().filter(|&way| moves.neighbour(cell, way).is_some());
    let ways: Vec<_> = ways.map(|way| way.title().to_ascii_lowercase()).collect();
    let exits = match ways.join(", ") {
        _ if exits == Exits::ALL => String::new(),
        none if none.is_empty() => ", with no exit".to_owned(),
        ways => format!(", with exits only to the {ways}"),
    };
    let portals = scene.grid.portals().iter().filter(|portal| portal.from == cell).take(3);
    let portals = portals
        .map(|portal| format!(", with a portal to {} that costs {}", portal.to, portal.cost));
    [text, exits].into_iter().chain(portals).collect()
}

pub fn explain_work(work: &Work) -> (Line, String) {
    match work {
        Work::Link { end, entrances, .. } => {
            let entrances = counted(entrances.len() as u64, "node");
            (
                Line::Link,
                format!("Linked the [{end}] to the {entrances} that it can reach in its cluster."),
            )
        }
        Work::Refine { cells } => {
            let (from, to, moves) = (cells[0], cells[cells.len() - 1], cells.len() as u64 - 1);
            (
                Line::Refine,
                format!(
                    "Refined the edge from [{from}] to [{to}] into {}.",
                    counted(moves, "move")
                ),
            )
        }
        Work::Deepen { .. } => (Line::Deepen, "The search starts over.".to_owned()),
        Work::Pull(_) => (Line::Refine, "The funnel came to its next edge.".to_owned()),
        Work::Walk { from, stride, cells, .. } => {
            let (line, deed) = striding(*stride, &counted(cells.len() as u64, "cell"));
            (line, format!("The walk from the [{from}] {deed}."))
        }
        Work::Join => {
            (Line::Join, "Kept the cheaper of the two walks wherever they part.".to_owned())
        }
        Work::Straighten { saved, .. } => {
            let finding = if *saved > 0.0 {
                format!("saved [{saved:.2}]")
            } else {
                "found nothing shorter".to_owned()
            };
            (
                Line::Straighten,
                format!("Searched a stretch of the path again, free of entrances, and {finding}."),
            )
        }
    }
}

fn striding(stride: Stride, cells: &str) -> (Line, String) {
    match stride {
        Stride::Toward(target) => {
            (Line::Walk, format!("stepped to the neighbour nearest [{target}]"))
        }
        Stride::Around(block) => (
            Line::Detour,
            format!(
                "met a rectangle of {} × {}, and took the shorter way round: [{cells}]",
                block.width(),
                block.height()
            ),
        ),
        Stride::Along => (
            Line::Detour,
            format!("met a wall of an opened rectangle, and followed it for [{cells}]"),
        ),
        Stride::Opened { door: Some(door), .. } => (
            Line::Open,
            format!("opened a rectangle that holds an end, and now heads for its door at [{door}]"),
        ),
        Stride::Opened { .. } => (
            Line::Open,
            "opened a rectangle that holds an end, and needs no door for it".to_owned(),
        ),
        Stride::Stuck => (Line::Loop, "found no way on".to_owned()),
    }
}
