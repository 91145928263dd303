//! One search on a mesh, from its query to its outcome.

use super::progress::{Progress, Stage};
use crate::algorithms::MeshMemory;
use crate::cost::Real;
use crate::search::cones::Ends;
use crate::search::frontier::Calendar;
use crate::search::mesh_context::MeshContext;
use crate::search::nodes::Nodes;
use crate::search::observer::Observer;
use crate::search::plan::Asked;
use crate::space::grid::next_revision;
use crate::trace::Bookmark;
use crate::vec2::orient;
use crate::{End, Error, Mesh, Options, Outcome, Status, Vec2};

#[derive(Clone, Debug, Default)]
pub(super) struct MeshSearch {
    /// The start and the goal as the caller gave them, if there is a search.
    pub(super) asked: Option<[Vec2; 2]>,
    pub(super) options: Options,
    pub(super) ends: Ends,
    pub(super) progress: Progress,
    pub(super) outcome: Outcome<Vec2>,
    /// Differs for each search that has begun.
    serial: u64,
    /// What the regions say will come of it.
    prospect: Status,
    is_fresh: bool,
    nodes: Nodes<Real>,
    frontier: Calendar,
    own: MeshMemory,
}

impl MeshSearch {
    pub(super) fn ask(&mut self, ends: [Vec2; 2], options: &Options) {
        self.asked = Some(ends);
        self.options = options.as_read();
        self.progress = Progress::default();
        self.outcome.clear(options.algorithm);
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark {
            asked: Asked { options: self.options, ..Asked::default() },
            revision: self.serial,
            remaining_budget: self.progress.remaining_budget,
        }
    }

    pub(super) fn has_begun_on(&self, mesh: &Mesh) -> bool {
        self.progress.stage != Stage::Waiting && self.progress.revision == mesh.revision
    }

    /// Places the ends. After an error the search has ended with no path.
    pub(super) fn begin(&mut self, mesh: &Mesh) -> Result<(), Error> {
        let [start, goal] = self.asked.ok_or(Error::NotStarted)?;
        let (ends, nearest) = (&mut self.ends, self.options.nearest);
        self.progress = Progress::default();
        self.progress.begin(mesh.revision, &self.options);
        self.serial = next_revision();
        self.is_fresh = true;
        self.nodes.expanded = 0;
        self.outcome.clear(self.options.algorithm);
        self.outcome.guarantee = self.options.guarantee();
        ends.start = start;
        ends.goal = goal;
        ends.goal_polygons.clear();
        self.end(Status::NoPath);
        let ends = &mut self.ends;
        ends.start = mesh.place_end(End::Start, start, nearest, &mut ends.start_polygons)?;
        let region = |polygon: u32| mesh.polygons[polygon as usize].region;
        let starts = &ends.start_polygons;
        let is_in_reach = |polygon| starts.iter().any(|&own| region(own) == region(polygon));
        let placed = mesh.place_end(End::Goal, goal, false, &mut ends.goal_polygons);
        self.prospect = Status::Found;
        if placed.is_ok() && ends.goal_polygons.iter().any(|&polygon| is_in_reach(polygon)) {
            ends.goal = placed?;
        } else if nearest && !matches!(placed, Err(Error::BadPlace(_))) {
            let near = mesh.nearest_where(goal, &is_in_reach).unwrap_or(ends.start);
            ends.goal = mesh.place_end(End::Goal, near, true, &mut ends.goal_polygons)?;
            self.prospect = Status::Nearest;
        } else {
            ends.goal = placed?;
            self.prospect = Status::NoPath;
        }
        ends.doubt = mesh.doubt([ends.start, ends.goal]);
        self.progress.stage = Stage::Running;
        self.outcome.status = Status::Searching;
        Ok(())
    }

    /// It has begun on `mesh`. Unless it `is_exhaustive`, it does not look for a goal that is out of reach.
    pub(super) fn run<O: Observer>(
        &mut self,
        mesh: &Mesh,
        steps: u64,
        is_exhaustive: bool,
        observer: &mut O,
    ) {
        self.progress.has_untraced_steps |= !O::WATCHES;
        let is_hopeless = self.prospect == Status::NoPath;
        if self.progress.stage == Stage::Ended {
            return;
        } else if is_hopeless && !is_exhaustive {
            return self.end(Status::NoPath);
        }
        let Self { ends, nodes, frontier, own, outcome, options, .. } = self;
        let is_fresh = std::mem::take(&mut self.is_fresh);
        let (status, _) = self.progress.spend(steps, |steps| {
            let path = &mut outcome.path;
            let mut context =
                MeshContext { mesh, ends, is_fresh, steps, nodes, frontier, own, path };
            options.algorithm.search_mesh(&mut context, observer)
        });
        outcome.expanded = nodes.expanded;
        match status {
            Status::Searching => {}
            Status::Found => {
                drop_straight_turns(&mut outcome.path);
                let lengths = outcome.path.array_windows().map(|[from, to]| from.distance(*to));
                outcome.cost = Some(lengths.fold(0.0, |sum, length| sum + length));
                self.end(self.prospect);
            }
            _ => self.end(if is_hopeless { Status::NoPath } else { status }),
        }
    }

    fn end(&mut self, status: Status) {
        self.progress.stage = Stage::Ended;
        self.outcome.status = status;
    }
}

/// Drops each place that the path goes straight past.
fn drop_straight_turns(path: &mut Vec<Vec2>) {
    path.dedup();
    let mut kept = 0;
    for index in 1..path.len() {
        let (from, at) = (path[kept], path[index]);
        let goes_on = |&to: &Vec2| orient(from, at, to) == 0.0 && (at - from).dot(to - at) > 0.0;
        if !path.get(index + 1).is_some_and(goes_on) {
            kept += 1;
            path[kept] = at;
        }
    }
    path.truncate(kept + 1);
}
