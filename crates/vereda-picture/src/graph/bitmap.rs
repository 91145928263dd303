//! A dense graph as one image, since a canvas cannot stroke tens of thousands of lines in a frame.

use glam::{DVec2, dvec2};

use super::geometry::Bounds;
use super::moment::{Role, State};
use super::picture::Painter;
use crate::{Colour, Pen};

/// On a larger surface, the image has one pixel to a unit of length whatever the density.
const MOST_PIXELS: f64 = 3.2e6;
/// Past this many pixels of lines of one role, only some of them are drawn. So many lines are a
/// tangle in any case.
const MOST_INK: f64 = 7e5;

struct Bitmap {
    pixels: Vec<[u8; 4]>,
    columns: usize,
    /// The part of the screen that it covers, and its pixels to a unit of that.
    area: Bounds,
    density: f64,
}

impl Bitmap {
    fn new(area: Bounds, density: f64, paper: Colour) -> Self {
        let size = (area.size() * density).round();
        let pixels = vec![paper.0; size.element_product() as usize];
        Self { pixels, columns: size.x as usize, area, density }
    }

    /// `share` is out of 256. Red and blue are mixed in one multiplication, and green in another.
    fn blend(&mut self, index: usize, colour: u32, share: u32) {
        let Some(pixel) = self.pixels.get_mut(index) else { return };
        let old = u32::from_le_bytes(*pixel);
        let mix =
            |mask: u32| (((old & mask) * (256 - share) + (colour & mask) * share) >> 8) & mask;
        *pixel = (mix(0x00ff_00ff) | mix(0xff00) | 0xff00_0000).to_le_bytes();
    }

    /// Wu's antialiased line, in fixed point. `opacity` is out of 256.
    fn line(&mut self, segment: [DVec2; 2], colour: Colour, opacity: u32) {
        let Some(ends) = self.area.grown(-2.0).clip(segment) else { return };
        let [from, to] = ends.map(|end| (end - self.area.least) * self.density - 0.5);
        let along = usize::from((to - from).x.abs() < (to - from).y.abs());
        let (from, to) = if from[along] <= to[along] { (from, to) } else { (to, from) };
        let slope = (to - from)[1 - along] / (to - from)[along].max(1e-9);
        let [forward, aside] = if along == 0 { [1, self.columns] } else { [self.columns, 1] };
        let (mut offset, rise) = ((from[1 - along] * 65536.0) as i32, (slope * 65536.0) as i32);
        let colour = u32::from_le_bytes(colour.0);
        for step in (from[along] + 0.5) as usize..=(to[along] + 0.5) as usize {
            let index = step * forward + (offset.max(0) >> 16) as usize * aside;
            let share = (((offset as u32 >> 8) & 0xff) * opacity) >> 8;
            self.blend(index, colour, opacity - share);
            self.blend(index + aside, colour, share);
            offset += rise;
        }
    }

    fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        let (centre, radius) = ((centre - self.area.least) * self.density, radius * self.density);
        let (least, most) = (centre - radius, centre + radius + 1.0);
        for y in least.y as usize..most.y as usize {
            for x in least.x as usize..(most.x as usize).min(self.columns) {
                let cover = radius + 0.5 - centre.distance(dvec2(x as f64, y as f64) + 0.5);
                let share = (cover.min(1.0) * 256.0) as u32;
                self.blend(y * self.columns + x, u32::from_le_bytes(colour.0), share);
            }
        }
    }
}

impl Painter<'_> {
    /// Draws the plain edges, the parent edges and perhaps the nodes.
    pub(super) fn bitmap(&self, pen: &mut dyn Pen, has_nodes: bool) {
        let ends = self
            .edges
            .iter()
            .map(|&index| self.curve(index))
            .flat_map(|curve| [curve.from, curve.to]);
        let used = Bounds::of(self.nodes.iter().map(|&node| self.at(node)).chain(ends))
            .grown(self.radius + 4.0);
        let area = Bounds {
            least: used.least.max(DVec2::ZERO).floor(),
            most: used.most.min(self.view.size).ceil(),
        };
        if area.size().min_element() <= 4.0 {
            return;
        }
        let is_small = area.size().element_product() * pen.density() * pen.density() <= MOST_PIXELS;
        let mut bitmap =
            Bitmap::new(area, if is_small { pen.density() } else { 1.0 }, self.palette.paper);
        for role in [Role::Plain, Role::Parent] {
            let edges = self.edges.iter().filter(|&&index| self.moment.edges[index] == role);
            let length = |&index: &usize| {
                let curve = self.curve(index);
                (curve.to - curve.from).abs().min(area.size()).max_element() * bitmap.density
            };
            let ink: f64 = edges.clone().map(length).sum();
            // Lines get fainter as they pile up, so that the nodes still show.
            let opacity = (0.3 * bitmap.pixels.len() as f64 / ink.min(MOST_INK)).clamp(0.3, 1.0);
            let colour = if role == Role::Plain { self.grey(0.3) } else { self.palette.late };
            let share = MOST_INK / ink * f64::from(u32::MAX);
            // An edge's own index decides, so that the same ones are drawn from frame to frame.
            for &index in
                edges.filter(|&&index| f64::from((index as u32).wrapping_mul(0x9e37_79b9)) <= share)
            {
                let curve = self.curve(index);
                if curve.bow.length_squared() < 9.0 {
                    bitmap.line([curve.from, curve.to], colour, (opacity * 256.0) as u32);
                } else {
                    let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| curve.at(share));
                    for &segment in points.array_windows() {
                        bitmap.line(segment, colour, (opacity * 256.0) as u32);
                    }
                }
            }
        }
        for state in State::ALL.into_iter().filter(|_| has_nodes) {
            let colour = if state == State::Unseen { self.grey(0.42) } else { self.fill_in(state) };
            let radius = match state {
                State::Unseen => self.radius * 0.55,
                State::Frontier => self.radius.max(2.0),
                State::Earlier | State::Expanded(_) => self.radius.max(1.2),
            };
            for &node in
                self.nodes.iter().filter(|&&node| self.moment.nodes[node as usize].state == state)
            {
                bitmap.disc(self.at(node), radius.min(6.0), colour);
            }
        }
        pen.image(&bitmap.pixels, bitmap.columns, area.least, area.size());
    }
}
