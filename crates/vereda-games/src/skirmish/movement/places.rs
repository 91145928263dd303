//! Gives each unit a cell of its own to rest on, so that resting units can never overlap.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use glam::{DVec2, dvec2};
use vereda::Point;

use crate::skirmish::sorting::sort_by_number;
use crate::skirmish::{Field, Game, Id, Order, Unit, cell_at, centre};

use super::travel::{Trip, Way};

/// How many abreast a block of `count` stands.
pub(super) fn files(count: usize) -> usize {
    (count as f64).sqrt().ceil().max(1.0) as usize
}

/// A position as seen by a group that faces `forward`: to the right, and behind.
pub(super) fn in_ranks(offset: DVec2, forward: DVec2) -> DVec2 {
    dvec2(offset.dot(forward.perp()), -offset.dot(forward))
}

/// Sorts into ranks of `files` from the front, each from the left.
pub(super) fn sort_into_ranks<T: Copy>(
    items: &mut [T],
    files: usize,
    forward: DVec2,
    at: impl Fn(&T) -> DVec2,
) {
    let sort = |items: &mut [T], axis: usize| {
        sort_by_number(items, |item| in_ranks(at(item), forward)[axis]);
    };
    sort(items, 1);
    items.chunks_mut(files).for_each(|rank| sort(rank, 0));
}

pub(in crate::skirmish) struct Places<'a> {
    field: &'a Field,
    is_taken: Vec<bool>,
}

impl<'a> Places<'a> {
    pub fn new(field: &'a Field, taken: impl IntoIterator<Item = Point>) -> Self {
        let mut is_taken = vec![false; field.grid().cells().len()];
        taken.into_iter().for_each(|cell| is_taken[field.offset(cell)] = true);
        Self { field, is_taken }
    }

    /// With the place of every living unit taken, but for those of `movers`, which are in order, and
    /// of those who are about to be given another.
    pub(super) fn for_movers(field: &'a Field, units: &[Unit], movers: &[Id]) -> Self {
        let stay = units.iter().enumerate().filter(|(id, unit)| {
            unit.is_alive() && unit.trip.way != Way::Waiting && movers.binary_search(id).is_err()
        });
        Self::new(field, stay.map(|(_, unit)| unit.place()))
    }

    /// Up to `count` cells that can be reached from `middle`, as near a square round it as may be.
    pub fn claim_block(&mut self, middle: Point, count: usize, forward: DVec2) -> Vec<Point> {
        // An even number of files has its middle between two cells.
        let origin = centre(middle) + if files(count).is_multiple_of(2) { 0.45 } else { 0.0 };
        let (mut cells, mut seen) = (Vec::with_capacity(count), BTreeSet::from([middle]));
        let mut open = BinaryHeap::from([Reverse((0, 0, middle))]);
        while cells.len() < count
            && let Some(Reverse((_, steps, cell))) = open.pop()
        {
            if !std::mem::replace(&mut self.is_taken[self.field.offset(cell)], true) {
                cells.push(cell);
            }
            for next in
                [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| Point::new(cell.x + x, cell.y + y))
            {
                if !self.field.is_wall(next) && seen.insert(next) {
                    let offset = in_ranks(centre(next) - origin, forward).abs();
                    // A cell behind a wall is as far as the walk to it.
                    let distance = offset.max_element().max(f64::from(steps) / 2.2)
                        + offset.min_element() / 100.0;
                    open.push(Reverse(((distance * 1000.0) as u64, steps + 1, next)));
                }
            }
        }
        cells
    }

    /// The free place nearest a cell. Where a pen holds more units than cells, that cell itself.
    pub(super) fn claim(&mut self, cell: Point) -> Point {
        self.claim_block(cell, 1, DVec2::X).pop().unwrap_or(cell)
    }
}

impl Game {
    /// Has these units, which are in order, leave their battalions and come to rest where they are.
    pub(in crate::skirmish) fn settle(&mut self, movers: &[Id]) {
        if movers.is_empty() {
            return;
        }
        let mut places = Places::for_movers(&self.field, &self.units, movers);
        // Those nearest the middle of their cells choose first.
        let mut movers = movers.to_vec();
        sort_by_number(&mut movers, |&id| {
            (self.units[id].at.distance(centre(cell_at(self.units[id].at))) * 100.0).floor()
        });
        for id in movers {
            let unit = &mut self.units[id];
            unit.trip = Trip::to(places.claim(cell_at(unit.at)));
            unit.target = unit.target.filter(|_| unit.order != Order::Stop);
        }
    }
}
