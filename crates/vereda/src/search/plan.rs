//! From what was asked on a grid to what will run: the algorithm, its ends and how the unit moves.

use super::Query;
use super::goals::{Goals, places_around};
use super::ruled::RuledCells;
use crate::cost::STRAIGHT;
use crate::index::{Layer, MoveTable};
use crate::movement::Movement;
use crate::space::grid::nearest_places;
use crate::{Algorithm, End, Error, Filter, Grid, Options, Point, Rule};

/// How far from a goal that is out of reach a place is looked for, before a search of all that can
/// be reached is left to find it.
const LOOK_AROUND: i32 = 63;

/// A query as the caller gave it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Asked {
    pub(crate) start: Point,
    pub(crate) goals: Vec<Point>,
    pub(crate) filter: Filter,
    pub(crate) options: Options,
}

impl Asked {
    /// Checks that every cell that it names is in the map.
    #[inline]
    pub(super) fn check_bounds(
        grid: &Grid,
        start: Point,
        goals: &[Point],
        filter: &Filter,
    ) -> Result<(), Error> {
        grid.check_inside(End::Start, start)?;
        goals.iter().try_for_each(|&goal| grid.check_inside(End::Goal, goal))?;
        filter.check(grid)
    }
}

/// What the regions say of a query's goals, before any search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The search heads for some of them.
    #[default]
    Goals,
    /// None can be reached, so it heads for the places nearest them.
    Nearest,
    /// None can be reached.
    OutOfReach,
    /// The unit cannot even stand at the start, or at any goal.
    Nowhere,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// With the algorithm that runs, the place that it starts from and the first that it heads for.
    pub(crate) query: Query,
    pub(crate) movement: Movement,
    /// Whether any [`Rule`] is in force.
    pub(crate) is_ruled: bool,
    /// Whether it searches [`RuledCells`], as conventions do under plain rules too.
    pub(crate) is_priced: bool,
    /// The rule for which A* runs in place of the algorithm that was asked for.
    pub(crate) unmet: Option<Rule>,
    pub(crate) aim: Aim,
    pub(crate) goals: Goals,
}

impl Plan {
    /// Picks the algorithm and works out the costs.
    #[inline]
    pub(crate) fn choose(&mut self, grid: &Grid, asked: &Asked) {
        let Asked { start, ref goals, ref filter, ref options } = *asked;
        let (goal, info) = (goals.first().copied().unwrap_or(start), options.algorithm.info());
        let mut in_force = Rule::of_query(grid, filter, goals.len(), options);
        if in_force == 0 {
            let may_scale = options.algorithm.needs_grid();
            in_force = Rule::Costs.when(!self.movement.set_plain(
                grid,
                &filter.costs,
                options.rules,
                may_scale,
            ));
        }
        self.is_ruled = in_force != 0;
        self.unmet = None;
        let stand_in = if self.is_ruled {
            in_force |= Rule::Nearest.when(options.nearest);
            self.unmet = info.lacks.iter().copied().find(|rule| rule.when(true) & in_force != 0);
            self.unmet.map(|_| Algorithm::AStar)
        } else {
            (info.stand_in)(&self.movement.layer(grid).table, start, goal)
        };
        self.query = Query { start, goal, options: *options };
        match stand_in {
            Some(other) => self.query.options = options.handed_to(other),
            None if options.fewest_turns => self.query.options = options.exact(),
            None if options.has_default_conventions() => {}
            None => self.query.options = options.as_read(),
        }
        let options = &self.query.options;
        self.is_priced =
            self.is_ruled || !options.has_default_conventions() || options.searches_paths();
        if self.is_priced {
            self.movement.set_prices(grid, &filter.costs, options.rules, options.counts_moves());
        }
    }

    /// Settles the start and the goals. `layer` is that of the movement.
    #[inline]
    pub(super) fn settle_ends(&mut self, grid: &Grid, layer: &Layer, asked: &Asked) {
        let (table, nearest) = (&layer.table, asked.options.nearest);
        if nearest && !table.is_free(asked.start) {
            let free = grid.with(&asked.filter).nearest_place(asked.start, asked.options.rules);
            self.query.start = free.unwrap_or(asked.start);
        }
        let has_goal = nearest || self.is_ruled || table.is_free(self.query.goal);
        self.aim =
            if has_goal && table.is_free(self.query.start) { Aim::Goals } else { Aim::Nowhere };
        if self.is_priced {
            self.movement.avoid(table, &asked.filter.avoid, Some(self.query.start));
        }
        if self.is_ruled && self.aim == Aim::Goals {
            let mut points = std::mem::take(&mut self.goals.points);
            self.aim = self.list_goals(grid, layer, asked, &mut points);
            self.query.goal = points.first().copied().unwrap_or(self.query.goal);
            self.goals.points = points;
            let within = if self.aim == Aim::Nearest { 0 } else { asked.options.within };
            self.goals.aim(grid, &self.movement.steps(grid, table), &self.query, within);
        } else if self.is_priced {
            self.redirect(grid, table, self.query.goal);
        }
    }

    /// Gives a search under plain rules its one goal.
    pub(super) fn redirect(&mut self, grid: &Grid, table: &MoveTable, goal: Point) {
        self.query.goal = goal;
        if self.is_priced {
            self.goals.points.clear();
            self.goals.points.push(goal);
            self.goals.aim(grid, &self.movement.steps(grid, table), &self.query, 0);
        }
    }

    /// Passes over the goals that the regions rule out. They know nothing of avoided cells, exits or
    /// portals, so a goal that is listed may yet be out of reach.
    pub(super) fn list_goals(
        &self,
        grid: &Grid,
        layer: &Layer,
        asked: &Asked,
        points: &mut Vec<Point>,
    ) -> Aim {
        let (steps, options, bounds) =
            (self.movement.steps(grid, &layer.table), &asked.options, grid.bounds());
        let region = |place| layer.regions.region(&layer.table, place);
        let home = (!grid.links.has_portals()).then(|| region(self.query.start));
        let may_reach =
            |place| steps.stands(place) && home.is_none_or(|home| region(place) == home);
        let around =
            |&goal: &Point| places_around(goal, options.within, options.rules.moves, bounds);
        points.clear();
        points.extend(asked.goals.iter().filter(|goal| around(goal).any(may_reach)));
        if !points.is_empty() {
            return Aim::Goals;
        } else if options.nearest {
            nearest_places(
                bounds,
                options.rules.moves,
                &asked.goals,
                LOOK_AROUND,
                &may_reach,
                points,
            );
            if !points.is_empty() {
                return Aim::Nearest;
            }
        }
        let is_worth_a_look =
            |goal: &&Point| options.nearest || around(goal).any(|place| steps.stands(place));
        points.extend(asked.goals.iter().filter(is_worth_a_look));
        if points.is_empty() { Aim::Nowhere } else { Aim::OutOfReach }
    }

    /// What a priced plan searches. `table` is that of the movement.
    pub(crate) fn cells<'a>(
        &'a self,
        grid: &'a Grid,
        table: &'a MoveTable,
        side: End,
    ) -> RuledCells<'a> {
        RuledCells::new(self.movement.steps(grid, table), &self.goals, side == End::Goal)
    }

    /// What a cost of 1 is inside the search.
    pub(crate) fn one(&self) -> f64 {
        if self.is_priced {
            self.movement.prices().one
        } else {
            f64::from(STRAIGHT) / self.movement.unit
        }
    }
}
