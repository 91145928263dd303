//! HPA*'s clusters, entrances and abstract edges, and what each phase is working on.

use glam::{DVec2, dvec2};
use vereda::trace::{CellState, Work};
use vereda::{Clusters, End, Point, Rect};

use super::{Painter, Pen, Stroke};

/// The least side of a cluster, as drawn, for each kind of detail.
const BORDERS: f64 = 6.0;
const ENTRANCES: f64 = 30.0;
const EDGES: f64 = 90.0;

/// A longer abstract search is sampled for its shading and its tree.
const MOST_EXPANSIONS: u32 = 4000;

impl Painter<'_> {
    pub(super) fn hierarchy(&self, pen: &mut dyn Pen, edited: &[Point]) {
        let Ok(clusters) = self.grid.with(&self.filter).clusters(self.options) else { return };
        let visible = self.view.visible(self.grid.bounds());
        let side = f64::from(self.options.cluster) * self.view.scale;
        self.explored(pen, &clusters, visible);
        if side >= BORDERS {
            self.borders(pen, visible);
        }
        self.repaired(pen, &clusters, edited);
        let blocks = clusters.overlapping(visible).take_while(|_| side >= ENTRANCES);
        let entrances: Vec<Point> =
            blocks.flat_map(|block| clusters.entrances(corner_of(block))).collect();
        if side >= EDGES && self.view.scale >= 4.0 {
            for &from in &entrances {
                for (to, _) in clusters.edges(from).filter(|&(to, _)| from < to) {
                    self.link(pen, from, to);
                }
            }
            pen.stroke(Stroke::solid(self.palette.structure.faded(0.13), 1.0));
        }
        self.work(pen);
        self.nodes(pen, &entrances);
    }

    /// Shades the clusters that the abstract search has entered, and draws the edges that it took.
    fn explored(&self, pen: &mut dyn Pen, clusters: &Clusters, visible: Rect) {
        let steps = (1..=self.step).step_by((self.step / MOST_EXPANSIONS + 1) as usize);
        let near = visible.grown(self.options.cluster as i32);
        let taken: Vec<_> = steps
            .filter_map(|step| self.trace.expansion(step))
            .filter(|entry| near.contains(entry.point))
            .collect();
        self.blocks(
            pen,
            taken.iter().flat_map(|entry| clusters.overlapping(Rect::cell(entry.point))),
        );
        pen.fill(self.palette.structure.faded(0.1));
        for entry in &taken {
            let parent = entry.parent.unwrap_or(entry.point);
            self.link(pen, parent, entry.point);
        }
        pen.stroke(Stroke::solid(self.palette.structure.faded(0.6), 1.0));
    }

    /// Adds each block once.
    pub(super) fn blocks(&self, pen: &mut dyn Pen, blocks: impl Iterator<Item = Rect>) {
        let mut blocks: Vec<Rect> = blocks.collect();
        blocks.sort_unstable_by_key(|&block| corner_of(block));
        blocks.dedup();
        for (corner, size) in blocks.into_iter().map(|block| self.view.block(block)) {
            pen.rect(corner, size);
        }
    }

    fn borders(&self, pen: &mut dyn Pen, visible: Rect) {
        let side = self.options.cluster as i32;
        let (corner, size) = self.view.block(visible);
        let inner = |from: i32, to: i32| ((from / side + 1) * side..to).step_by(side as usize);
        let snapped = |x, y| self.view.corner(Point::new(x, y)).round();
        for x in inner(visible.left, visible.right) {
            pen.rect(dvec2(snapped(x, 0).x, corner.y), dvec2(1.0, size.y));
        }
        for y in inner(visible.top, visible.bottom) {
            pen.rect(dvec2(corner.x, snapped(0, y).y), dvec2(size.x, 1.0));
        }
        let is_large = f64::from(side) * self.view.scale >= ENTRANCES;
        pen.fill(self.palette.structure.faded(if is_large { 0.55 } else { 0.3 }));
    }

    fn repaired(&self, pen: &mut dyn Pen, clusters: &Clusters, edited: &[Point]) {
        self.blocks(pen, edited.iter().flat_map(|&cell| clusters.repaired_by(cell)));
        let colour = self.palette.start;
        pen.paint(Some(colour.faded(0.12)), Some(Stroke::dashed(colour, 2.0)));
    }

    /// The links of the two ends, and the stretch that this step refined or straightened.
    fn work(&self, pen: &mut dyn Pen) {
        for work in self.trace.work_until(self.step.min(2)) {
            let Work::Link { end, entrances, .. } = work else { continue };
            let (from, colour) = (
                self.trace.end(*end),
                if *end == End::Start { self.palette.start } else { self.palette.path },
            );
            for &(to, _) in entrances {
                self.link(pen, from, to);
            }
            pen.stroke(Stroke::solid(colour.faded(if self.step <= 2 { 0.9 } else { 0.3 }), 1.2));
        }
        if let Some(Work::Refine { cells } | Work::Straighten { cells, .. }) =
            self.trace.work(self.step).filter(|_| !self.is_over())
        {
            self.polyline(pen, cells);
            pen.stroke(Stroke::solid(self.palette.frontier, self.view.scale.clamp(9.0, 20.0)));
        }
    }

    /// Hollow until reached, ringed on the frontier, solid once expanded.
    pub(super) fn nodes(&self, pen: &mut dyn Pen, nodes: &[Point]) {
        let radius = (self.view.scale * 0.28).clamp(if nodes.len() < 500 { 3.0 } else { 1.5 }, 7.0);
        let colour = self.palette.structure;
        let state = |point| match self.trace.visit(point).at(self.step_of(point)) {
            CellState::Unseen => 0,
            CellState::Frontier => 1,
            CellState::Expanded(_) => 2,
        };
        for (wanted, fill) in [self.palette.paper, self.palette.frontier, colour].iter().enumerate()
        {
            for &point in nodes.iter().filter(|&&point| state(point) == wanted) {
                // Squares are far cheaper to draw, and at this size look the same.
                if radius < 2.5 {
                    pen.rect(self.view.centre(point) - radius, DVec2::splat(radius * 2.0));
                } else {
                    pen.circle(
                        self.view.centre(point),
                        radius * if wanted == 1 { 1.3 } else { 1.0 },
                    );
                }
            }
            match wanted {
                _ if radius >= 2.5 => pen.paint(Some(*fill), Some(Stroke::solid(colour, 1.2))),
                0 => pen.fill(colour.faded(0.35)),
                _ => pen.fill(*fill),
            }
        }
    }
}

fn corner_of(block: Rect) -> Point {
    Point::new(block.left, block.top)
}
