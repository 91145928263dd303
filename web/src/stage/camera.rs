//! Pans and zooms over a flat world.

use glam::DVec2;
use vereda_picture::View;

use super::{Button, Gesture};

const MARGIN: f64 = 8.0;
const OVERRUN: f64 = 130.0;
const MOST_SCALE: f64 = 140.0;
/// A tiny map is not blown up to fill the stage.
const MOST_FITTED_SCALE: f64 = 84.0;

/// What the buttons and keys do to a camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMove {
    Out,
    In,
    Fit,
}

impl CameraMove {
    /// In the order of their keys: Q, E and F.
    pub const ALL: [Self; 3] = [Self::Out, Self::In, Self::Fit];
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    stage: DVec2,
    world: DVec2,
    /// The point in the middle and the scale. With none, the world is fitted to the stage.
    chosen: Option<(DVec2, f64)>,
}

impl Camera {
    pub fn new(world: DVec2) -> Self {
        Self { stage: DVec2::splat(400.0), world, chosen: None }
    }

    /// Fits a world of another size, and returns whether it was.
    pub fn set_world(&mut self, world: DVec2) -> bool {
        let is_new = self.world != world;
        if is_new {
            (self.world, self.chosen) = (world, None);
        }
        is_new
    }

    fn fitted_scale(&self) -> f64 {
        let room = (self.stage - 2.0 * MARGIN).max(DVec2::ONE);
        let scale = (room / self.world).min_element().min(MOST_FITTED_SCALE);
        // Cells of one size look calmer than cells that differ by a pixel.
        if scale >= 10.0 { scale.floor() } else { scale }
    }

    pub fn is_fitted(&self) -> bool {
        self.chosen.is_none()
    }

    fn pose(&self) -> (DVec2, f64) {
        self.chosen.unwrap_or_else(|| (self.world / 2.0, self.fitted_scale()))
    }

    pub fn view(&self) -> View {
        let (centre, scale) = self.pose();
        View { origin: (self.stage / 2.0 - centre * scale).round(), scale, size: self.stage }
    }

    /// The middle of the stage never leaves the world, so the map cannot be lost.
    pub fn look_at(&mut self, centre: DVec2, scale: f64) {
        self.chosen = Some((centre.clamp(DVec2::ZERO, self.world), scale));
    }

    pub fn pan(&mut self, by: DVec2) {
        let (centre, scale) = self.pose();
        self.look_at(centre - by / scale, scale);
    }

    /// Keeps the point under `at` where it is.
    pub fn zoom(&mut self, at: DVec2, factor: f64) {
        let (centre, before) = self.pose();
        let scale = (before * factor).clamp(self.fitted_scale() / 2.0, MOST_SCALE);
        let offset = at - self.stage / 2.0;
        self.look_at(centre + offset / before - offset / scale, scale);
    }

    /// Zooms on `subject`, a point of the world, if that is in view; else on the middle.
    pub fn apply(&mut self, command: CameraMove, subject: DVec2) {
        let at = self.view().to_screen(subject);
        let at = if at.clamp(DVec2::ZERO, self.stage) == at { at } else { self.stage / 2.0 };
        match command {
            CameraMove::Out => self.zoom(at, 1.0 / 1.6),
            CameraMove::In => {
                self.zoom(at, 1.6);
                self.pan((self.stage / 2.0 - at) / 2.0);
            }
            CameraMove::Fit => self.chosen = None,
        }
    }

    /// Keeps a point in the middle, until it nears the edge of the world. A fitted view stays fitted.
    pub fn track(&mut self, point: DVec2) {
        if let Some((_, scale)) = self.chosen {
            // Past the world's edge there is room for the controls that lie over the stage.
            let half = (self.stage / 2.0 - OVERRUN).max(DVec2::ZERO) / scale;
            let half =
                DVec2::select((self.stage / scale).cmpge(self.world), self.world / 2.0, half);
            self.look_at(point.clamp(half, self.world - half), scale);
        }
    }

    /// Shows the part of the world between two corners, as large as it fits up to `most_scale`.
    pub fn frame(&mut self, least: DVec2, most: DVec2, most_scale: f64) {
        let scale = ((self.stage - 2.0 * MARGIN) / (most - least)).min_element().min(most_scale);
        self.chosen = None;
        if scale > self.fitted_scale() {
            self.look_at(least.midpoint(most), scale);
        }
    }

    /// Pans just far enough to show a point of the world.
    pub fn reveal(&mut self, point: DVec2) {
        let view = self.view();
        let margin = DVec2::splat(view.scale / 2.0).min(self.stage / 2.0);
        let at = view.to_screen(point);
        let shift = at.min(self.stage - margin).max(margin) - at;
        if shift != DVec2::ZERO {
            self.pan(shift);
        }
    }

    /// Takes the gestures that move every flat camera alike. Returns whether this was one.
    pub fn follow(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Pan(by) => self.pan(by),
            Gesture::Drag { from, to, button: Button::Middle | Button::Secondary } => {
                self.pan(to - from);
            }
            Gesture::Zoom { at, factor } => self.zoom(at, factor),
            Gesture::Resize(size) => self.stage = size,
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let mut camera = Camera::new(dvec2(64.0, 36.0));
        camera.follow(Gesture::Resize(dvec2(900.0, 500.0)));
        let at = dvec2(700.0, 120.0);
        let point = camera.view().to_map(at);
        for factor in [1.3, 2.0, 0.7, 50.0] {
            camera.zoom(at, factor);
            assert!(camera.view().to_screen(point).distance(at) < 8.0);
        }
    }

    #[test]
    fn the_map_cannot_be_panned_out_of_sight() {
        let mut camera = Camera::new(dvec2(64.0, 36.0));
        camera.pan(dvec2(1e9, -1e9));
        assert_eq!(camera.view().to_screen(dvec2(0.0, 36.0)), camera.view().size / 2.0);
    }
}
