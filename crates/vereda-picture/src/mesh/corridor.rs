//! The funnel: A*'s polygons, then its corridor with the funnel narrowing along it.

use vereda::Vec2;
use vereda::trace::{Pull, Shape, Work};

use super::{Painter, Reached};
use crate::{Pen, Stroke};

const SHADES: u32 = 8;

fn polygon_of(reached: &Reached) -> Option<usize> {
    if let Shape::Polygon(index) = reached.shape { Some(index) } else { None }
}

impl Painter<'_> {
    pub(super) fn corridor(&self, pen: &mut dyn Pen) {
        let (palette, trace) = (self.palette, self.trace);
        let pull =
            if let Some(Work::Pull(pull)) = trace.work(self.step) { Some(pull) } else { None };
        let expansions = trace.expanded(self.step) as u32;
        let last = trace.expansion(expansions);
        if let Some(last) = last.as_ref().filter(|_| pull.is_some()) {
            self.fill_polygons(
                pen,
                self.reached.iter().filter(|one| one.expanded.is_some()).filter_map(polygon_of),
                palette.early.faded(0.6),
            );
            let index = |node| {
                if let Some(Shape::Polygon(index)) = trace.shape(node) { Some(index) } else { None }
            };
            self.fill_polygons(
                pen,
                trace.route_back(last).filter_map(index),
                palette.early.mix(palette.late, 0.55),
            );
        } else {
            for shade in 0..SHADES {
                let has_shade = |reached: &&Reached| {
                    reached.expanded.is_some_and(|step| (step - 1) * SHADES / expansions == shade)
                };
                let colour = palette.early.mix(palette.late, f64::from(shade) / f64::from(SHADES));
                self.fill_polygons(
                    pen,
                    self.reached.iter().filter(has_shade).filter_map(polygon_of),
                    colour,
                );
            }
            self.fill_polygons(
                pen,
                self.waiting().filter_map(polygon_of),
                palette.frontier.faded(0.8),
            );
        }
        self.edges(pen);
        if let Some(last) = last.filter(|_| pull.is_some() || !self.is_over) {
            let mut route = trace.route_on_mesh(&last);
            self.dots(pen, route.iter().copied(), 2.5, palette.ink);
            route.extend(pull.and(trace.ends_on_mesh()).map(|[_, goal]| goal));
            self.view.add_line(pen, &route);
            pen.stroke(Stroke::dashed(
                palette.ink.faded(if pull.is_some() { 0.5 } else { 1.0 }),
                1.5,
            ));
        }
        match (pull, self.current.and_then(|entry| trace.shape(entry.point))) {
            (Some(pull), _) if !self.is_over => self.funnel(pen, pull),
            (None, Some(Shape::Polygon(index))) => {
                pen.polygon(&self.view.outline(self.mesh.polygon(index)));
                pen.stroke(Stroke::solid(palette.ink, 2.5));
                self.numbers(pen, self.waiting().map(|reached| reached.node), palette.paper);
            }
            _ => {}
        }
    }

    fn funnel(&self, pen: &mut dyn Pen, &Pull { apex, sides, edge, turn }: &Pull) {
        let accent = self.palette.accent;
        // The sides run on as far as the edge, within the map, to show whether that lies between them.
        let reach = edge.into_iter().chain(sides).map(|end| apex.distance(end)).fold(0.0, f64::max);
        let [low, high] = self.mesh.bounds();
        let far = |side: Vec2| {
            let along = side - apex;
            let room = |at: f64, along: f64, [low, high]: [f64; 2]| {
                ((if along > 0.0 { high } else { low } - at) / along).abs()
            };
            let inside =
                room(apex.x, along.x, [low.x, high.x]).min(room(apex.y, along.y, [low.y, high.y]));
            if side == apex { apex } else { apex + along * inside.min(reach / apex.distance(side)) }
        };
        let [one, other] = sides.map(far);
        pen.polygon(&self.view.outline(&[apex, one, other]));
        pen.fill(accent.faded(0.3));
        self.view.add_line(pen, &[one, apex, other]);
        pen.stroke(Stroke::solid(accent, 1.8));
        self.view.add_line(pen, &edge);
        pen.stroke(Stroke::solid(self.palette.ink, 4.0));
        self.dots(pen, sides.into_iter(), 4.0, accent);
        self.path(pen, &self.trace.pulled(self.step));
        self.focus(pen, turn.unwrap_or(apex));
    }
}
