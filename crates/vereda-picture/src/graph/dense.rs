//! A dense graph as one image, since a canvas cannot stroke tens of thousands of lines in a frame.

use glam::DVec2;

use super::bitmap::{Bitmap, LONGEST};
use super::geometry::Bounds;
use super::moment::{Role, State};
use super::picture::Painter;
use crate::Pen;

/// How much work a picture may take.
struct Budget {
    /// If it would have more, or more ink, the image has one pixel to a unit whatever the density.
    pixels: f64,
    /// Past this many pixels of lines of one role, only some are drawn. So many are a tangle anyway.
    ink: f64,
}

const FOR_A_FRAME: Budget = Budget { pixels: 1.2e6, ink: 3e5 };
const FOR_A_FILE: Budget = Budget { pixels: 16e6, ink: 6e6 };
/// The length of the lines is judged from this many edges.
const SAMPLE: usize = 1000;
const LARGEST_DISC: f64 = 7.0;

impl Painter<'_> {
    /// Draws the plain edges, the parent edges and perhaps the nodes.
    pub(super) fn bitmap(&self, pen: &mut dyn Pen, has_nodes: bool) {
        let drawing = self.picture.drawing;
        let used = Bounds::of(self.graph.nodes().map(|node| drawing.place(node)));
        let used = Bounds::of([used.least, used.most].map(|corner| self.view.to_screen(corner)))
            .grown(self.radius + 4.0);
        let area = Bounds {
            least: used.least.max(DVec2::ZERO).floor(),
            most: used.most.min(self.view.size).min(DVec2::splat(LONGEST)).ceil(),
        };
        if area.size().min_element() <= 4.0 {
            return;
        }
        let budget = if pen.is_real_time() { &FOR_A_FRAME } else { &FOR_A_FILE };
        let roles = [Role::Plain, Role::Parent].map(|role| (role, self.ink(role, area)));
        let is_light = (1.0..=3.0).contains(&pen.density())
            && area.size().element_product() * pen.density() * pen.density() <= budget.pixels
            && roles.iter().all(|(_, ink)| ink * pen.density() <= budget.ink);
        let mut bitmap =
            Bitmap::new(area, if is_light { pen.density() } else { 1.0 }, self.palette.paper);
        let spots: Vec<_> = self.graph.nodes().map(|node| bitmap.fixed(self.at(node))).collect();
        for (role, ink) in roles {
            self.lines(&mut bitmap, &spots, role, ink, budget);
        }
        for state in State::ALL.into_iter().filter(|_| has_nodes) {
            let colour = if state == State::Unseen { self.grey(0.42) } else { self.fill_in(state) };
            let radius = match state {
                State::Unseen => self.radius * 0.55,
                State::Frontier => self.radius.max(2.0),
                State::Earlier | State::Expanded(_) => self.radius.max(1.2),
            };
            let nodes =
                self.nodes.iter().filter(|&&node| self.moment.nodes[node as usize].state == state);
            bitmap.discs(nodes.map(|&node| self.at(node)), radius.min(LARGEST_DISC), colour);
        }
        pen.image(&bitmap.pixels, bitmap.columns, area.least, area.size());
    }

    /// About how long the edges of one role are inside `area`, from a sample of them.
    fn ink(&self, role: Role, area: Bounds) -> f64 {
        let every = self.edges.len().div_ceil(SAMPLE).max(1);
        let sample =
            self.edges.iter().step_by(every).filter(|&&index| self.moment.edges[index] == role);
        let length = |&index: &usize| {
            let curve = self.curve(index);
            area.clip([curve.from, curve.to])
                .map_or(0.0, |[from, to]| (to - from).abs().max_element())
        };
        sample.map(length).sum::<f64>() * every as f64
    }

    /// `spots` are the nodes in the image.
    fn lines(
        &self,
        bitmap: &mut Bitmap,
        spots: &[Option<[i32; 2]>],
        role: Role,
        ink: f64,
        budget: &Budget,
    ) {
        let ink = (ink * bitmap.density).max(1.0);
        // Lines get fainter as they pile up, so that the nodes still show.
        let opacity = ((0.3 * bitmap.pixels.len() as f64 / ink.min(budget.ink)).clamp(0.12, 1.0)
            * 256.0) as u32;
        let colour = if role == Role::Plain { self.grey(0.3) } else { self.palette.late };
        // An edge's own index decides, so that the same ones are drawn from frame to frame.
        let limit = (budget.ink / ink * f64::from(u32::MAX)) as u32;
        let edges = self.graph.edges();
        for &index in &self.edges {
            if self.moment.edges[index] != role || (index as u32).wrapping_mul(0x9e37_79b9) > limit
            {
                continue;
            }
            let edge = &edges[index];
            if let (Some(from), Some(to)) = (spots[edge.from as usize], spots[edge.to as usize])
                && self.picture.drawing.is_straight(index)
            {
                bitmap.line(from, to, colour, opacity);
                continue;
            }
            let curve = self.curve(index);
            if curve.is_straight() {
                bitmap.segment([curve.from, curve.to], colour, opacity);
            } else {
                let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| curve.at(share));
                for &segment in points.array_windows() {
                    bitmap.segment(segment, colour, opacity);
                }
            }
        }
    }
}
