//! A* over a visibility graph (Lozano-Pérez and Wesley, 1979), whose nodes are the corners.
//!
//! A corner's sight lines are found when it is expanded, so the graph is never built.

use std::cell::RefCell;

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line};
use crate::cost::Real;
use crate::index::NodeId;
use crate::search::Status;
use crate::search::cones::{Cone, Ends, Roots, Sight};
use crate::search::frontier::Frontier;
use crate::search::mesh_context::{MeshContext, is_shorter};
use crate::search::observer::Observer;
use crate::search::step::{Expander, Search};
use crate::space::mesh::{NONE, Ranks};
use crate::trace::{FIRST_OF_MESH, GOAL, START};
use crate::{Mesh, Vec2};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Waypoints,
    name: "waypoints",
    title: "Waypoints",
    summary: "Runs A* over the walls' corners, each joined to the others that it can see.",
    guarantee: Guarantee::ShortestAtAnyAngle,
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has corners:"),
        (Line::Take, "  take the corner with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each corner in sight:"),
        (Line::Other, "    g = cost so far + distance"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      queue it with f = g + h"),
    ],
    expands: Expands::Corners,
    ..AlgorithmInfo::ON_MESH
};

/// Looks round from one node. It is the only root, so no cone goes round a corner.
#[derive(Clone, Debug, Default)]
struct Lookout {
    place: (Vec2, u32),
    seen: Vec<NodeId>,
}

impl Roots for Lookout {
    fn place(&self, _: u32) -> (Vec2, u32) {
        self.place
    }

    fn turn(&mut self, _: u32, vertex: u32, _: Vec2) -> Option<u32> {
        self.seen.push(FIRST_OF_MESH + vertex);
        None
    }

    fn arrive(&mut self, _: u32) {
        self.seen.push(GOAL);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Waypoints {
    lookout: Lookout,
    cones: Vec<Cone>,
}

pub(crate) fn place(mesh: &Mesh, ends: &Ends, node: NodeId) -> Vec2 {
    match node {
        START => ends.start,
        GOAL => ends.goal,
        _ => mesh.vertices[(node - FIRST_OF_MESH) as usize].point,
    }
}

impl Waypoints {
    /// The nodes that `node` sees, in ascending order. What lies beyond the goal's polygon is left out.
    pub(crate) fn in_sight(&mut self, mesh: &Mesh, ends: &Ends, node: NodeId) -> &[NodeId] {
        let vertex = node.checked_sub(FIRST_OF_MESH).unwrap_or(NONE);
        self.lookout.place = (place(mesh, ends, node), vertex);
        self.lookout.seen.clear();
        let (roots, cones) = (&mut self.lookout, &mut self.cones);
        let mut sight = Sight { mesh, ends, wanted: Ranks::ALL, roots, cones };
        if let Some(corner) = mesh.vertices.get(vertex as usize) {
            let portals = [corner.portal, mesh.portals[corner.portal as usize].back];
            let flat = |index: u32| {
                Cone::whole(0, index as usize, mesh.ends(&mesh.portals[index as usize]), true)
            };
            sight.cones.extend(portals.map(flat));
        } else {
            sight.look_from_start(0);
        }
        while let Some(cone) = sight.cones.pop() {
            let touched = mesh.portals[cone.portal as usize].ends.into_iter().zip(cone.touches);
            let corners = touched
                .filter(|&(end, touches)| touches && mesh.vertices[end as usize].is_corner());
            sight.roots.seen.extend(corners.map(|(end, _)| FIRST_OF_MESH + end));
            sight.project(&cone);
        }
        let seen = &mut self.lookout.seen;
        seen.retain(|&other| other != node);
        seen.sort_unstable();
        seen.dedup();
        seen
    }
}

struct Corners<'a> {
    mesh: &'a Mesh,
    ends: &'a Ends,
    own: RefCell<&'a mut Waypoints>,
}

impl Expander<Real> for Corners<'_> {
    fn node_count(&self) -> usize {
        FIRST_OF_MESH as usize + self.mesh.vertices.len()
    }

    fn estimate(&self, node: NodeId) -> Real {
        Real::new(place(self.mesh, self.ends, node).distance(self.ends.goal))
    }

    fn expand<F: Frontier<Real>, O: Observer>(
        &self,
        node: NodeId,
        cost: Real,
        search: &mut Search<F, O, Real>,
    ) {
        let (mesh, ends) = (self.mesh, self.ends);
        for &next in self.own.borrow_mut().in_sight(mesh, ends, node) {
            let cost = cost.get() + place(mesh, ends, node).distance(place(mesh, ends, next));
            if search.nodes.cost(next).is_none_or(|known| is_shorter(cost, known.get())) {
                search.offer(self, next, Real::new(cost), node);
            }
        }
    }
}

pub(super) fn search(context: &mut MeshContext, observer: &mut impl Observer) -> Status {
    let (mesh, ends) = (context.mesh, context.ends);
    let corners = Corners { mesh, ends, own: RefCell::new(&mut context.own.waypoints) };
    let mut search = Search { nodes: context.nodes, frontier: context.frontier, observer };
    let status = search.seek(&corners, [START, GOAL], context.is_fresh, context.steps);
    if status == Status::Found {
        context.path.extend(context.nodes.route_back(GOAL).map(|node| place(mesh, ends, node)));
        context.path.reverse();
    }
    status
}
