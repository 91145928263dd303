//! Says why a step happened, and which line of the pseudocode it ran. `[` and `]` mark stress.

use vereda::trace::{CellState, Entry, Look, Stride, Verdict, Work};
use vereda::{Algorithm, End, Guarantee, Line, Options, Outcome, Point, Status, WALL};
use vereda_picture::Figures;

use super::Explore;
use crate::widgets::{counted, grouped};

pub struct Explanation {
    pub line: Line,
    pub sentence: String,
}

impl Explore {
    /// The active pane's, with the algorithm that really runs.
    pub(super) fn options(&self) -> &Options {
        self.options_of(self.active)
    }

    pub(super) fn options_of(&self, pane: usize) -> &Options {
        self.runs.trace(pane).options().unwrap_or(&self.scene.panes[pane])
    }

    pub(super) fn explain(&self) -> Explanation {
        let (trace, options) = (self.trace(), self.options());
        let position = self.position().within(trace.steps());
        let looks = position
            .looks
            .map(|count| (count as usize, trace.looks(&self.scene.grid, position.step)));
        let look = looks.and_then(|(count, looks)| looks.into_iter().take(count).next_back());
        let (line, sentence) = if let Some(outcome) = self.shown_outcome(trace) {
            ending(outcome, options, trace.end(End::Goal) != self.scene.goal)
        } else if position.step == 0 {
            let summary = options.algorithm.info().summary;
            let choosing = match trace.expanded(0) {
                0 => String::new(),
                count => format!(
                    " Several places lie nearest the goal, and finding the cheapest has expanded {}.",
                    counted(count, "cell")
                ),
            };
            (Line::Begin, format!("{summary}{choosing} Press [Play] to watch, or draw on the map."))
        } else if let Some(look) = look {
            looking(options, &look)
        } else if let Some(entry) = trace.expansion(position.step) {
            (Line::Take, taking(options, &entry) + &self.sequel(&entry, position.step))
        } else if let Some(work) = trace.work(position.step) {
            working(work)
        } else {
            (Line::Take, "This search is too large to keep every step's figures, so they are worked out again whenever it is paused.".to_owned())
        };
        Explanation { line, sentence }
    }

    /// What is particular to the algorithm in expanding `entry`.
    fn sequel(&self, entry: &Entry, step: u32) -> String {
        let trace = self.trace();
        match self.options().algorithm {
            Algorithm::Jps | Algorithm::JpsPlus => {
                let rays = trace.rays(&self.scene.grid, step);
                let jumps = rays.iter().filter(|ray| ray.is_jump).count() as u64;
                format!(
                    " Its {} found {}.",
                    counted(rays.len() as u64, "scan"),
                    counted(jumps, "jump point")
                )
            }
            Algorithm::Ida => trace.round(step).map_or_else(String::new, |(_, bound)| {
                format!(" This round's bound is [{bound:.2}].")
            }),
            Algorithm::Bidirectional => format!(" This is the search from the [{}].", entry.side),
            Algorithm::Theta => entry
                .parent
                .map_or_else(String::new, |parent| format!(" It is in sight of [{parent}].")),
            _ => String::new(),
        }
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

fn ending(outcome: &Outcome, options: &Options, is_goal_cut_off: bool) -> (Line, String) {
    let is_walker = outcome.algorithm == Algorithm::Rectangles;
    let Some(cost) = outcome.cost else {
        let sentence = match outcome.status {
            Status::GaveUp if is_goal_cut_off => {
                "The goal is out of reach, and the search [gave up] before it got to the nearest place."
            }
            Status::GaveUp if is_walker && options.budget.is_none() => {
                "Neither walk got through, so it [gave up]. There is a path, but this walker suits scattered obstacles."
            }
            Status::GaveUp => "Its budget of steps ran out, so it [gave up]. There is a path.",
            _ if is_walker || outcome.algorithm == Algorithm::Ida => {
                "The goal is walled off from the start: there is [no path]."
            }
            _ => "The frontier is empty and the goal was never reached: there is [no path].",
        };
        return (Line::Loop, sentence.to_owned());
    };
    let has_segments = options.smooth || outcome.guarantee == Guarantee::AnyAngle;
    let parts = counted(
        outcome.path.len() as u64 - 1,
        if has_segments { "straight segment" } else { "move" },
    );
    let line = match outcome.algorithm {
        Algorithm::Hpa => Line::Straighten,
        Algorithm::Rectangles => Line::Join,
        _ => Line::Arrive,
    };
    let arrival = match outcome.algorithm {
        _ if outcome.status == Status::Nearest => {
            "The goal is out of reach, so it went [as near as it could]"
        }
        Algorithm::Bidirectional => "No cell left can beat the best meeting of the two fronts",
        Algorithm::Rectangles => "Kept the cheaper of the two walks wherever they part",
        _ => "Reached the goal",
    };
    (line, format!("{arrival}. The path costs [{cost:.2}] and takes {parts}."))
}

fn taking(options: &Options, entry: &Entry) -> String {
    let Entry { point, cost, .. } = *entry;
    let equation = Figures::of(entry, options).equation(options);
    let reason = match options.algorithm {
        Algorithm::Bfs => format!(
            "it has waited longest, and lies [{}] from the start",
            counted(cost as u64, "move")
        ),
        Algorithm::Dfs => {
            "it is on top of the stack, as the best of the cells stacked last".to_owned()
        }
        Algorithm::Ida => format!("it is on top of the stack, with [{equation}]"),
        _ => format!("its [{equation}] is the lowest on the frontier"),
    };
    format!("Took [{point}]: {reason}.")
}

fn looking(options: &Options, look: &Look) -> (Line, String) {
    let Look { point, cost, verdict } = *look;
    let (line, finding) = match (verdict, options.algorithm) {
        (Verdict::Closed, Algorithm::Ida) => {
            (Line::Test, "was reached as cheaply earlier in this round".to_owned())
        }
        (Verdict::Closed, _) => {
            (Line::Test, "has been expanded already, so it is left alone".to_owned())
        }
        (Verdict::CutOff(entry), _) => (
            Line::Queue,
            format!(
                "is [cut off]: its {} is past the bound",
                Figures::of(&entry, options).equation(options)
            ),
        ),
        (Verdict::New(_), Algorithm::Ida) => {
            (Line::Queue, format!("is within the bound: stacked with [g = {cost:.2}]"))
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
    (line, format!("{} [{point}] {finding}.", node_noun(options.algorithm).0))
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
        Work::Deepen { bound } => (
            Line::Deepen,
            format!(
                "Nothing is left under the bound, so it grows to [{bound:.2}], the lowest f that was cut off, and the search starts over."
            ),
        ),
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

/// What the algorithm queues: as a successor at the head of a sentence, and as a thing to count.
pub fn node_noun(algorithm: Algorithm) -> (&'static str, &'static str) {
    match algorithm {
        Algorithm::Hpa => ("Entrance", "entrance"),
        Algorithm::Jps | Algorithm::JpsPlus => ("Jump point", "jump point"),
        _ => ("Neighbour", "cell"),
    }
}
