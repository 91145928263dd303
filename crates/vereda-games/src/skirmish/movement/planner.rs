//! Runs every search of a game, one after another, on a budget of steps that they share.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{DVec2, dvec2};
use vereda::{Algorithm, End, FlowField, Grid, Options, Point, Rules, Searcher, Status};

use super::battalion::Guide;
use super::places::{Places, files, sort_into_ranks};
use super::track::Track;
use super::travel::Way;
use crate::skirmish::{Event, Formation, Game, Id, Side, cell_at, centre};

/// The steps of one tick. A flow field's step is far cheaper than the others'.
const SEARCH_BUDGET: u64 = 3000;
const FLOW_BUDGET: u64 = 16_000;
/// A search is advanced, and charged for, this many steps at a time.
const PORTION: u64 = 30;
/// What `auto` may pick. Leaving the other algorithms out keeps the app's download small.
const AUTO: u64 = Algorithm::set(&[Algorithm::AStar, Algorithm::Jps, Algorithm::Hpa]);
/// Past this distance a flow field or more searches would keep the units waiting for seconds.
const FAR: f64 = 1000.0;
/// How many times the shortest route's cost a roomy one may have.
const ROOM_IS_WORTH: f64 = 1.35;

#[derive(Clone, Copy, Debug)]
enum Request {
    /// For the battalion with this number, as a unit of this size.
    Route(u32, u8),
    /// For one unit that cannot see its way.
    Detour(Id),
}

/// The request under way.
#[derive(Clone, Copy, Debug)]
struct Running {
    request: Request,
    ends: [Point; 2],
    rules: Rules,
    /// That of the grid when the search last began. By the game's rules, any edit starts it over.
    revision: u64,
}

#[derive(Debug, Default)]
pub(in crate::skirmish) struct Planner {
    waiting: VecDeque<Request>,
    running: Option<Running>,
    searcher: Searcher,
}

/// The searcher's memory is as large as the map, and matters only while it runs.
impl Clone for Planner {
    fn clone(&self) -> Self {
        let searcher = self.running.map_or_default(|_| self.searcher.clone());
        Self { waiting: self.waiting.clone(), running: self.running, searcher }
    }
}

impl Planner {
    /// Ahead of the detours, so that an order is obeyed at once.
    pub(super) fn ask_for_route(&mut self, battalion: u32) {
        let routes = self.waiting.partition_point(|request| matches!(request, Request::Route(..)));
        self.waiting.insert(routes, Request::Route(battalion, 1));
    }

    pub(super) fn ask_for_detour(&mut self, unit: Id) {
        self.waiting.push_back(Request::Detour(unit));
    }
}

/// Spends one tick on a field, and says whether that is the end of it. By the game's rules any edit
/// starts it over, and a wall on one of its places leaves it empty.
fn fill(field: &mut FlowField, grid: &Grid) -> bool {
    if !field.has_seen(grid) {
        field.clear();
        if field
            .goals()
            .iter()
            .any(|&goal| grid.check_end(End::Goal, goal, Rules::default()).is_err())
        {
            return true;
        }
    }
    field.advance(grid, FLOW_BUDGET).unwrap_or(true)
}

impl Game {
    pub(in crate::skirmish) fn plan(&mut self) {
        for _ in 0..SEARCH_BUDGET / PORTION {
            let Some(running) = self.planner.running.take().or_else(|| self.begin_search()) else {
                break;
            };
            let Running { request, ends: [start, goal], rules, revision } = running;
            let (searcher, grid) = (&mut self.planner.searcher, self.field.grid());
            if revision != grid.revision() {
                searcher.start_over();
            }
            let stands = grid.check_end(End::Start, start, rules);
            match stands.and_then(|()| searcher.advance_among::<AUTO>(grid, PORTION)) {
                Ok(outcome) if outcome.status == Status::Searching => {
                    self.planner.running = Some(Running { revision: grid.revision(), ..running });
                }
                Ok(outcome) => {
                    let path = outcome.path.clone();
                    match request {
                        Request::Route(number, size) => self.weigh_route(number, size, path),
                        Request::Detour(id) => self.take_detour(id, goal, path),
                    }
                }
                // A wall now stands where the search began.
                Err(_) => self.planner.waiting.push_front(request),
            }
        }
        let unfilled =
            self.battalions.values_mut().find_map(|battalion| match &mut battalion.guide {
                Guide::Flow(field, is_filled @ false) => Some((field, is_filled)),
                _ => None,
            });
        if let Some((field, is_filled)) = unfilled {
            *is_filled = fill(Arc::make_mut(field), self.field.grid());
        }
    }

    /// Starts the first request that still matters.
    fn begin_search(&mut self) -> Option<Running> {
        loop {
            let request = self.planner.waiting.pop_front()?;
            let (mut options, grid) =
                (Options { nearest: true, ..Options::new(Algorithm::Auto) }, self.field.grid());
            let ends = match request {
                Request::Route(number, size) => self.middle_member(number).map(|id| {
                    (options.smooth, options.rules.size) = (true, size);
                    let ends = [cell_at(self.units[id].at), self.battalions[&number].goal];
                    let place = |end| {
                        grid.nearest_place(shifted(end, -i32::from(size / 2)), options.rules)
                            .unwrap_or(end)
                    };
                    if size == 1 { ends } else { ends.map(place) }
                }),
                Request::Detour(id) => {
                    self.units[id].trip.wanted.map(|goal| [cell_at(self.units[id].at), goal])
                }
            };
            let Some([start, goal]) = ends else { continue };
            let (rules, stands) = (options.rules, grid.check_end(End::Start, start, options.rules));
            if stands
                .and_then(|()| self.planner.searcher.start(grid, start, goal, &options))
                .is_ok()
            {
                return Some(Running {
                    request,
                    ends: [start, goal],
                    rules,
                    revision: grid.revision(),
                });
            } else if let Request::Route(number, size @ 2..) = request {
                self.weigh_route(number, size, Vec::new());
            }
        }
    }

    /// The shortest route brushes every corner and threads every gap, which suits one unit. A wide
    /// battalion takes the route of a large unit instead, the largest that is not much longer.
    fn weigh_route(&mut self, number: u32, size: u8, path: Vec<Point>) {
        let (members, grid) = (self.present_members(number), self.field.grid());
        let (Some(battalion), Some(&first)) = (self.battalions.get_mut(&number), members.first())
        else {
            return;
        };
        let Guide::Awaited(shortest) = &mut battalion.guide else { return };
        let next_size = if size == 1 {
            (battalion.goal, *shortest) = (path.last().copied().unwrap_or(battalion.goal), path);
            let is_far = shortest.first().is_some_and(|start| start.distance(battalion.goal) > FAR);
            battalion.is_crowd &= !is_far;
            let has_ranks =
                self.units[first].formation == Formation::Block && !battalion.is_crowd && !is_far;
            if has_ranks && shortest.len() > 2 {
                (files(members.len()) / 2).min(8) as u8
            } else {
                0
            }
        } else {
            let middles = path.iter().map(|&corner| shifted(corner, (size / 2).into()));
            let mut wide: Vec<_> = shortest
                .first()
                .copied()
                .into_iter()
                .chain(middles)
                .chain([battalion.goal])
                .collect();
            wide.dedup();
            let [cost, least] =
                [&wide, shortest].map(|route| grid.path_cost(route, Rules::default()));
            match (cost, least) {
                (Some(cost), Some(least)) if cost <= least * ROOM_IS_WORTH => {
                    return self.take_route(number, wide);
                }
                // A wall has gone up meanwhile.
                (_, None) => return self.planner.waiting.push_front(Request::Route(number, 1)),
                _ => size * 2 / 3,
            }
        };
        if next_size >= 2 {
            self.planner.waiting.push_front(Request::Route(number, next_size));
        } else {
            let route = std::mem::take(shortest);
            self.take_route(number, route);
        }
    }

    /// Those who have not died or had another order since the battalion was formed.
    fn present_members(&self, number: u32) -> Vec<Id> {
        let members =
            self.battalions.get(&number).into_iter().flat_map(|battalion| &battalion.members);
        members
            .copied()
            .filter(|&id| self.units[id].is_alive() && self.units[id].trip.battalion == number)
            .collect()
    }

    fn middle_member(&self, number: u32) -> Option<Id> {
        let members = self.present_members(number);
        let middle =
            members.iter().map(|&id| self.units[id].at).sum::<DVec2>() / members.len() as f64;
        let distance = |id: Id| self.units[id].at.distance_squared(middle);
        members.into_iter().min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// Gives each member a slot in the formation and a place at its end, in the order they stand in.
    fn take_route(&mut self, number: u32, route: Vec<Point>) {
        let mut members = self.present_members(number);
        let (Some(&goal), Some(&first)) = (route.last(), members.first()) else { return };
        let (side, is_file) =
            (self.units[first].side, self.units[first].formation == Formation::File);
        let is_crowd = self.battalions[&number].is_crowd;
        let block = files(members.len());
        let abreast = if is_file { 1 } else { block };
        let track =
            Track::new(&self.field, route, if is_crowd { 0.0 } else { (abreast - 1) as f64 / 2.0 });
        let last = track.stations.len() - 1;
        let chord = |from: usize, to: usize| {
            (track.station(to).at - track.station(from).at).normalize_or(DVec2::X)
        };
        let (setting_out, arriving) = (chord(0, block), chord(last.saturating_sub(block), last));
        // Cells make straight ranks only along an axis.
        let square = if arriving.x.abs() >= arriving.y.abs() { DVec2::X } else { DVec2::Y };
        let mut places = Places::for_movers(&self.field, &self.units, &members).claim_block(
            goal,
            members.len(),
            square,
        );
        places.resize(members.len(), goal);
        sort_into_ranks(&mut places, abreast, arriving, |&place| centre(place));
        sort_into_ranks(&mut members, abreast, setting_out, |&id| self.units[id].at);
        for (index, (&id, &place)) in members.iter().zip(&places).enumerate() {
            let (unit, rank) = (&mut self.units[id], index / abreast);
            let in_rank = abreast.min(members.len() - rank * abreast);
            let slot = dvec2((index % abreast) as f64 - (in_rank - 1) as f64 / 2.0, rank as f64);
            let way = if is_crowd { Way::Flow } else { Way::Lane(0) };
            (unit.trip.place, unit.trip.slot, unit.trip.way) = (place, slot, way);
        }
        let Some(battalion) = self.battalions.get_mut(&number) else { return };
        battalion.guide = if is_crowd {
            let mut field = FlowField::default();
            field.aim(&places, Rules::default());
            Guide::Flow(field.into(), false)
        } else {
            Guide::Track(track.into())
        };
        let asked = battalion.asked;
        if asked != goal && side == Side::Player && !self.is_autopilot {
            self.tell(Event::Redirected { asked, goal });
        }
    }

    /// A unit that has been walled off from its battalion or its place rests as near as it can get.
    fn take_detour(&mut self, id: Id, goal: Point, mut path: Vec<Point>) {
        let end = path.last().copied().filter(|_| self.units[id].trip.wanted == Some(goal));
        let Some(end) = end else { return };
        // A station may lie on the very corner of a wall.
        if end.steps_to(goal) > u32::from(self.units[id].trip.way != Way::Straight) {
            let trip = &self.units[id].trip;
            let place = if trip.way == Way::Straight {
                Places::for_movers(&self.field, &self.units, &[id]).claim(end)
            } else {
                trip.place
            };
            (self.units[id].trip.place, self.units[id].trip.way) = (place, Way::Straight);
        }
        path.reverse();
        (self.units[id].trip.detour, self.units[id].trip.wanted) = (path, None);
    }
}

fn shifted(cell: Point, by: i32) -> Point {
    Point::new(cell.x + by, cell.y + by)
}
