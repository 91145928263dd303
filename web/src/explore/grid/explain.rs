//! What is particular to grids in explaining a search. `[` and `]` mark stress.

use vereda::trace::{Entry, Stride, Work};
use vereda::{Algorithm, End, Guarantee, Line, Outcome, Status};

use super::Explore;
use crate::widgets::counted;

impl Explore {
    /// What is particular to the algorithm in expanding `entry`.
    pub(super) fn particulars(&self, entry: &Entry, step: u32) -> String {
        let rays = self.trace().rays(&self.scene.grid, step);
        if matches!(self.options().algorithm, Algorithm::Jps | Algorithm::JpsPlus) {
            let jumps = rays.iter().filter(|ray| ray.is_jump).count() as u64;
            return format!(
                " Its {} found {}.",
                counted(rays.len() as u64, "scan"),
                counted(jumps, "jump point")
            );
        }
        let sighted = entry.parent.filter(|_| self.options().algorithm == Algorithm::Theta);
        sighted.map_or_default(|parent| format!(" It is in sight of [{parent}]."))
    }

    /// Says so when another algorithm runs, or when the settings give up the shortest path.
    pub(super) fn caution(&self) -> Option<String> {
        let options = self.options();
        if let Some(reason) =
            self.scene.panes[self.active].algorithm.why_replaced(options.algorithm)
        {
            return Some(reason.to_owned());
        }
        let guarantee @ Guarantee::Within(_) = options.guarantee() else { return None };
        let cause = if options.weight > 1.0 {
            "A weight above 1 makes h overestimate"
        } else {
            "This heuristic overestimates diagonal steps"
        };
        Some(format!("{cause}, so the path may not be the shortest: only {guarantee}."))
    }

    pub(super) fn failure(&self, outcome: &Outcome) -> &'static str {
        let (trace, options) = (self.trace(), self.options());
        let is_walker = outcome.algorithm == Algorithm::Rectangles;
        let is_spent = options.budget_in_force().is_some_and(|budget| trace.steps() >= budget);
        match outcome.status {
            Status::GaveUp if trace.end(End::Goal) != self.scene.goal => {
                "The goal is out of reach, and the search [gave up] before it got to the nearest place."
            }
            Status::GaveUp if is_walker && options.budget.is_none() => {
                "Neither walk got through, so it [gave up]. There is a path, but this walker suits scattered obstacles."
            }
            Status::GaveUp if options.depth.is_some() && !is_spent => {
                "It found no way within its limit on depth, so it [gave up]. There is a path."
            }
            Status::GaveUp => "Its budget of steps ran out, so it [gave up]. There is a path.",
            _ if is_walker || options.budget_in_force().is_some() => {
                "The goal is walled off from the start: there is [no path]."
            }
            _ => "The frontier is empty and the goal was never reached: there is [no path].",
        }
    }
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
