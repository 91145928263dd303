//! What is particular to a search on a mesh, be that a grid's or the user's own. `[` and `]` mark stress.

use vereda::trace::{Entry, Pull, Shape, Trace, Work};
use vereda::{Expands, Line, Outcome, Point, Status, Vec2};
use vereda_picture::Palette;
use vereda_picture::mesh::cone_colours;
use yew::Html;

use super::explain::Explanation;
use super::{Explore, World};
use crate::widgets::{counted, legend_entry};

/// To two decimals at most.
pub fn written(place: Vec2) -> String {
    let rounded = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
    Vec2::new(rounded(place.x), rounded(place.y)).to_string()
}

/// None unless the node is one of a search on a mesh.
pub fn name(trace: &Trace, node: Point) -> Option<String> {
    Some(match trace.shape(node)? {
        Shape::Start(_) => "the start".to_owned(),
        Shape::Goal(_) => "the goal".to_owned(),
        Shape::Corner(place) => format!("corner {}", written(place)),
        Shape::Polygon(index) => format!("polygon {}", index + 1),
        Shape::Interval { .. } => format!("interval {}", trace.number_on_mesh(node)?),
    })
}

fn root_name(trace: &Trace, root: Vec2) -> String {
    let is_start = trace.ends_on_mesh().is_some_and(|[start, _]| start == root);
    if is_start { "the start".to_owned() } else { format!("the corner {}", written(root)) }
}

/// What a node is, apart from its part in the search.
pub fn describe(trace: &Trace, node: Point) -> Option<String> {
    Some(match trace.shape(node)? {
        Shape::Start(place) | Shape::Goal(place) => format!("At {}", written(place)),
        Shape::Corner(_) => "A corner that a path may turn round".to_owned(),
        Shape::Polygon(index) => {
            let mesh = trace.mesh()?;
            let neighbours = mesh.edges(index).filter(|&(_, is_open)| is_open).count() as u64;
            let sides = counted(mesh.polygon(index).len() as u64, "edge");
            format!("A convex polygon with {sides}, {neighbours} of them open")
        }
        Shape::Interval { root, ends: [one, other], .. } => {
            format!(
                "From {} to {}, in sight of {}",
                written(one),
                written(other),
                root_name(trace, root)
            )
        }
    })
}

impl<W: World<Node = Point>> Explore<W> {
    /// The reason for the step that is shown, if the active pane has taken one on a mesh or has ended there.
    pub(super) fn explain_on_mesh(&self) -> Option<Explanation> {
        let trace = Some(self.trace()).filter(|trace| trace.mesh().is_some())?;
        let step = self.position().step.min(trace.steps());
        let (line, sentence) = if let Some(outcome) = self.shown_outcome(trace) {
            self.ending_on_mesh(outcome)
        } else if step == 0 || self.look().is_some() {
            return None;
        } else if let Some(Work::Pull(pull)) = trace.work(step) {
            self.pulling(pull, step)
        } else {
            (Line::Take, self.taking_on_mesh(&trace.expansion(step)?, step))
        };
        Some(Explanation { line, sentence })
    }

    /// The legend's entries for what is expanded, for the frontier, and for any searches on a mesh.
    pub(super) fn legend_of_searches(&self, palette: &Palette) -> Vec<Html> {
        let kinds = || {
            (0..self.scene.panes().len()).map(|pane| self.options_of(pane).algorithm.info().expands)
        };
        let [cones, polygons, corners] = [Expands::Intervals, Expands::Polygons, Expands::Corners]
            .map(|kind| kinds().any(|own| own == kind));
        let [one, two, three, ..] = cone_colours(palette);
        let wedge = match (cones, polygons) {
            (true, true) => "Cone or funnel",
            (true, false) => "Cone",
            (false, _) => "Funnel",
        };
        let entries = [
            (
                kinds().any(|kind| kind != Expands::Intervals),
                "wide",
                format!("linear-gradient(90deg,{},{})", palette.early, palette.late),
                "Expanded, early to late",
            ),
            (true, "outlined", palette.frontier.to_string(), "Frontier"),
            (cones || polygons, "line", palette.structure.faded(0.55).to_string(), "Mesh"),
            (
                cones,
                "wide",
                format!("linear-gradient(90deg,{one} 33%,{two} 0 67%,{three} 0)"),
                "Seen, by root",
            ),
            (cones, "", palette.wall.faded(0.16).to_string(), "Dead end"),
            (cones || polygons, "", palette.accent.faded(0.35).to_string(), wedge),
            (corners, "line", palette.structure.to_string(), "Sight line"),
        ];
        let shown = entries.into_iter().filter(|entry| entry.0);
        shown.map(|(_, shape, paint, meaning)| legend_entry(shape, &paint, meaning)).collect()
    }

    /// How much there is to search.
    pub(super) fn mesh_in_brief(&self, pane: usize) -> Option<String> {
        let mesh = self.runs.trace(pane).mesh()?;
        Some(if self.options_of(pane).algorithm.info().expands == Expands::Corners {
            counted(mesh.corners().count() as u64, "corner")
        } else {
            counted(mesh.polygon_count() as u64, "polygon")
        })
    }

    fn ending_on_mesh(&self, outcome: &Outcome) -> (Line, String) {
        let Some(cost) = outcome.cost else {
            let cause = match outcome.status {
                Status::GaveUp => "Its budget of steps ran out, so it [gave up].",
                _ if self.trace().steps() == 0 => {
                    "This unit cannot stand at the goal: there is [no path]."
                }
                _ => "No way leads from the start to the goal: there is [no path].",
            };
            return (Line::Loop, cause.to_owned());
        };
        let parts = counted(outcome.any_angle_path.len() as u64 - 1, "straight segment");
        let arrival = if outcome.status == Status::Nearest {
            "The goal is out of reach, so it went [as near as it could]"
        } else {
            "Reached the goal"
        };
        let shortest = self.runs.shortest(self.active).filter(|&shortest| cost - shortest >= 0.005);
        let aside = shortest.map_or_default(|shortest| {
            format!(
                " The shortest path, of [{}], leaves this corridor. A* missed it because it measured through the middles of edges.",
                W::figure(shortest)
            )
        });
        (
            Line::Arrive,
            format!("{arrival}. The path is [{}] long and has {parts}.{aside}", W::figure(cost)),
        )
    }

    fn taking_on_mesh(&self, entry: &Entry, step: u32) -> String {
        let (trace, name) = (self.trace(), self.mention(entry.point));
        let lowest = format!("its [{}] is the lowest on the frontier", self.equation(entry));
        let queued = trace.queued_by(step).count() as u64;
        match (self.options().algorithm.info().expands, trace.shape(entry.point)) {
            (Expands::Intervals, Some(Shape::Interval { root, .. })) => {
                let reason = if self.is_only_child(entry, step) {
                    "it is the only interval that the last step made, so it need not wait"
                        .to_owned()
                } else {
                    lowest
                };
                format!(
                    "Took {name}, seen from {}: {reason}. {}",
                    root_name(trace, root),
                    self.projecting(entry, root, step)
                )
            }
            (Expands::Intervals, Some(Shape::Start(start))) => {
                format!(
                    "The start is the first [root], and sees all of its own polygon. {}",
                    self.projecting(entry, start, step)
                )
            }
            (Expands::Polygons, _) if trace.work(step + 1).is_some() => {
                format!(
                    "Took {name}: {lowest}. It holds the goal, so the polygons that led here are the [corridor]."
                )
            }
            (Expands::Polygons, _) => {
                format!(
                    "Took {name}: {lowest}. It queued {}, at the middle of the edge to each.",
                    counted(queued, "neighbour")
                )
            }
            _ => {
                let seen = counted(trace.looks_on_mesh(step).len() as u64, "waypoint");
                format!(
                    "Took {name}: {lowest}. It has sight lines to {seen}, and is the best way so far to [{queued}] of them."
                )
            }
        }
    }

    /// Whether Polyanya took an interval at `step` with no turn in its queue.
    pub(super) fn is_only_child(&self, entry: &Entry, step: u32) -> bool {
        let trace = self.trace();
        let is_interval =
            |other: &Entry| matches!(trace.shape(other.point), Some(Shape::Interval { .. }));
        trace.queued_by(step - 1).filter(is_interval).eq([*entry])
    }

    /// What came of pushing the cone of `entry`, whose root is `root`, across its polygon.
    fn projecting(&self, entry: &Entry, root: Vec2, step: u32) -> String {
        let trace = self.trace();
        if trace.was_dropped(entry.point) {
            return "A shorter way to its root has been found since, so it is dropped.".to_owned();
        }
        let (mut seen, mut corners) = (0, Vec::new());
        for child in trace.queued_by(step) {
            match trace.shape(child.point) {
                Some(Shape::Interval { root: own, .. }) if own == root => seen += 1,
                Some(Shape::Interval { root: own, .. }) if !corners.contains(&own) => {
                    corners.push(own);
                }
                Some(Shape::Goal(_)) => {
                    return "This polygon holds the [goal], which joins the frontier.".to_owned();
                }
                _ => {}
            }
        }
        let corners: Vec<String> = corners.into_iter().map(written).collect();
        let turning = match corners.len() {
            0 => String::new(),
            1 => format!(" The corner [{}] hides more, so it becomes a new root.", corners[0]),
            _ => format!(
                " The corners [{}] hide more, so they become new roots.",
                corners.join(" and ")
            ),
        };
        match seen {
            0 if turning.is_empty() => "Its cone finds no new way on.".to_owned(),
            0 => format!("Its cone ends in this polygon.{turning}"),
            _ => {
                format!("Its cone lights {} on the far edges.{turning}", counted(seen, "interval"))
            }
        }
    }

    fn pulling(&self, &Pull { apex, sides, edge, turn }: &Pull, step: u32) -> (Line, String) {
        let what = if edge[0] == edge[1] { "The goal" } else { "The next edge" };
        if let Some(corner) = turn {
            let corner = written(corner);
            let sentence = format!(
                "{what} lies beyond a side of the funnel, so the path [turns] at {corner}, and a new funnel opens there."
            );
            return (Line::Straighten, sentence);
        }
        let before = match self.trace().work(step - 1) {
            Some(Work::Pull(Pull { sides, turn: None, .. })) => *sides,
            _ => [apex; 2],
        };
        let sentence = if sides == [apex; 2] {
            "The next edge ends at the funnel's apex, so it hides nothing."
        } else if before == [apex; 2] {
            "The funnel [opens] from its apex to both ends of the next edge across the corridor."
        } else if before == sides {
            "The next edge spans the whole funnel, which stays as it is."
        } else {
            "An end of the next edge is inside the funnel, so the funnel [narrows] to it."
        };
        (Line::Refine, sentence.to_owned())
    }
}
