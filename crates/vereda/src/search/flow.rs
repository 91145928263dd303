//! Dijkstra's algorithm run backwards from the goals, so that any number of units can share it.

use super::edits::{MOST_RESTARTS, is_in_the_way};
use super::nodes::Nodes;
use super::sweep::Sweep;
use crate::index::{Layout, NodeId};
use crate::{End, Error, Filter, Grid, Point, Rules};

/// The costs and the steps of one filling.
#[derive(Clone, Debug, Default)]
struct Field {
    /// Empty until it is begun.
    layout: Layout,
    /// What a cost of 1 is in its nodes.
    one: f64,
    nodes: Nodes,
}

/// How the latest filling stands.
#[derive(Clone, Copy, Debug)]
struct Filling {
    /// The revision of the grid that it last saw.
    revision: u64,
    rules: Rules,
    is_finished: bool,
    /// Whether it has gone on past an edit in its way.
    has_missed_edits: bool,
}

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
    filter: Filter,
    rules: Rules,
    /// Whether it has been aimed since the latest filling began.
    is_aimed_anew: bool,
    /// The last one that was finished, and the one being filled.
    fields: [Field; 2],
    filling: Option<Filling>,
    /// How often it has started over since it was last finished.
    restarts: u8,
    sweep: Sweep,
}

impl FlowField {
    /// The whole field. Goals at which the unit cannot stand are passed over.
    ///
    /// # Errors
    /// A goal or an avoided cell is outside the map, or a rule is out of range.
    pub fn new(grid: &Grid, goals: &[Point], rules: Rules) -> Result<Self, Error> {
        let mut field = Self::default();
        field.aim(goals, rules);
        field.advance(grid, u64::MAX)?;
        Ok(field)
    }

    /// Gives [`Self::advance`] new goals to fill the field toward. Until that is finished, the field
    /// answers as it did when it was last finished.
    pub fn aim(&mut self, goals: &[Point], rules: Rules) {
        self.aim_with(goals, Filter::NONE, rules);
    }

    /// The same, for units with costs of their own or cells to avoid.
    pub fn aim_with(&mut self, goals: &[Point], filter: &Filter, rules: Rules) {
        if (&self.goals[..], &self.filter, self.rules) != (goals, filter, rules) {
            goals.clone_into(&mut self.goals);
            self.filter.copy_from(filter);
            self.rules = rules;
            self.is_aimed_anew = true;
        }
    }

    /// Forgets all that it has filled, but keeps its goals and its memory. Until it is next finished,
    /// it answers for the places that it has settled.
    pub fn clear(&mut self) {
        if self.filling.is_some_and(|filling| filling.is_finished) {
            self.fields.swap(0, 1);
        }
        for field in &mut self.fields {
            field.layout = Layout::default();
        }
        self.filling = None;
        self.restarts = 0;
    }

    /// Settles at most `steps` more places, nearest the goals first, and says whether the field is
    /// finished for the latest goals.
    ///
    /// New goals, or an edit among the places that it has settled, make it start over. It does that
    /// at most twice, and then finishes what it has begun, so it is renewed however often things
    /// change. Only a change of the map's costs, portals or kinds of ground cannot wait: after two
    /// restarts, that has the field filled within one call.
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
        self.goals.iter().try_for_each(|&goal| grid.check_inside(End::Goal, goal))?;
        self.filter.check(grid)?;
        loop {
            let mut filling = match self.filling {
                Some(filling) if !filling.is_finished => {
                    self.follow_changes(grid, filling, &mut steps)
                }
                Some(Filling { revision, has_missed_edits: false, .. })
                    if revision == grid.revision() && !self.is_aimed_anew =>
                {
                    return Ok(true);
                }
                _ => self.begin(grid),
            };
            let table = &self.sweep.movement.layer(grid).table;
            filling.is_finished =
                self.sweep.advance(grid, table, &mut self.fields[1].nodes, &mut steps);
            self.filling = Some(filling);
            if !filling.is_finished {
                return Ok(false);
            }
            self.fields.swap(0, 1);
            self.restarts = 0;
            if !self.is_aimed_anew {
                return Ok(true);
            }
        }
    }

    fn begin(&mut self, grid: &Grid) -> Filling {
        let field = &mut self.fields[1];
        self.sweep.gather_to(grid, &self.goals, &self.filter, self.rules, &mut field.nodes);
        field.layout = Layout::new(grid.bounds());
        field.one = self.sweep.one();
        self.is_aimed_anew = false;
        Filling {
            revision: grid.revision(),
            rules: self.rules,
            is_finished: false,
            has_missed_edits: false,
        }
    }

    fn follow_changes(&mut self, grid: &Grid, mut filling: Filling, steps: &mut u64) -> Filling {
        let mut can_go_on = true;
        if filling.revision != grid.revision() {
            let mut edits =
                grid.edits_since(filling.revision).filter(|_| self.sweep.holds_on(grid));
            // A goal that was a wall has not been reached, though it should have been first.
            let is_felt = |cell| {
                let places = filling.rules.places_covering(cell);
                self.goals.iter().any(|&goal| places.contains(goal))
                    || is_in_the_way(grid, places, &self.fields[1].nodes)
            };
            can_go_on = edits.is_some();
            filling.has_missed_edits |= edits.as_mut().is_none_or(|edits| edits.any(is_felt));
            filling.revision = grid.revision();
        }
        let is_outdated = filling.has_missed_edits || self.is_aimed_anew;
        if is_outdated && (self.restarts < MOST_RESTARTS || *steps > grid.cells().len() as u64) {
            self.restarts = self.restarts.saturating_add(1);
        } else if can_go_on {
            return filling;
        } else {
            *steps = u64::MAX;
        }
        self.begin(grid)
    }

    /// Whether it has been advanced on `grid` since that was last edited.
    pub fn has_seen(&self, grid: &Grid) -> bool {
        self.filling.is_some_and(|filling| filling.revision == grid.revision())
    }

    /// The goals that the field leads to.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// The last one that was finished, or else the one being filled.
    fn field(&self) -> &Field {
        &self.fields[usize::from(self.fields[0].layout.bounds().width() == 0)]
    }

    /// The least cost from `point` to a goal, if it has one.
    pub fn cost(&self, point: impl Into<Point>) -> Option<f64> {
        let field = self.field();
        Some(field.nodes.cost(field.settled(point.into())?)? as f64 / field.one)
    }

    /// The place to step to from `point`; none at a goal, or where there is no cost.
    pub fn next(&self, point: impl Into<Point>) -> Option<Point> {
        self.path(point).nth(1)
    }

    /// A shortest path from `point` to a goal, both included; empty where there is no cost.
    pub fn path(&self, point: impl Into<Point>) -> impl Iterator<Item = Point> {
        let field = self.field();
        let route =
            field.settled(point.into()).into_iter().flat_map(|node| field.nodes.route_back(node));
        route.map(|node| field.layout.point(node))
    }
}

impl Field {
    #[inline]
    fn settled(&self, point: Point) -> Option<NodeId> {
        let node = self.layout.bounds().contains(point).then(|| self.layout.node(point))?;
        (self.nodes.cost(node).is_some() && self.nodes.is_closed(node)).then_some(node)
    }
}
