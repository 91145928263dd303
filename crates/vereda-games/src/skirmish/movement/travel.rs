//! Path following and arrival: where a unit under orders wishes to go next, and how fast.

use glam::DVec2;
use vereda::{FlowField, Point};

use super::battalion::{Battalion, Guide};
use super::headway::Headway;
use super::track::Track;
use crate::skirmish::{Field, Formation, Game, Id, Order, State, TICK_RATE, Unit, cell_at, centre};

/// A formation marches at this share of its slowest member's speed, so that anyone can catch up.
const MARCHING: f64 = 0.88;
/// How much of its speed a unit gives up or adds for each cell that it is ahead of or behind its rank.
const DRESSING: f64 = 0.15;
/// A unit begins to slow down this far from its place.
const SLOWING: f64 = 1.0;
/// On the way straight to its place, a unit looks this far for walls.
const FORESIGHT: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// Its battalion has no route yet.
    Waiting,
    /// In its lane of the track, short of this station.
    Lane(usize),
    Flow,
    /// Straight to its place.
    Straight,
}

/// A unit's part in getting somewhere. Two members of a battalion can trade theirs.
#[derive(Clone, Debug)]
pub(in crate::skirmish) struct Trip {
    pub place: Point,
    /// 0 for none.
    pub(super) battalion: u32,
    /// Its lane and its rank.
    pub(super) slot: DVec2,
    pub(super) way: Way,
    /// Cells of its own to pass, last first, that come before its way.
    pub(super) detour: Vec<Point>,
    /// The goal of the detour that it has asked for.
    pub(super) wanted: Option<Point>,
    pub headway: Headway,
}

impl Trip {
    pub fn to(place: Point) -> Self {
        Self {
            place,
            battalion: 0,
            slot: DVec2::ZERO,
            way: Way::Straight,
            detour: Vec::new(),
            wanted: None,
            headway: Headway::default(),
        }
    }

    /// Where the front rank would be, if this unit were exactly in its own.
    pub(super) fn front(&self, track: &Track, at: DVec2) -> Option<f64> {
        let Way::Lane(index) = self.way else { return None };
        let station = track.station(index);
        Some(index as f64 + (at - station.at).dot(station.forward) + self.slot.y)
    }
}

/// What a unit does next.
enum Step {
    /// Heads for a point at this speed.
    Toward(DVec2, f64),
    /// Needs a detour to this cell.
    Lost(Point),
    Wait,
}

impl Game {
    /// The state and the wished-for velocity of a unit that nothing distracts from its order.
    pub(in crate::skirmish) fn travel(&mut self, id: Id) -> (State, DVec2) {
        let (unit, field) = (&mut self.units[id], &self.field);
        let at_rest = if unit.order == Order::Hold { State::Holding } else { State::Idle };
        let distance = unit.at.distance(centre(unit.place()));
        let was_resting = matches!(unit.state, State::Idle | State::Holding);
        if unit.trip.way == Way::Straight && distance == 0.0 {
            unit.trip.detour.clear();
            return (at_rest, DVec2::ZERO);
        }
        let battalion = self.battalions.get(&unit.trip.battalion);
        let speed = self.roster.kinds()[unit.kind].speed / f64::from(TICK_RATE);
        let keeps_right =
            battalion.is_some_and(|battalion| self.tick < battalion.keeps_right_until);
        let step = follow_detour(unit, field, speed).or_else(|| match (unit.trip.way, battalion) {
            (Way::Waiting, _) => Some(Step::Wait),
            (Way::Lane(index), Some(battalion @ Battalion { guide: Guide::Track(track), .. })) => {
                follow_lane(unit, field, battalion, track, index, keeps_right)
            }
            (Way::Flow, Some(Battalion { guide: Guide::Flow(flow, is_filled), pace, .. })) => {
                follow_flow(unit, field, flow, *is_filled, *pace)
            }
            _ => None,
        });
        let step = step.unwrap_or_else(|| {
            go_straight(unit, field, battalion.map_or(speed, |battalion| battalion.pace))
        });
        // One that was only jostled is still at rest.
        let state = if was_resting && distance < SLOWING && unit.trip.way == Way::Straight {
            at_rest
        } else {
            State::Moving
        };
        match step {
            Step::Toward(point, pace) => {
                // Slow ground already holds it back, so there it strives the harder.
                let effort = pace * f64::from(field.cost(cell_at(unit.at)));
                return (state, (point - unit.at).normalize_or_zero() * effort.min(speed));
            }
            Step::Lost(goal) if unit.trip.wanted.is_none() => {
                unit.trip.wanted = Some(goal);
                self.planner.ask_for_detour(id);
            }
            _ => {}
        }
        (state, DVec2::ZERO)
    }
}

fn follow_detour(unit: &mut Unit, field: &Field, speed: f64) -> Option<Step> {
    let (detour, at) = (&mut unit.trip.detour, unit.at);
    let is_in_sight = |cell: Point| field.is_clear(at, centre(cell));
    while let [.., next, _] = detour[..]
        && at.distance(centre(next)) < FORESIGHT
        && is_in_sight(next)
    {
        detour.pop();
    }
    let &next = detour.last()?;
    // The last leg is one that the unit's way can take over; a leg out of sight needs a new search.
    if !is_in_sight(next)
        || (detour.len() == 1
            && (unit.trip.way == Way::Straight || at.distance(centre(next)) < 2.0))
    {
        detour.clear();
        return None;
    }
    Some(Step::Toward(centre(next), speed))
}

/// None once it is near enough to go straight to its place.
fn follow_lane(
    unit: &mut Unit,
    field: &Field,
    battalion: &Battalion,
    track: &Track,
    mut index: usize,
    keeps_right: bool,
) -> Option<Step> {
    let (at, slot) = (unit.at, unit.trip.slot);
    let lane = |index| track.lane(index, slot.x, keeps_right);
    let has_passed = |index| {
        (at - track.station(index).at).dot(track.station(index).forward) > -0.3
            || at.distance(lane(index + 2)) < 0.7
    };
    let leaves_at = track.stations.len() as f64
        - unit.place().distance(battalion.goal).max(track.half_width)
        - 2.0;
    while (index as f64) < leaves_at && has_passed(index) {
        index += 1;
    }
    if index as f64 >= leaves_at {
        return None;
    }
    unit.trip.way = Way::Lane(index);
    // One that is on the side of the oncoming traffic gets back before it goes on.
    let is_astray =
        keeps_right && (lane(index) - at).dot(track.station(index).forward.perp()) > 0.7;
    let mut aims = (0..if is_astray { 1 } else { 3 })
        .rev()
        .map(|ahead| lane(index + ahead))
        .chain([track.station(index).at]);
    let Some(aim) =
        aims.find(|&aim| field.is_clear(at, aim)).filter(|_| !unit.trip.headway.gives_up())
    else {
        unit.trip.way = Way::Lane(index + usize::from(unit.trip.wanted.is_none()) * 2);
        return Some(Step::Lost(cell_at(track.station(index + 2).at)));
    };
    let behind = battalion.front - unit.trip.front(track, at)?;
    let slowest =
        if unit.formation == Formation::File { 0.0 } else { track.least_pace(index) / MARCHING };
    Some(Step::Toward(aim, battalion.pace * MARCHING * (1.0 + DRESSING * behind).max(slowest)))
}

/// None among the places, or where the field does not reach.
fn follow_flow(
    unit: &Unit,
    field: &Field,
    flow: &FlowField,
    is_filled: bool,
    pace: f64,
) -> Option<Step> {
    let mut path = flow.path(cell_at(unit.at)).map(centre);
    if path.next().is_none() {
        return (!is_filled).then_some(Step::Wait);
    }
    let next = path.next()?;
    // Keeping its offset within the cell stops a crowd from closing up into lines.
    let further = path.nth(1).map(|aim| aim + (unit.at - centre(cell_at(unit.at))) * 0.8);
    Some(Step::Toward(
        further
            .filter(|&aim| !unit.trip.headway.is_stuck() && field.is_clear(unit.at, aim))
            .unwrap_or(next),
        pace,
    ))
}

fn go_straight(unit: &mut Unit, field: &Field, pace: f64) -> Step {
    let place = centre(unit.place());
    unit.trip.way = Way::Straight;
    if field.is_clear(unit.at, unit.at.move_towards(place, FORESIGHT)) {
        Step::Toward(place, pace * (unit.at.distance(place) / SLOWING).clamp(0.35, 1.0))
    } else {
        Step::Lost(unit.place())
    }
}
