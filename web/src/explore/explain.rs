//! Says why a step happened, and which line of the pseudocode it ran. `[` and `]` mark stress.

use vereda::trace::{CellState, Entry, Look, Verdict, Work};
use vereda::{Algorithm, Guarantee, Line, Options, Outcome, Point, WALL};

use super::Explore;
use crate::widgets::{counted, grouped};

pub struct Explanation {
    pub line: Line,
    pub sentence: String,
}

impl Explore {
    pub(super) fn options(&self) -> &Options {
        &self.scene.panes[self.active]
    }

    pub(super) fn explain(&self) -> Explanation {
        let (trace, options) = (self.trace(), self.options());
        let position = self.position().within(trace.steps());
        let looks = position
            .looks
            .map(|count| (count as usize, trace.looks(&self.scene.grid, position.step)));
        let look = looks.and_then(|(count, looks)| looks.into_iter().take(count).next_back());
        let (line, sentence) = if let Some(outcome) = self.shown_outcome(trace) {
            ending(outcome)
        } else if position.step == 0 {
            let summary = options.algorithm.info().summary;
            (Line::Begin, format!("{summary} Press [Play] to watch, or draw on the map."))
        } else if let Some(look) = look {
            looking(options, &look)
        } else if let Some(entry) = trace.expansion(position.step) {
            (Line::Take, taking(options, &entry))
        } else if let Some(work) = trace.work(position.step) {
            working(work)
        } else {
            (Line::Take, "This search is too large to keep each step's figures.".to_owned())
        };
        Explanation { line, sentence }
    }

    /// Says so when the settings, not the algorithm, give up the shortest path.
    pub(super) fn caution(&self) -> Option<String> {
        let options = self.options();
        let guarantee @ Guarantee::Within(_) = options.guarantee() else { return None };
        let cause = if options.weight > 1.0 {
            "A weight above 1 makes h overestimate"
        } else {
            "This heuristic overestimates diagonal steps"
        };
        Some(format!("{cause}, so the path may not be the shortest: only {guarantee}."))
    }

    pub(super) fn describe_cell(&self, cell: Point) -> String {
        let ground = match self.scene.grid.get(cell) {
            Some(WALL) | None => return "A wall.".to_owned(),
            _ if cell == self.scene.start => "The start".to_owned(),
            _ if cell == self.scene.goal => "The goal".to_owned(),
            Some(1) => "Plain ground".to_owned(),
            Some(cost) => format!("Terrain of cost {cost}"),
        };
        match self.trace().visit(cell).at(self.position().step) {
            CellState::Unseen => format!("{ground}, not reached so far."),
            CellState::Frontier => format!("{ground}, on the frontier."),
            CellState::Expanded(step) => {
                format!("{ground}, expanded at step {}.", grouped(step.into()))
            }
        }
    }
}

fn ending(outcome: &Outcome) -> (Line, String) {
    let Some(cost) = outcome.cost else {
        let sentence = "The frontier is empty and the goal was never reached: there is [no path].";
        return (Line::Loop, sentence.to_owned());
    };
    let steps = counted(outcome.path.len() as u64 - 1, "move");
    let line = if outcome.algorithm == Algorithm::Hpa { Line::Straighten } else { Line::Arrive };
    (line, format!("Reached the goal. The path costs [{cost:.2}] and takes {steps}."))
}

fn taking(options: &Options, entry: &Entry) -> String {
    let Entry { point, cost, estimate, priority, .. } = *entry;
    let lowest = "is the lowest on the frontier";
    let reason = match options.algorithm {
        Algorithm::Bfs => format!(
            "it has waited longest, and lies [{}] from the start",
            counted(cost as u64, "move")
        ),
        Algorithm::Dfs => {
            "it is on top of the stack, as the best of the cells stacked last".to_owned()
        }
        Algorithm::Dijkstra => format!("its [g = {cost:.2}] {lowest}"),
        Algorithm::Greedy => format!("its [h = {estimate:.2}] {lowest}"),
        _ if (priority - cost - estimate).abs() > 0.005 => {
            format!(
                "its [f = {cost:.2} + {} × {estimate:.2} = {priority:.2}] {lowest}",
                options.weight
            )
        }
        _ => format!("its [f = {cost:.2} + {estimate:.2} = {priority:.2}] {lowest}"),
    };
    format!("Took [{point}]: {reason}.")
}

fn looking(options: &Options, look: &Look) -> (Line, String) {
    let Look { point, cost, verdict } = *look;
    let (line, finding) = match (verdict, options.algorithm) {
        (Verdict::Closed, _) => {
            (Line::Test, "has been expanded already, so it is left alone".to_owned())
        }
        (Verdict::New(_), _) => (Line::Queue, format!("is new: queued with [g = {cost:.2}]")),
        (Verdict::NoBetter(_), Algorithm::Bfs) => {
            (Line::Test, "is in the queue already".to_owned())
        }
        (Verdict::Requeued { .. }, Algorithm::Dfs) => {
            (Line::Queue, "is still unexpanded, so it goes back on top of the stack".to_owned())
        }
        (Verdict::Requeued { before, .. }, _) => (
            Line::Queue,
            format!("has a cheaper route: [g = {cost:.2}] beats its {:.2}", before.cost),
        ),
        (Verdict::NoBetter(entry), _) => (
            Line::Test,
            format!("keeps its g of {:.2}, which [{cost:.2}] does not beat", entry.cost),
        ),
    };
    (line, format!("Neighbour [{point}] {finding}."))
}

fn working(work: &Work) -> (Line, String) {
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
