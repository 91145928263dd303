//! An HPA* query: link the ends in, search the abstract graph, refine, straighten.

use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Frontier, Heap};
use super::nodes::Nodes;
use super::observer::{Observer, Task};
use super::step::{Search, Space};
use super::{Query, Status};
use crate::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::heuristic::Estimator;
use crate::index::{Clusters, Edge, Layer, Layout, NodeId};
use crate::{End, Heuristic, Point, Rect};

/// Straightening searches again over this many cells of the path at a time, overlapping by half.
const WINDOW: usize = 32;
/// How far those searches may stray from the box around their stretch.
const STRAY: i32 = 4;

/// The next thing to do.
#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    #[default]
    LinkStart,
    LinkGoal,
    Abstract,
    /// The edge that ends at this waypoint.
    Refine(usize),
    /// The refined path from this cell on.
    Straighten(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hpa {
    stage: Stage,
    start_links: Vec<Edge>,
    /// Reversed: each gives the cost from its `to` to the goal.
    goal_links: Vec<Edge>,
    waypoints: Vec<NodeId>,
    refined: Vec<NodeId>,
}

/// What the query borrows from its searcher. The phases use the same nodes one after another.
pub(super) struct Workspace<'a> {
    pub(super) layer: &'a Layer,
    pub(super) query: Query,
    pub(super) nodes: &'a mut Nodes,
    pub(super) buckets: &'a mut Buckets,
    pub(super) heap: &'a mut Heap,
    pub(super) route: &'a mut Vec<NodeId>,
}

impl<'a> Workspace<'a> {
    fn layout(&self) -> Layout {
        self.layer.table.layout
    }

    fn clusters(&self) -> Clusters<'a> {
        self.layer.clusters(self.query.options.cluster)
    }

    fn toward(&self, goal: Point) -> Estimator {
        self.query.options.heuristic_in_force().toward(goal)
    }

    /// Searches `fence` from `source`: by A* as far as `target`, or all of it if there is none.
    /// Returns how many cells that expanded.
    fn search_within(
        &mut self,
        fence: Rect,
        source: NodeId,
        target: Option<NodeId>,
        pricing: Pricing,
    ) -> u64 {
        let estimator = match target {
            Some(target) => self.toward(self.layout().point(target)),
            None => Heuristic::Zero.toward(Point::default()),
        };
        let cells = Cells { table: &self.layer.table, estimator, pricing, fence: Some(fence) };
        let before = self.nodes.expanded;
        let mut search = Search { nodes: self.nodes, frontier: self.buckets, observer: &mut () };
        search.begin(&cells, source);
        search.run(&cells, target, &mut { u64::MAX });
        self.nodes.expanded - before
    }
}

impl Hpa {
    pub(super) fn reset(&mut self) {
        self.stage = Stage::default();
        self.waypoints.clear();
        self.refined.clear();
    }

    pub(super) fn run(
        &mut self,
        work: &mut Workspace,
        mut steps: u64,
        observer: &mut impl Observer,
    ) -> Status {
        while steps > 0 {
            self.stage = match self.stage {
                Stage::LinkStart => {
                    link(work, End::Start, &mut self.start_links, observer);
                    Stage::LinkGoal
                }
                Stage::LinkGoal => {
                    link(work, End::Goal, &mut self.goal_links, observer);
                    let graph = self.graph(work);
                    Search { nodes: work.nodes, frontier: work.heap, observer }
                        .begin(&graph, graph.start);
                    Stage::Abstract
                }
                Stage::Abstract => {
                    let graph = self.graph(work);
                    let mut search = Search { nodes: work.nodes, frontier: work.heap, observer };
                    let (goal, status) =
                        (graph.goal, search.run(&graph, Some(graph.goal), &mut steps));
                    if status != Status::Found {
                        return status;
                    }
                    work.nodes.append_route(goal, &mut self.waypoints);
                    if self.waypoints.len() == 1 {
                        work.route.push(goal);
                        return Status::Found;
                    }
                    self.stage = Stage::Refine(1);
                    continue;
                }
                Stage::Refine(index) => self.refine(work, index, observer),
                Stage::Straighten(taken) => match self.straighten(work, taken, observer) {
                    taken if taken == self.refined.len() => return Status::Found,
                    taken => Stage::Straighten(taken),
                },
            };
            steps -= 1;
        }
        Status::Searching
    }

    fn graph<'a, 'b: 'a>(&'a self, work: &Workspace<'b>) -> AbstractGraph<'a> {
        let (layout, Query { start, goal, .. }) = (work.layout(), work.query);
        AbstractGraph {
            layout,
            clusters: work.clusters(),
            estimator: work.toward(goal),
            start: layout.node(start),
            start_links: &self.start_links,
            goal: layout.node(goal),
            goal_links: &self.goal_links,
            goal_block: work.clusters().block_of(goal),
        }
    }

    fn refine(
        &mut self,
        work: &mut Workspace,
        index: usize,
        observer: &mut impl Observer,
    ) -> Stage {
        let (from, to) = (self.waypoints[index - 1], self.waypoints[index]);
        let block = work.clusters().block_of(work.layout().point(from));
        self.refined.pop();
        let first = self.refined.len();
        let mut expanded = 0;
        if block.contains(work.layout().point(to)) {
            expanded = work.search_within(block, from, Some(to), Pricing::Forward);
            work.nodes.append_route(to, &mut self.refined);
        } else {
            self.refined.extend([from, to]);
        }
        observer.worked(Task::Refine { cells: &self.refined[first..] }, expanded);
        if index + 1 < self.waypoints.len() {
            Stage::Refine(index + 1)
        } else {
            Stage::Straighten(0)
        }
    }

    /// Moves more of the refined path onto the route, and searches again over the route's last
    /// stretch, free of entrances. Returns how much of the refined path is now taken.
    fn straighten(
        &mut self,
        work: &mut Workspace,
        before: usize,
        observer: &mut impl Observer,
    ) -> usize {
        let kept = work.route.len().saturating_sub(WINDOW / 2);
        let taken = self.refined.len().min(before + WINDOW - (work.route.len() - kept));
        work.route.extend(&self.refined[before..taken]);
        let (layout, stretch) = (work.layout(), &work.route[kept..]);
        let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
        let (straight, diagonal) = work.layer.table.tally(stretch);
        let cost = straight * Cost::from(STRAIGHT) + diagonal * Cost::from(DIAGONAL);
        let (mut saved, mut expanded) = (0, 0);
        if cost > work.toward(layout.point(to)).estimate(layout.point(from)).into() {
            let cell = |node| Rect::cell(layout.point(node));
            let fence = stretch.iter().fold(cell(from), |fence, &node| fence.union(cell(node)));
            expanded = work.search_within(fence.grown(STRAY), from, Some(to), Pricing::Forward);
            saved = work.nodes.cost(to).map_or(0, |shorter| cost - shorter);
        }
        if saved > 0 {
            work.route.truncate(kept);
            work.nodes.append_route(to, work.route);
        }
        observer
            .worked(Task::Straighten { kept, cells: &work.route[kept..], taken, saved }, expanded);
        taken
    }
}

/// Floods an end's cluster to price the edges between that end and the cluster's entrances.
fn link(work: &mut Workspace, end: End, links: &mut Vec<Edge>, observer: &mut impl Observer) {
    let (point, pricing) = match end {
        End::Start => (work.query.start, Pricing::Forward),
        End::Goal => (work.query.goal, Pricing::Backward),
    };
    let block = work.clusters().block_of(point);
    let expanded = work.search_within(block, work.layout().node(point), None, pricing);
    let entrances = work.clusters().entrance_nodes(point).iter().copied();
    // The start may also reach the goal without leaving their cluster.
    let goal = (end == End::Start).then(|| work.layout().node(work.query.goal));
    links.clear();
    links.extend(
        entrances.chain(goal).filter_map(|to| Some(Edge { to, cost: work.nodes.cost(to)? as u32 })),
    );
    observer.worked(Task::Link { end, block, edges: links }, expanded);
}

/// The hierarchy's entrances, with the two ends linked in.
struct AbstractGraph<'a> {
    layout: Layout,
    clusters: Clusters<'a>,
    estimator: Estimator,
    start: NodeId,
    start_links: &'a [Edge],
    goal: NodeId,
    goal_links: &'a [Edge],
    goal_block: Rect,
}

impl Space for AbstractGraph<'_> {
    fn node_count(&self) -> usize {
        self.layout.node_count()
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> u32 {
        self.estimator.estimate(self.layout.point(node))
    }

    #[inline]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let mut offer = |to, price: u32| search.offer(self, to, cost + Cost::from(price), node);
        for edge in self.clusters.node_edges(node) {
            offer(edge.to, edge.cost);
        }
        if node == self.start {
            self.start_links.iter().for_each(|edge| offer(edge.to, edge.cost));
        }
        if self.goal_block.contains(self.layout.point(node))
            && let Some(edge) = self.goal_links.iter().find(|edge| edge.to == node)
        {
            offer(self.goal, edge.cost);
        }
    }
}
