//! A grid's estimates under any rules: the least distance to a few boxes, each with a cost to add.
//!
//! A box stands for one goal or for several, or for the entrances of some portals. The distance to
//! a box never falls faster than a step costs, so the estimates are consistent.

use std::ops::Range;

use crate::cost::Cost;
use crate::index::DIRECTIONS;
use crate::movement::Steps;
use crate::space::grid::Plane;
use crate::{Heuristic, Moves, Point, Portal, Rect};

/// The most boxes for the goals, and again for the portals. Up to that, each has a box of its own.
const MOST_BOXES: usize = 8;

/// Higher estimates are cut to this, so that they fit a queue's keys.
const HIGHEST: i64 = (1 << 31) - 1;

/// In the [plane](Moves::plane), with its edges inside it.
#[derive(Clone, Copy, Debug, Default)]
struct Target {
    least: Point,
    most: Point,
    /// What is left to pay on reaching it. It is below 0 where the path may stop short.
    rest: i64,
    /// No node has a lower f by way of it, nor by way of any later target.
    floor: i64,
}

/// What the gaps along the two axes cost to close.
#[derive(Clone, Copy, Debug)]
enum Metric {
    /// A weighted sum of the two gaps and of the wider one.
    Steps([i64; 3]),
    /// The root of a weighted sum of squares.
    Line([f64; 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Estimates {
    plane: Plane,
    metric: Metric,
    /// With none, every estimate is 0.
    targets: Vec<Target>,
    /// The weights and the first target, if every target is one point and the metric is one of steps.
    of_points: Option<([i64; 3], Target)>,
    /// What each step adds to a point of the plane: from an even x there, and from an odd one.
    offsets: [[Point; 8]; 2],
    /// Points of the plane, each with its place in the list that it came from.
    scratch: Vec<(Point, u32)>,
}

impl Default for Estimates {
    fn default() -> Self {
        Self {
            plane: Plane::default(),
            metric: Metric::Line([0.0; 2]),
            targets: Vec::new(),
            of_points: None,
            offsets: Default::default(),
            scratch: Vec::new(),
        }
    }
}

#[inline(always)]
fn weighted(weights: &[i64; 3], along: i64, across: i64) -> i64 {
    weights[0] * along + weights[1] * across + weights[2] * along.max(across)
}

impl Metric {
    fn new(heuristic: Heuristic, moves: Moves, cheapest: [Cost; 2]) -> Self {
        let [straight, slanted] = cheapest.map(|price| price as i64);
        let symmetric = |shorter| Self::Steps([shorter, shorter, straight - shorter]);
        // The margin keeps the last bit of a square root from making an estimate inconsistent.
        let squared = |price: i64| (price as f64).powi(2) * (1.0 - 1e-9);
        match heuristic {
            Heuristic::Octile => symmetric(straight.min(slanted - straight)),
            Heuristic::Manhattan => symmetric(straight),
            Heuristic::Chebyshev | Heuristic::Zero => symmetric(0),
            Heuristic::Hex => Self::Steps([0, straight / 2, straight / 2]),
            Heuristic::Euclidean if moves.is_hex() => {
                Self::Line([squared(straight) / 4.0, squared(straight) * 0.75])
            }
            Heuristic::Euclidean => Self::Line([squared(straight).min(squared(slanted) / 2.0); 2]),
        }
    }

    #[inline(always)]
    fn to(&self, target: &Target, from: Point) -> i64 {
        let gap = |at: i32, least: i32, most: i32| i64::from((least - at).max(at - most).max(0));
        let (along, across) = (
            gap(from.x, target.least.x, target.most.x),
            gap(from.y, target.least.y, target.most.y),
        );
        match self {
            Self::Steps(weights) => weighted(weights, along, across),
            Self::Line(weights) => (weights[0] * (along * along) as f64
                + weights[1] * (across * across) as f64)
                .sqrt() as i64,
        }
    }
}

impl Estimates {
    /// Aims at the places that are at most `within` steps from a goal, by way of any `portals`.
    pub(crate) fn aim(
        &mut self,
        steps: &Steps,
        heuristic: Heuristic,
        goals: &[Point],
        within: u32,
        portals: &[Portal],
    ) {
        let moves = steps.rules.moves;
        self.targets.clear();
        if heuristic == Heuristic::Zero || goals.is_empty() {
            self.of_points = Some(Default::default());
            return;
        }
        self.of_points = None;
        self.plane = Plane::of(moves);
        self.metric = Metric::new(heuristic, moves, steps.prices.cheapest);
        self.add_boxes(goals.iter().copied());
        let within = within.min(2 * crate::MAX_SIDE as u32) as i32;
        for target in &mut self.targets {
            if moves == Moves::Eight {
                target.least = Point::new(target.least.x - within, target.least.y - within);
                target.most = Point::new(target.most.x + within, target.most.y + within);
            } else {
                target.rest = -i64::from(within) * steps.prices.cheapest[0] as i64;
            }
        }
        if !portals.is_empty() {
            self.add_portals(steps, portals);
        }
        if let Metric::Steps(weights) = self.metric
            && self.targets.iter().all(|target| target.least == target.most)
        {
            self.of_points = Some((weights, self.targets[0]));
        }
        for cell in [Point::new(0, 0), Point::new(1, 1)] {
            let from = self.plane.place(cell);
            let offsets = DIRECTIONS.map(|(across, down)| {
                let to = self.plane.place(Point::new(cell.x + across, cell.y + down));
                Point::new(to.x - from.x, to.y - from.y)
            });
            self.offsets[from.x as usize % 2] = offsets;
        }
    }

    /// Lets a search from `start` skip the goals that are further off than its f. That holds if no
    /// move lowers the estimate toward any one goal by more than it costs.
    pub(crate) fn rank_from(&mut self, start: Point) {
        for last in 0..self.targets.len() {
            let target = &mut self.targets[last];
            target.floor = self.metric.to(target, self.plane.place(start)) + target.rest;
            for index in (0..last).rev() {
                if self.targets[index].floor > self.targets[index + 1].floor {
                    self.targets.swap(index, index + 1);
                }
            }
        }
        if let (Some((_, first)), Some(&nearest)) = (&mut self.of_points, self.targets.first()) {
            *first = nearest;
        }
    }

    /// What is left to pay at a box of entrances is the least that any of its portals costs, together
    /// with the estimate where that leads.
    fn add_portals(&mut self, steps: &Steps, portals: &[Portal]) {
        let goals = self.targets.len();
        let groups = self.add_boxes(portals.iter().map(|portal| portal.from));
        // By box of entrances, and by any box: the least cost of getting there through a portal.
        let mut hops = [[HIGHEST; 2 * MOST_BOXES]; MOST_BOXES];
        for (group, hops) in groups.into_iter().zip(&mut hops) {
            for portal in self.scratch[group].iter().map(|&(_, place)| portals[place as usize]) {
                let (price, end) =
                    (steps.prices.of(portal.cost) as i64, self.plane.place(portal.to));
                for (hop, target) in hops.iter_mut().zip(&self.targets) {
                    *hop = (*hop).min(price + (self.metric.to(target, end) + target.rest).max(0));
                }
            }
        }
        let count = self.targets.len() - goals;
        let mut rests =
            hops.map(|hops| hops[..goals].iter().fold(HIGHEST, |least, &hop| least.min(hop)));
        for _ in 1..count {
            for (from, hops) in hops.iter().enumerate().take(count) {
                rests[from] = (0..count)
                    .fold(rests[from], |least, to| least.min(hops[goals + to] + rests[to]));
            }
        }
        for (target, rest) in self.targets[goals..].iter_mut().zip(rests) {
            target.rest = rest;
        }
    }

    /// Halves the widest box of `points` until there are enough. Returns each box's part of `scratch`.
    fn add_boxes(&mut self, points: impl Iterator<Item = Point>) -> [Range<usize>; MOST_BOXES] {
        let (plane, scratch) = (self.plane, &mut self.scratch);
        scratch.clear();
        scratch.extend(points.map(|point| plane.place(point)).zip(0..));
        let bounds = |points: &[(Point, u32)]| {
            points
                .iter()
                .fold(Rect::cell(points[0].0), |block, &(point, _)| block.union(Rect::cell(point)))
        };
        let (mut groups, mut blocks): ([Range<usize>; MOST_BOXES], _) =
            (Default::default(), [bounds(scratch); MOST_BOXES]);
        groups[0] = 0..scratch.len();
        let mut count = 1;
        let side = |block: Rect| block.width().max(block.height());
        while count < MOST_BOXES
            && let Some(widest) = (0..count)
                .max_by_key(|&index| side(blocks[index]))
                .filter(|&index| side(blocks[index]) > 1)
        {
            let (block, Range { start, end }) = (blocks[widest], groups[widest].clone());
            let is_low = |point: Point| {
                if block.width() >= block.height() {
                    point.x - block.left < block.width() / 2
                } else {
                    point.y - block.top < block.height() / 2
                }
            };
            let mut middle = start;
            for index in start..end {
                if is_low(scratch[index].0) {
                    scratch.swap(middle, index);
                    middle += 1;
                }
            }
            for (slot, group) in [(widest, start..middle), (count, middle..end)] {
                blocks[slot] = bounds(&scratch[group.clone()]);
                groups[slot] = group;
            }
            count += 1;
        }
        self.targets.extend(blocks[..count].iter().map(|block| Target {
            least: Point::new(block.left, block.top),
            most: Point::new(block.right - 1, block.bottom - 1),
            rest: 0,
            floor: i64::MIN,
        }));
        groups
    }

    pub(crate) fn at(&self, place: Point) -> u32 {
        let from = self.plane.place(place);
        let through = |target: &Target| self.metric.to(target, from) + target.rest;
        self.targets.iter().map(through).min().unwrap_or(0).clamp(0, HIGHEST) as u32
    }

    /// Leaves every estimate to [`Self::at`].
    pub(crate) fn forgo_shortcut(&mut self) {
        self.of_points = None;
    }

    /// Returns a function that gives the estimate one step from `place`, by the step's direction and
    /// the g at its end. That gives none where only [`Self::at`] can.
    #[inline(always)]
    pub(crate) fn around(&self, place: Point) -> impl Fn(usize, Cost) -> Option<u32> {
        let centre = self.plane.place(place);
        let offsets = &self.offsets[centre.x as usize % 2];
        #[inline(always)]
        move |direction, cost| {
            let (weights, first) = self.of_points.as_ref()?;
            let from = Point::new(centre.x + offsets[direction].x, centre.y + offsets[direction].y);
            let gap = |one: i32, other: i32| i64::from((one - other).unsigned_abs());
            let through = |Target { least, rest, .. }: &Target| {
                weighted(weights, gap(from.x, least.x), gap(from.y, least.y)) + rest
            };
            let mut least = through(first);
            let mut next = 1;
            while let Some(target) = self.targets.get(next)
                && cost as i64 + least > target.floor
            {
                least = least.min(through(target));
                next += 1;
            }
            (0..=HIGHEST).contains(&least).then_some(least as u32)
        }
    }
}
