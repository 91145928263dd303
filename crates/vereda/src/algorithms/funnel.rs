//! A* over a mesh's polygons, and then the funnel algorithm (Lee and Preparata, 1984) along them.
//!
//! As in most engines, A* measures from the middle of one edge to the middle of the next. So it may
//! pick a corridor that does not hold the shortest path, and the funnel cannot leave the corridor.

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line};
use crate::cost::Real;
use crate::index::NodeId;
use crate::search::Status;
use crate::search::cones::Ends;
use crate::search::frontier::Frontier;
use crate::search::mesh_context::MeshContext;
use crate::search::observer::{Observer, Task};
use crate::search::step::{Expander, Search};
use crate::space::mesh::Portal;
use crate::trace::{FIRST_OF_MESH, Pull};
use crate::{Mesh, Vec2};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Funnel,
    name: "funnel",
    title: "Funnel",
    summary: "Runs A* over the mesh's polygons, and then pulls a string tight through the corridor that it found.",
    guarantee: Guarantee::SomePath,
    pseudocode: &[
        (Line::Begin, "put start's polygon on the frontier"),
        (Line::Loop, "until the goal's polygon is taken:"),
        (Line::Take, "  take the polygon with lowest f"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    g = cost to their edge's middle"),
        (Line::Queue, "    queue it if g beats its best"),
        (Line::Other, "for each edge across the corridor:"),
        (Line::Refine, "  narrow the funnel to the edge"),
        (Line::Straighten, "  if its sides cross: turn there"),
        (Line::Arrive, "go straight on to the goal"),
    ],
    expands: Expands::Polygons,
    ..AlgorithmInfo::ON_MESH
};

struct Polygons<'a> {
    mesh: &'a Mesh,
    ends: &'a Ends,
}

/// The way from the polygon of one node to that of the next.
fn portal_between(mesh: &Mesh, [from, to]: [NodeId; 2]) -> Option<&Portal> {
    let portals = &mesh.portals[mesh.polygons[(from - FIRST_OF_MESH) as usize].portals()];
    portals.iter().find(|portal| FIRST_OF_MESH + portal.to == to).filter(|_| from != to)
}

/// Where A* takes a route to enter a polygon from its parent, which for a first polygon is itself.
pub(crate) fn entrance(mesh: &Mesh, ends: &Ends, parent_and_node: [NodeId; 2]) -> Vec2 {
    let edge = portal_between(mesh, parent_and_node).map(|portal| mesh.ends(portal));
    edge.map_or(ends.start, |[right, left]| right.midpoint(left))
}

impl Expander<Real> for Polygons<'_> {
    fn node_count(&self) -> usize {
        FIRST_OF_MESH as usize + self.mesh.polygons.len()
    }

    /// Only the first polygons are asked, and they are entered at the start.
    fn estimate(&self, _: NodeId) -> Real {
        Real::new(self.ends.start.distance(self.ends.goal))
    }

    fn expand<F: Frontier<Real>, O: Observer>(
        &self,
        node: NodeId,
        cost: Real,
        search: &mut Search<F, O, Real>,
    ) {
        let (mesh, ends) = (self.mesh, self.ends);
        let from = entrance(mesh, ends, [search.nodes.parent(node), node]);
        for portal in &mesh.portals[mesh.polygons[(node - FIRST_OF_MESH) as usize].portals()] {
            let next = FIRST_OF_MESH + portal.to;
            // A polygon's figures hang on its entrance, so one that has been left keeps its own.
            if search.nodes.cost(next).is_none() || !search.nodes.is_closed(next) {
                let to = entrance(mesh, ends, [node, next]);
                let cost = cost + Real::new(from.distance(to));
                search.offer_with(next, cost, node, || Real::new(to.distance(ends.goal)));
            }
        }
    }
}

/// The string, as far as it has been pulled.
#[derive(Clone, Debug, Default)]
pub(super) struct Funnel {
    route: Vec<NodeId>,
    /// The right and left ends of each edge across the corridor, and then the goal. Empty while A* runs.
    edges: Vec<[Vec2; 2]>,
    /// The turning points so far. The last is the funnel's apex.
    path: Vec<Vec2>,
    /// The place that each side of the funnel passes through, and the index of the edge after it.
    sides: [(Vec2, usize); 2],
    next: usize,
}

pub(super) fn search(context: &mut MeshContext, observer: &mut impl Observer) -> Status {
    let (mesh, ends, own) = (context.mesh, context.ends, &mut context.own.funnel);
    let polygons = Polygons { mesh, ends };
    let mut search = Search { nodes: context.nodes, frontier: context.frontier, observer };
    if context.is_fresh {
        own.edges.clear();
        own.route.clear();
        own.route.extend(ends.start_polygons.iter().map(|polygon| FIRST_OF_MESH + polygon));
        search.begin_at(&polygons, &own.route);
    }
    if own.edges.is_empty() {
        let is_goal = |node| ends.goal_polygons.contains(&(node - FIRST_OF_MESH));
        let status = search.run(&polygons, is_goal, context.steps);
        if status != Status::Found {
            return status;
        }
        own.route.clear();
        context.nodes.append_route(context.nodes.latest, &mut own.route);
        let portals = own.route.array_windows().filter_map(|&pair| portal_between(mesh, pair));
        own.edges.extend(portals.map(|portal| mesh.ends(portal)).chain([[ends.goal; 2]]));
        own.path.clear();
        own.turn_at((ends.start, 0));
    }
    while let Some(&edge) = own.edges.get(own.next) {
        if *context.steps == 0 {
            return Status::Searching;
        }
        *context.steps -= 1;
        let (apex, sides) = (own.apex(), own.sides.map(|(place, _)| place));
        let turn = own.narrow(ends, edge);
        let sides = if turn.is_some() { sides } else { own.sides.map(|(place, _)| place) };
        observer.worked(Task::Pull(Pull { apex, sides, edge, turn }), 0);
    }
    context.path.extend(own.path.iter().chain([&ends.goal]));
    Status::Found
}

impl Funnel {
    fn apex(&self) -> Vec2 {
        self.path.last().copied().unwrap_or_default()
    }

    fn turn_at(&mut self, (corner, next): (Vec2, usize)) {
        self.path.push(corner);
        self.sides = [(corner, next); 2];
        self.next = next;
    }

    /// Takes the next edge. Returns the corner that the path turns at, if the sides would cross.
    fn narrow(&mut self, ends: &Ends, edge: [Vec2; 2]) -> Option<Vec2> {
        let apex = self.apex();
        self.next += 1;
        if edge.contains(&apex) {
            self.sides = [(apex, self.next); 2];
            return None;
        }
        for (side, inward) in [(0, 1.0), (1, -1.0)] {
            let (end, own, other) = (edge[side], self.sides[side].0, self.sides[1 - side]);
            if inward * ends.orient(apex, own, end) >= 0.0 {
                let beyond = inward * ends.orient(apex, other.0, end);
                let is_hidden = beyond == 0.0 && (other.0 - apex).dot(end - other.0) > 0.0;
                if beyond > 0.0 || is_hidden {
                    self.turn_at(other);
                    return Some(other.0);
                }
                self.sides[side] = (end, self.next);
            }
        }
        None
    }
}
