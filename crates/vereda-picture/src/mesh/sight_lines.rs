//! Waypoints: the corners, and the sight lines between them.

use vereda::trace::Shape;

use super::{MeshPicture, Painter, Reached};
use crate::{Pen, Stroke};

impl Painter<'_> {
    pub(super) fn sight_lines(&self, pen: &mut dyn Pen) {
        let (palette, trace) = (self.palette, self.trace);
        let place = |node| MeshPicture::place(trace, node);
        for reached in &self.reached {
            let parent =
                trace.entry(reached.node, self.step).and_then(|entry| place(entry.parent?));
            if let Some(ends) = parent.zip(place(reached.node)) {
                self.view.add_line(pen, &<[_; 2]>::from(ends));
            }
        }
        pen.stroke(Stroke::solid(palette.late.faded(0.8), 1.2));
        let from = self.current.and_then(|current| place(current.point));
        if let Some(from) = from {
            let all = || trace.looks_on_mesh(self.step).iter().map(|look| look.point).collect();
            for seen in self.looked.clone().unwrap_or_else(all).into_iter().filter_map(place) {
                self.view.add_line(pen, &[from, seen]);
            }
            pen.stroke(Stroke::solid(palette.structure, 1.6));
        }
        let corner = |reached: &Reached| {
            if let Shape::Corner(place) = reached.shape { Some(place) } else { None }
        };
        let expanded = self.reached.iter().filter(|reached| reached.expanded.is_some());
        self.dots(pen, self.mesh.corners(), 2.6, palette.paper);
        self.dots(pen, expanded.filter_map(corner), 4.2, palette.late);
        self.dots(pen, self.waiting().filter_map(corner), 4.8, palette.frontier);
        if let Some((current, from)) = self.current.zip(from) {
            self.route_so_far(pen, &current);
            self.focus(pen, from);
        }
    }
}
