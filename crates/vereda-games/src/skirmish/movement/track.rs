//! A route made wide: the lanes along it, which narrow where the ground does.

use glam::DVec2;
use vereda::{MAX_COST, Point};

use crate::skirmish::{Field, cell_at, centre};

/// By how much a side may close in from one station to the next.
const TAPER: f64 = 1.0;
/// The steps in which room is measured, and the room that a lane keeps from a wall.
const PROBE: f64 = 0.25;
const BERTH: f64 = 0.4;
const SLOWEST: f64 = 0.35;

/// A point of the route. Stations are a cell apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub at: DVec2,
    pub forward: DVec2,
    /// How far a lane may lie to the left, and to the right.
    room: [f64; 2],
}

impl Station {
    /// How many units fit abreast.
    fn width(&self) -> f64 {
        (self.room[0] + self.room[1]).max(0.0) + 1.0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Track {
    /// The turning points.
    pub route: Vec<Point>,
    /// At least one.
    pub stations: Vec<Station>,
    /// From the middle lane to the outermost, where there is room.
    pub half_width: f64,
    /// The least width of any station.
    neck: f64,
}

impl Track {
    pub fn new(field: &Field, route: Vec<Point>, half_width: f64) -> Self {
        let (mut points, mut along) = (Vec::new(), 0.0);
        for leg in route.windows(2) {
            let (from, to) = (centre(leg[0]), centre(leg[1]));
            while along < from.distance(to) {
                points.push(from.move_towards(to, along));
                along += 1.0;
            }
            along -= from.distance(to);
        }
        points.extend(route.last().map(|&goal| centre(goal)));
        // A wide formation wheels over a longer stretch.
        let wheel = 1 + (half_width / 2.0) as usize;
        let station = |(index, &at): (usize, &DVec2)| {
            let chord =
                points[(index + wheel).min(points.len() - 1)] - points[index.saturating_sub(wheel)];
            let forward = chord.normalize_or(DVec2::X);
            let measure = |dearest| {
                [-1.0, 1.0].map(|side| {
                    room(field, at, forward.perp() * side, half_width * 2.0 + 2.0, dearest)
                })
            };
            let (firm, any) = (measure(field.cost(cell_at(at)).max(1)), measure(MAX_COST));
            // Wading beats queueing, so slow ground makes up what the formation lacks.
            let lack = (half_width * 0.8 - firm[0] - firm[1]).max(0.0);
            let soft = [0, 1].map(|side| any[side] - firm[side]);
            let share = (lack / (soft[0] + soft[1]).max(PROBE)).min(1.0);
            let room = [0, 1].map(|side| firm[side] + soft[side] * share);
            Station { at, forward, room }
        };
        let mut stations: Vec<_> = points.iter().enumerate().map(station).collect();
        let pairs = (1..stations.len()).map(|index| (index, index - 1));
        for (index, beside) in
            pairs.clone().chain(pairs.rev().map(|(later, earlier)| (earlier, later)))
        {
            let limits = stations[beside].room.map(|room| room + TAPER);
            stations[index].room = [0, 1].map(|side| stations[index].room[side].min(limits[side]));
        }
        let neck = stations.iter().map(Station::width).fold(f64::INFINITY, f64::min);
        Self { route, stations, half_width, neck }
    }

    /// Past the end, the last.
    pub fn station(&self, index: usize) -> &Station {
        &self.stations[index.min(self.stations.len() - 1)]
    }

    /// The share of its speed that a block keeps here while it waits for stragglers. Where the track is
    /// narrowest, waiting would only hold them up; where it opens out, the ranks form again.
    pub fn least_pace(&self, index: usize) -> f64 {
        // Slowing in the very mouth of a gap would back up into it.
        let width = self.station(index).width().min(self.station(index.saturating_sub(4)).width());
        if width > self.half_width * 2.0 { SLOWEST } else { (self.neck / width).max(SLOWEST) }
    }

    /// Where a lane lies at a station. The lanes first shift to fit, and then close up.
    pub fn lane(&self, index: usize, lane: f64, keeps_right: bool) -> DVec2 {
        let Station { at, forward, room: [left, right] } = *self.station(index);
        let left =
            if keeps_right { left.min((left - right) / 2.0 - 0.45).max(-right) } else { left };
        let half = self.half_width.min((left + right).max(0.0) / 2.0);
        let middle = if left + right < 0.0 {
            (right - left) / 2.0
        } else {
            (half - left).max(0.0).min(right - half)
        };
        at + forward.perp() * (middle + lane * half / self.half_width.max(0.5))
    }
}

/// How far a lane may lie from `at` before it meets a wall, or ground that costs over `dearest`.
fn room(field: &Field, at: DVec2, way: DVec2, most: f64, dearest: u8) -> f64 {
    let is_open = |cost: u8| (1..=dearest).contains(&cost);
    let steps = (1..(most / PROBE) as u32)
        .take_while(|&step| is_open(field.cost(cell_at(at + way * PROBE * f64::from(step)))));
    steps.count() as f64 * PROBE - BERTH
}
