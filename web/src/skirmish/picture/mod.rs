//! Draws the ground, the armies and what they think.

mod armies;
mod overlays;

use glam::{DVec2, dvec2};
use vereda::Rect;
use vereda_picture::{Palette, Pen, Stroke, View};

pub use overlays::{Overlay, force_colours};

use super::pointing::Drag;
use super::{Lens, Skirmish};
use crate::battlefield::{figures, ground};
use crate::stage::cells::extent;

const MARGIN: f64 = 10.0;

/// The whole map, small, in a corner of the stage.
pub struct Minimap {
    pub lens: Lens,
    size: DVec2,
}

impl Minimap {
    pub fn contains(&self, pixel: DVec2) -> bool {
        pixel.clamp(self.lens.view.origin, self.lens.view.origin + self.size) == pixel
    }
}

impl Skirmish {
    /// None while the whole map is in view anyway.
    pub(super) fn minimap(&self) -> Option<Minimap> {
        let (stage, world) = (self.camera.view().size, self.lens().world());
        let scale = (dvec2((stage.x * 0.28).min(190.0), 120.0) / world).min_element();
        let view = View { origin: (stage - world * scale - MARGIN).round(), scale, size: stage };
        let lens = Lens::new(self.projection, extent(self.field().grid()), view);
        let is_whole = [DVec2::ZERO, world]
            .iter()
            .all(|&corner| self.lens().shows(self.camera.view().to_screen(corner), 0.5));
        (!is_whole).then_some(Minimap { lens, size: world * scale })
    }

    pub(super) fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let lens = self.lens();
        ground::draw(pen, self.field(), &lens, palette);
        self.overlays_below(pen, &lens, palette);
        self.armies(pen, &lens, palette);
        self.overlays_above(pen, &lens, palette);
        if let Some(cell) = self.pointer.cursor.shown() {
            pen.polygon(&lens.corners(Rect::cell(cell)));
            pen.stroke(Stroke::solid(palette.ink, 2.5));
        }
        if let Drag::Band(one, other) = self.pointer.drag {
            pen.rect(one, other - one);
            pen.paint(Some(palette.accent.faded(0.1)), Some(Stroke::solid(palette.accent, 1.0)));
        }
        if let Some(minimap) = self.minimap() {
            self.draw_minimap(pen, &minimap, &lens, palette);
        }
    }

    fn draw_minimap(
        &self,
        pen: &mut dyn Pen,
        Minimap { lens, size }: &Minimap,
        main: &Lens,
        palette: &Palette,
    ) {
        let corner = lens.view.origin;
        pen.rect(corner - 4.0, *size + 8.0);
        pen.paint(Some(palette.paper), Some(Stroke::solid(palette.ink.faded(0.2), 1.0)));
        ground::floor(pen, self.field(), lens, palette);
        let every = self.game().units().len() / 500 + 1;
        let units = self
            .game()
            .living()
            .step_by(every)
            .map(|(_, unit)| (lens.to_screen(unit.at), unit.side));
        figures::dots(pen, &units, 2.0, palette);
        let [least, most] = [DVec2::ZERO, main.view.size].map(|pixel| {
            lens.view.to_screen(main.view.to_map(pixel)).clamp(corner, corner + *size)
        });
        pen.rect(least, most - least);
        pen.stroke(Stroke::solid(palette.ink, 1.0));
    }
}
