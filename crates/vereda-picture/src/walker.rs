//! The rectangles walker: rectangles, doors, and the walk from each end.

use glam::DVec2;
use vereda::trace::{Stride, Work};
use vereda::{End, Point, Rect};

use super::{Painter, Pen, Stroke};

/// With more cells than this in view, only the rectangles that the walker has met are drawn.
const MOST_CELLS: i32 = 300_000;
const MOST_RECTANGLES: usize = 3000;

impl Painter<'_> {
    pub(super) fn walker(&self, pen: &mut dyn Pen) {
        let (visible, colour) = (self.view.visible(self.grid.bounds()), self.palette.structure);
        if !self.options.lazy && visible.width() * visible.height() <= MOST_CELLS {
            let ahead = self
                .grid
                .with(&self.filter)
                .rectangles(visible, self.options.rules)
                .unwrap_or_default();
            self.blocks(pen, ahead.into_iter().take(MOST_RECTANGLES));
            pen.paint(Some(colour.faded(0.1)), Some(Stroke::solid(colour.faded(0.5), 1.0)));
        }
        let (mut met, mut opened, mut doors): (Vec<Rect>, Vec<Rect>, Vec<Point>) =
            Default::default();
        for work in self.trace.work_until(self.step) {
            match *work {
                Work::Walk { stride: Stride::Around(block), .. } => met.push(block),
                Work::Walk { stride: Stride::Opened { block, door }, .. } => {
                    opened.push(block);
                    doors.extend(door);
                }
                _ => {}
            }
        }
        self.blocks(pen, met.into_iter());
        pen.paint(Some(colour.faded(0.22)), Some(Stroke::solid(colour, 2.0)));
        self.blocks(pen, opened.into_iter());
        pen.stroke(Stroke::dashed(colour, 2.0));
        let side = (self.view.scale * 0.9).clamp(9.0, 22.0);
        for door in doors {
            pen.rect(self.view.centre(door) - side / 2.0, DVec2::splat(side));
        }
        pen.paint(Some(self.palette.frontier), Some(Stroke::solid(colour, 1.5)));
        self.walks(pen);
    }

    fn walks(&self, pen: &mut dyn Pen) {
        let width = (self.view.scale * 0.2).clamp(1.8, 4.0);
        let strokes = [
            Stroke::solid(self.palette.accent, width),
            Stroke::dashed(self.palette.returning[1].mix(self.palette.ink, 0.2), width),
        ];
        for (end, stroke) in [End::Start, End::Goal].into_iter().zip(strokes) {
            let walk = self.trace.walk(end, self.step);
            self.polyline(pen, &walk);
            pen.stroke(stroke);
            if let (Some(&at), Some(Work::Walk { from, .. })) =
                (walk.last(), self.trace.work(self.step))
                && *from == end
            {
                self.current(pen, at);
            }
        }
    }
}
