//! An HPA* query: link the ends in, search the abstract graph, refine, straighten.

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, OwnMemory};
use crate::Setting;
use crate::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::index::{AbstractMap, Edge, Field, Layout, NodeId};
use crate::search::context::GridContext;
use crate::search::frontier::Frontier;
use crate::search::observer::{Observer, Task};
use crate::search::step::{Expander, Search};
use crate::search::{Query, Status, stretch};
use crate::space::grid::heuristic::Estimator;
use crate::{End, Heuristic, Point, Rect};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Hpa,
    name: "hpa",
    title: "HPA*",
    summary: "Plans between the entrances of clusters first, then fills in the cells.",
    guarantee: Guarantee::NearShortest,
    settings: &[Setting::Cluster],
    pseudocode: &[
        (Line::Begin, "cut the map into clusters"),
        (Line::Link, "link both ends to entrances"),
        (Line::Loop, "while the frontier has nodes:"),
        (Line::Take, "  take the node with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each edge from it:"),
        (Line::Test, "    if g beats the end's best:"),
        (Line::Queue, "      queue it with f = g + h"),
        (Line::Refine, "refine each edge into cells"),
        (Line::Straighten, "straighten the path"),
    ],
    prepare: |layer, options| {
        layer.clusters(options.cluster).build_all();
        if layer.table.suits_jumps() {
            layer.jump_bits();
        }
    },
    expands: Expands::Entrances,
    ..AlgorithmInfo::PLAIN_RULES
};

/// Straightening searches again over this many cells of the path at a time, overlapping by half.
const WINDOW: usize = 64;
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
pub(crate) struct Hpa {
    stage: Stage,
    start_links: Vec<Edge>,
    /// Reversed: each gives the cost from its `to` to the goal.
    goal_links: Vec<Edge>,
    waypoints: Vec<NodeId>,
    refined: Vec<NodeId>,
    /// The stretch being straightened, as searched again.
    rival: Vec<NodeId>,
    field: Field<1>,
}

/// The phases use the same nodes one after another.
impl<'a> GridContext<'a> {
    fn clusters(&self) -> AbstractMap<'a> {
        self.layer.clusters(self.query.options.cluster)
    }

    fn toward(&self, goal: Point) -> Estimator {
        Heuristic::tightest(self.query.options.rules.moves).toward(goal)
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search(
    context: &mut GridContext,
    own: &mut OwnMemory,
    observer: &mut impl Observer,
) -> Status {
    match context.stop_at {
        Some(node) => own.hpa.deliver_so_far(context, node),
        None => own.hpa.run(context, observer),
    }
}

impl Hpa {
    fn run(&mut self, context: &mut GridContext, observer: &mut impl Observer) -> Status {
        if context.is_fresh {
            self.stage = Stage::default();
            self.waypoints.clear();
            self.refined.clear();
        }
        while context.steps > 0 {
            self.stage = match self.stage {
                Stage::LinkStart => {
                    self.link(context, End::Start, observer);
                    Stage::LinkGoal
                }
                Stage::LinkGoal => {
                    self.link(context, End::Goal, observer);
                    let graph = self.graph(context);
                    Search {
                        nodes: &mut context.memory.nodes,
                        frontier: &mut context.memory.wide_buckets,
                        observer,
                    }
                    .begin(&graph, graph.start);
                    Stage::Abstract
                }
                Stage::Abstract => {
                    let graph = self.graph(context);
                    let mut search = Search {
                        nodes: &mut context.memory.nodes,
                        frontier: &mut context.memory.wide_buckets,
                        observer,
                    };
                    let (goal, status) = (
                        graph.goal,
                        search.run(&graph, |node| node == graph.goal, &mut context.steps),
                    );
                    if status != Status::Found {
                        return status;
                    }
                    context.memory.nodes.append_route(goal, &mut self.waypoints);
                    if self.waypoints.len() == 1 {
                        context.memory.route.push(goal);
                        return context.deliver();
                    }
                    self.stage = Stage::Refine(1);
                    continue;
                }
                Stage::Refine(index) => match self.refine(context, index, observer) {
                    Some(next) => next,
                    None => return Status::NoPath,
                },
                Stage::Straighten(taken) => match self.straighten(context, taken, observer) {
                    taken if taken == self.refined.len() => return context.deliver(),
                    taken => Stage::Straighten(taken),
                },
            };
            context.steps -= 1;
        }
        Status::Searching
    }

    /// Refines the way to an entrance, or once refining has begun, delivers what that has made.
    fn deliver_so_far(&mut self, context: &mut GridContext, entrance: NodeId) -> Status {
        if self.waypoints.is_empty() {
            context.memory.nodes.append_route(entrance, &mut self.waypoints);
            (1..self.waypoints.len()).all(|index| self.refine(context, index, &mut ()).is_some());
        }
        if self.refined.is_empty() {
            self.refined.push(self.waypoints[0]);
        }
        context.memory.route.clone_from(&self.refined);
        context.deliver()
    }

    fn graph<'a, 'b: 'a>(&'a self, context: &GridContext<'b>) -> AbstractGraph<'a> {
        let (layout, Query { start, goal, .. }) = (context.layout(), *context.query);
        AbstractGraph {
            layout,
            clusters: context.clusters(),
            estimator: context.toward(goal),
            start: layout.node(start),
            start_links: &self.start_links,
            goal: layout.node(goal),
            goal_links: &self.goal_links,
            goal_block: context.clusters().block_of(goal),
        }
    }

    /// Fails only if an edit has closed the edge since the abstract search took it.
    fn refine(
        &mut self,
        context: &mut GridContext,
        index: usize,
        observer: &mut impl Observer,
    ) -> Option<Stage> {
        let (from, to) = (self.waypoints[index - 1], self.waypoints[index]);
        let (ends, before) =
            ([from, to].map(|node| context.layout().point(node)), context.memory.nodes.expanded);
        if index == 1 {
            self.refined.push(from);
        }
        let (first, clusters) = (self.refined.len() - 1, context.clusters());
        if clusters.block_of(ends[0]).contains(ends[1]) {
            stretch::append(
                context.layer,
                ends,
                || clusters.block_of(ends[0]),
                context.memory,
                &mut self.refined,
                observer.inner(),
            )?;
        } else {
            self.refined.push(to);
        }
        observer.worked(
            Task::Refine { cells: &self.refined[first..] },
            context.memory.nodes.expanded - before,
        );
        let is_last = index + 1 == self.waypoints.len();
        Some(if is_last { Stage::Straighten(0) } else { Stage::Refine(index + 1) })
    }

    /// Moves more of the refined path onto the route, and searches again over the route's last
    /// stretch, free of entrances. Returns how much of the refined path is now taken.
    fn straighten(
        &mut self,
        context: &mut GridContext,
        before: usize,
        observer: &mut impl Observer,
    ) -> usize {
        let (layout, table, counted) =
            (context.layout(), &context.layer.table, context.memory.nodes.expanded);
        let mut route = std::mem::take(&mut context.memory.route);
        let kept = route.len().saturating_sub(WINDOW / 2);
        let taken = self.refined.len().min(before + WINDOW - (route.len() - kept));
        route.extend(&self.refined[before..taken]);
        let price = |cells: &[NodeId]| {
            let (straight, diagonal) = table.tally(cells);
            straight * Cost::from(STRAIGHT) + diagonal * Cost::from(DIAGONAL)
        };
        let (cells, mut saved) = (&route[kept..], 0);
        let (ends, cost) =
            ([cells[0], cells[cells.len() - 1]].map(|node| layout.point(node)), price(cells));
        if cost > context.toward(ends[1]).estimate(ends[0]).into() {
            let cell = |&node: &NodeId| Rect::cell(layout.point(node));
            let fence =
                || cells.iter().map(cell).fold(Rect::cell(ends[0]), Rect::union).grown(STRAY);
            self.rival.clear();
            self.rival.push(cells[0]);
            let found = stretch::append(
                context.layer,
                ends,
                fence,
                context.memory,
                &mut self.rival,
                observer.inner(),
            );
            saved = found.map_or(0, |()| cost.saturating_sub(price(&self.rival)));
        }
        if saved > 0 {
            route.truncate(kept);
            route.extend(&self.rival);
        }
        let expanded = context.memory.nodes.expanded - counted;
        observer.worked(Task::Straighten { kept, cells: &route[kept..], taken, saved }, expanded);
        context.memory.route = route;
        taken
    }

    /// Prices the edges between an end and the entrances of its cluster.
    fn link(&mut self, context: &GridContext, end: End, observer: &mut impl Observer) {
        let (Query { start, goal, .. }, table, clusters) =
            (*context.query, &context.layer.table, context.clusters());
        let (point, links) = match end {
            End::Start => (start, &mut self.start_links),
            End::Goal => (goal, &mut self.goal_links),
        };
        let (block, is_open) = (clusters.block_of(point), clusters.is_open(point));
        match end {
            _ if is_open => {}
            End::Start => self.field.fill::<false>(table, block, &[point]),
            End::Goal => self.field.fill::<true>(table, block, &[point]),
        }
        let estimator = context.toward(point);
        let link = |to: NodeId| {
            let place = table.layout.point(to);
            Some(Edge {
                to,
                cost: if is_open { estimator.estimate(place) } else { self.field.at(place)[0]? },
            })
        };
        let entrances = clusters.entrance_nodes(point);
        // The start may also reach the goal without leaving their cluster.
        let is_shared = end == End::Start && block.contains(goal);
        let goal =
            Some(table.layout.node(goal)).filter(|goal| is_shared && !entrances.contains(goal));
        links.clear();
        links.extend(entrances.iter().copied().chain(goal).filter_map(link));
        observer.worked(Task::Link { end, block, edges: links }, 0);
    }
}

/// The hierarchy's entrances, with the two ends linked in.
struct AbstractGraph<'a> {
    layout: Layout,
    clusters: AbstractMap<'a>,
    estimator: Estimator,
    start: NodeId,
    start_links: &'a [Edge],
    goal: NodeId,
    goal_links: &'a [Edge],
    goal_block: Rect,
}

impl Expander for AbstractGraph<'_> {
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
        search.offer_all(self, self.clusters.node_edges(node), cost, node);
        if node == self.start {
            search.offer_all(self, self.start_links, cost, node);
        }
        if self.goal_block.contains(self.layout.point(node))
            && let Some(edge) = self.goal_links.iter().find(|edge| edge.to == node)
        {
            search.offer(self, self.goal, cost + Cost::from(edge.cost), node);
        }
    }
}
