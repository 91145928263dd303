//! Polyanya (Cui, Harabor and Grastien, 2017): A* over intervals of a mesh's edges.
//!
//! A node is an interval and a root, the last corner of the path, which sees all of the interval.
//! The nodes are made as the search goes, so it has a loop of its own.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line};
use crate::index::NodeId;
use crate::search::Status;
use crate::search::cones::{Cone, Ends, Roots, Sight};
use crate::search::mesh_context::{MeshContext, is_shorter};
use crate::search::observer::Observer;
use crate::space::mesh::NONE;
use crate::trace::{GOAL, START, Shape};
use crate::{Mesh, Vec2};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Polyanya,
    name: "polyanya",
    title: "Polyanya",
    summary: "Pushes cones of sight across the mesh's polygons, and starts a new cone at each corner that hides something.",
    guarantee: Guarantee::ShortestAtAnyAngle,
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has intervals:"),
        (Line::Take, "  take an only child, or lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each far edge of its polygon:"),
        (Line::Test, "    skip it if it is a dead end"),
        (Line::Queue, "    queue the part that the root sees"),
        (Line::Other, "    queue the rest, from its corner"),
    ],
    expands: Expands::Intervals,
    ..AlgorithmInfo::ON_MESH
};

#[derive(Clone, Copy, Debug)]
struct Root {
    point: Vec2,
    cost: f64,
    parent: u32,
    vertex: u32,
}

/// The corners at which paths have turned. The start is the first.
#[derive(Clone, Debug, Default)]
struct Turns {
    roots: Vec<Root>,
    /// By vertex: the least cost of a root there.
    least: Vec<f64>,
    goal: Vec2,
    /// The cheapest path to the goal so far: its cost, and its last root.
    arrival: (f64, u32),
}

impl Roots for Turns {
    #[inline(always)]
    fn place(&self, root: u32) -> (Vec2, u32) {
        let root = &self.roots[root as usize];
        (root.point, root.vertex)
    }

    /// A tie is no reason to turn again: a shortest path onward is taut from both ways in.
    #[inline]
    fn turn(&mut self, parent: u32, vertex: u32, point: Vec2) -> Option<u32> {
        let (cost, least) = (self.cost_by(parent, point), &mut self.least[vertex as usize]);
        is_shorter(cost, *least).then(|| {
            *least = cost;
            self.roots.push(Root { point, cost, parent, vertex });
            self.roots.len() as u32 - 1
        })
    }

    fn arrive(&mut self, root: u32) {
        let cost = self.cost_by(root, self.goal);
        if is_shorter(cost, self.arrival.0) {
            self.arrival = (cost, root);
        }
    }
}

impl Turns {
    fn begin(&mut self, mesh: &Mesh, ends: &Ends) {
        for root in self.roots.drain(..).skip(1) {
            self.least[root.vertex as usize] = f64::INFINITY;
        }
        self.least.resize(self.least.len().max(mesh.vertices.len()), f64::INFINITY);
        self.roots.push(Root { point: ends.start, cost: 0.0, parent: NONE, vertex: NONE });
        self.goal = ends.goal;
        self.arrival = (f64::INFINITY, NONE);
    }

    #[inline]
    fn cost_by(&self, root: u32, place: Vec2) -> f64 {
        let root = &self.roots[root as usize];
        root.cost + root.point.distance(place)
    }

    /// Whether a cheaper path has come to the root's corner since.
    #[inline]
    fn is_bettered(&self, root: u32) -> bool {
        let root = &self.roots[root as usize];
        self.least.get(root.vertex as usize).is_some_and(|&least| least < root.cost)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Polyanya {
    turns: Turns,
    /// Those that have been queued, and then any only child, which goes next with no turn in the queue.
    cones: Vec<Cone>,
    /// How many have been queued.
    queued: usize,
    /// Each key is f in single precision, and then the cone's index inverted so that the newest goes first.
    heap: BinaryHeap<Reverse<u64>>,
    /// Only for an observer: the node of each cone, and how many nodes and roots it has been told of.
    nodes: Vec<NodeId>,
    told: (NodeId, usize),
}

#[inline]
fn key(priority: f64, index: usize) -> u64 {
    u64::from((priority as f32).to_bits()) << 32 | u64::from(!(index as u32))
}

pub(super) fn search<O: Observer>(context: &mut MeshContext, observer: &mut O) -> Status {
    let (mesh, ends, own) = (context.mesh, context.ends, &mut context.own.polyanya);
    if context.is_fresh {
        own.begin(mesh, ends, observer);
    }
    let wanted = mesh.ranks(&ends.goal_polygons);
    while *context.steps > 0 {
        let is_first = context.nodes.expanded == 0;
        let next = own.take();
        if next.is_none() && !is_first && own.turns.arrival.1 == NONE {
            return Status::NoPath;
        }
        *context.steps -= 1;
        context.nodes.expanded += 1;
        let node = match next {
            Some((index, _)) => own.nodes.get(index).copied().unwrap_or_default(),
            None if is_first => START,
            None => GOAL,
        };
        observer.expanded(node);
        let (arrival, is_bettered) =
            (own.turns.arrival.1, next.is_some_and(|(_, cone)| own.turns.is_bettered(cone.root)));
        let mut sight = Sight { mesh, ends, wanted, roots: &mut own.turns, cones: &mut own.cones };
        match next {
            Some(_) if is_bettered => observer.dropped(node),
            Some((_, cone)) => sight.project(&cone),
            None if is_first => sight.look_from_start(0),
            None => {
                own.append_path(context.path);
                return Status::Found;
            }
        }
        if O::WATCHES {
            own.report(mesh, node, arrival != own.turns.arrival.1, observer);
        }
        own.queue(mesh);
    }
    Status::Searching
}

impl Polyanya {
    fn begin(&mut self, mesh: &Mesh, ends: &Ends, observer: &mut impl Observer) {
        self.turns.begin(mesh, ends);
        self.cones.clear();
        self.queued = 0;
        self.heap.clear();
        self.nodes.clear();
        self.told = (GOAL + 1, 0);
        observer.opened(START, 0, ends.start.distance(ends.goal).to_bits(), START);
    }

    /// The next cone with its index, unless none could beat the path to the goal that is known.
    #[inline(always)]
    fn take(&mut self) -> Option<(usize, Cone)> {
        if self.cones.len() > self.queued {
            return Some((self.queued, self.cones.pop()?));
        }
        // Rounding keeps the order of figures, so one that is rounded to more is truly more.
        let Reverse(lowest) = *self.heap.peek()?;
        if lowest > key(self.turns.arrival.0, 0) {
            return None;
        }
        self.heap.pop();
        let index = !(lowest as u32) as usize;
        Some((index, self.cones[index]))
    }

    #[inline(always)]
    fn queue(&mut self, mesh: &Mesh) {
        if self.cones.len() > self.queued + 1 {
            for index in self.queued..self.cones.len() {
                let cone = &self.cones[index];
                let root = &self.turns.roots[cone.root as usize];
                let priority = root.cost + estimate(mesh, cone, root.point, self.turns.goal);
                self.heap.push(Reverse(key(priority, index)));
            }
            self.queued = self.cones.len();
        }
    }

    /// Tells the observer of all that expanding `parent` has made.
    fn report(
        &mut self,
        mesh: &Mesh,
        parent: NodeId,
        has_arrived: bool,
        observer: &mut impl Observer,
    ) {
        let Turns { roots, goal, arrival, .. } = &self.turns;
        for root in &roots[std::mem::replace(&mut self.told.1, roots.len())..] {
            observer.rooted(root.point, root.parent);
        }
        self.nodes.truncate(self.queued);
        for cone in &self.cones[self.queued..] {
            let (node, Root { point, cost, .. }) = (self.told.0, roots[cone.root as usize]);
            let ends = [0, 1].map(|side| point + reach(mesh, cone, point, side));
            let polygon = mesh.portals[cone.portal as usize].to as usize;
            observer.shaped(node, Shape::Interval { root: point, ends, polygon }, cone.root);
            observer.opened(
                node,
                cost.to_bits(),
                estimate(mesh, cone, point, *goal).to_bits(),
                parent,
            );
            self.nodes.push(node);
            self.told.0 += 1;
        }
        if has_arrived {
            observer.shaped(GOAL, Shape::Goal(*goal), arrival.1);
            observer.opened(GOAL, arrival.0.to_bits(), 0, parent);
        }
    }

    fn append_path(&self, path: &mut Vec<Vec2>) {
        let root = |root: u32| self.turns.roots.get(root as usize);
        let back = std::iter::successors(root(self.turns.arrival.1), |last| root(last.parent));
        path.push(self.turns.goal);
        path.extend(back.map(|root| root.point));
        path.reverse();
    }
}

/// From the root at `apex` to the interval's end on one side.
#[inline(always)]
fn reach(mesh: &Mesh, cone: &Cone, apex: Vec2, side: usize) -> Vec2 {
    let [right, left] = mesh.ends(&mesh.portals[cone.portal as usize]).map(|end| end - apex);
    if cone.touches[side] {
        return [right, left][side];
    }
    let ray = cone.rays[side].through - apex;
    let share = ray.cross(right) / ray.cross(right - left);
    right + (left - right) * if share > 0.0 { share.min(1.0) } else { 0.0 }
}

/// The shortest way from the root at `apex` through the interval to the goal, if there were no walls.
#[inline(always)]
fn estimate(mesh: &Mesh, cone: &Cone, apex: Vec2, goal: Vec2) -> f64 {
    let [right, left] = mesh.ends(&mesh.portals[cone.portal as usize]).map(|end| end - apex);
    let (edge, mut goal) = (left - right, goal - apex);
    // A root that is all but in line with the edge leaves the interval's ends in doubt.
    if cone.is_flat || right.cross(edge) <= 1e-6 * edge.dot(edge) {
        return goal.length();
    }
    // A goal on the root's side is as far as its mirror image in the edge.
    let behind = edge.cross(goal - right);
    if behind > 0.0 {
        goal = goal - edge.left() * (2.0 * behind / edge.dot(edge));
    }
    let [of_right, of_left] = cone.rays.map(|ray| ray.sign * (ray.through - apex).cross(goal));
    if of_right >= 0.0 && of_left <= 0.0 {
        return goal.length();
    }
    let end = reach(mesh, cone, apex, usize::from(of_right >= 0.0));
    end.length() + end.distance(goal)
}
