//! Dijkstra's algorithm run backwards from the goals, so that any number of units can share it.

use super::Status;
use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Frontier};
use super::nodes::Nodes;
use super::step::{Expander, Search};
use crate::cost::in_cells;
use crate::index::{Layout, NodeId};
use crate::{End, Error, Grid, Heuristic, Point, Rules};

/// For every place: the cost to the nearest of some goals, and the next step on the way there.
///
/// ```
/// use vereda::{FlowField, Grid, Point, Rules};
///
/// let grid = Grid::from_rows(&[".3...#."])?;
/// let field = FlowField::new(&grid, &[Point::new(0, 0), Point::new(4, 0)], Rules::default())?;
/// assert_eq!(field.cost((2, 0)), Some(2.0));
/// assert_eq!(field.next((2, 0)), Some(Point::new(3, 0)));
/// assert_eq!(field.cost((6, 0)), None);
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FlowField {
    goals: Vec<Point>,
    rules: Rules,
    layout: Layout,
    /// The revision of the grid that the field is for, once it has begun.
    begun_on: Option<u64>,
    nodes: Nodes,
    buckets: Buckets,
}

impl FlowField {
    /// The whole field.
    ///
    /// # Errors
    /// A goal is outside the map or on a wall, or the unit's size is out of range.
    pub fn new(grid: &Grid, goals: &[Point], rules: Rules) -> Result<Self, Error> {
        let mut field = Self::default();
        field.aim(goals, rules);
        field.advance(grid, u64::MAX)?;
        Ok(field)
    }

    /// Forgets the field but keeps its memory, for [`Self::advance`] to fill toward new goals.
    pub fn aim(&mut self, goals: &[Point], rules: Rules) {
        goals.clone_into(&mut self.goals);
        (self.rules, self.begun_on) = (rules, None);
    }

    /// Settles at most `steps` more places, nearest the goals first, and says whether that was all.
    /// If the grid has been edited since the last call, the field starts over.
    ///
    /// ```
    /// use vereda::{FlowField, Grid, Point, Rules};
    ///
    /// let (grid, mut field) = (Grid::new(50, 50)?, FlowField::default());
    /// field.aim(&[Point::new(0, 0)], Rules::default());
    /// assert!(!field.advance(&grid, 100)?);
    /// assert!(field.cost((3, 3)).is_some() && field.cost((49, 49)).is_none());
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn advance(&mut self, grid: &Grid, mut steps: u64) -> Result<bool, Error> {
        self.rules.check()?;
        let table = &grid.layer(self.rules).table;
        let estimator = Heuristic::Zero.toward(Point::default());
        let cells = Cells { table, estimator, pricing: Pricing::Backward, fence: None };
        let mut search =
            Search { nodes: &mut self.nodes, frontier: &mut self.buckets, observer: &mut () };
        if self.begun_on != Some(grid.revision()) {
            self.begun_on = None;
            self.goals.iter().try_for_each(|&goal| grid.check_end(End::Goal, goal, self.rules))?;
            (self.begun_on, self.layout) = (Some(grid.revision()), table.layout);
            search.nodes.reset(cells.node_count());
            search.frontier.clear(0);
            for goal in self.goals.iter().map(|&goal| table.layout.node(goal)) {
                search.offer(&cells, goal, 0, goal);
            }
        }
        Ok(search.run(&cells, |_| false, &mut steps) == Status::NoPath)
    }

    /// The goals that the field leads to.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// The least cost from `point` to a goal, if it has one and is settled.
    pub fn cost(&self, point: impl Into<Point>) -> Option<f64> {
        self.nodes.cost(self.settled(point.into())?).map(in_cells)
    }

    /// The place to step to from `point`; none at a goal, or where there is no cost.
    pub fn next(&self, point: impl Into<Point>) -> Option<Point> {
        self.path(point).nth(1)
    }

    /// A shortest path from `point` to a goal, both included; empty where there is no cost.
    pub fn path(&self, point: impl Into<Point>) -> impl Iterator<Item = Point> {
        let route =
            self.settled(point.into()).into_iter().flat_map(|node| self.nodes.route_back(node));
        route.map(|node| self.layout.point(node))
    }

    fn settled(&self, point: Point) -> Option<NodeId> {
        let is_inside = self.begun_on.is_some() && self.layout.bounds().contains(point);
        let node = is_inside.then(|| self.layout.node(point))?;
        (self.nodes.cost(node).is_some() && self.nodes.is_closed(node)).then_some(node)
    }
}
