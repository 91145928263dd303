//! One perspective camera for all three views. The ground is z = 0, in links, and z is up.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3, dvec2};
use vereda::choices;
use vereda_games::board::{Lattice, Side};

use crate::stage::{Button, CameraMove, Gesture};

/// Nothing nearer to the eye than this is drawn.
const NEAR: f64 = 0.3;
/// The room around the outermost nodes, in links.
pub const RIM: f64 = 0.85;
/// The eye stays above the pieces, which the picture's order of drawing relies on.
const LOWEST_EYE: f64 = 1.0;
const LOWEST_PITCH: f64 = 0.2;
const MARGIN: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Above,
    Side,
    Free,
}

choices!(Viewpoint {
    Above => "above", "Above";
    Side => "side", "Side";
    Free => "free", "Free";
});

/// Where the user has taken the camera from the view that fits the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    shift: DVec3,
    yaw: f64,
    pitch: f64,
    zoom: f64,
}

impl Pose {
    /// The shift, and then the yaw, the pitch and the zoom.
    pub fn to_numbers(self) -> [f64; 6] {
        [self.shift.x, self.shift.y, self.shift.z, self.yaw, self.pitch, self.zoom]
    }

    fn usual(viewpoint: Viewpoint) -> Self {
        let (yaw, pitch) = [(0.0, FRAC_PI_2), (0.0, 0.72), (-0.5, 0.62)][viewpoint as usize];
        Self { shift: DVec3::ZERO, yaw, pitch, zoom: 1.0 }
    }
}

pub struct Orbit {
    viewpoint: Viewpoint,
    pub pose: Pose,
    stage: DVec2,
    /// The far corner of the lattice, whose first node is the origin.
    board: DVec2,
}

/// The camera at one moment.
pub struct Lens {
    eye: DVec3,
    right: DVec3,
    down: DVec3,
    forward: DVec3,
    focal_length: f64,
    middle: DVec2,
}

impl Lens {
    /// The way along the ground that runs to the right on the stage.
    pub fn right(&self) -> DVec2 {
        self.right.truncate()
    }

    /// Pixels to a link at `point`; none if it is behind the eye.
    pub fn scale(&self, point: DVec3) -> Option<f64> {
        let depth = (point - self.eye).dot(self.forward);
        (depth >= NEAR).then(|| self.focal_length / depth)
    }

    pub fn project(&self, point: DVec3) -> Option<DVec2> {
        let offset = point - self.eye;
        Some(
            self.middle
                + dvec2(offset.dot(self.right), offset.dot(self.down)) * self.scale(point)?,
        )
    }

    /// The part of a line that is before the eye, on the stage.
    pub fn segment(&self, from: DVec3, to: DVec3) -> Option<[DVec2; 2]> {
        let margin = |point: DVec3| (point - self.eye).dot(self.forward) - NEAR * 1.001;
        let crossing = || from.lerp(to, margin(from) / (margin(from) - margin(to)));
        let end = |point| self.project(if margin(point) >= 0.0 { point } else { crossing() });
        (margin(from).max(margin(to)) > 0.0).then(|| Some([end(from)?, end(to)?]))?
    }

    /// The point at `height` that is seen at a place on the stage; none in the sky.
    pub fn unproject(&self, at: DVec2, height: f64) -> Option<DVec2> {
        let across = (at - self.middle) / self.focal_length;
        let ray = self.forward + self.right * across.x + self.down * across.y;
        (ray.z < -0.01).then(|| (self.eye + ray * ((height - self.eye.z) / ray.z)).truncate())
    }
}

impl Orbit {
    pub fn new(lattice: &Lattice) -> Self {
        let viewpoint = Viewpoint::Above;
        let mut orbit = Self {
            viewpoint,
            pose: Pose::usual(viewpoint),
            stage: dvec2(600.0, 400.0),
            board: DVec2::ZERO,
        };
        orbit.set_board(lattice);
        orbit
    }

    pub fn set_board(&mut self, lattice: &Lattice) {
        let corner = lattice.point(lattice.base(Side::Dark));
        let board = dvec2(corner.x.into(), corner.y.into());
        if std::mem::replace(&mut self.board, board) != board {
            self.apply(CameraMove::Fit);
        }
    }

    pub fn board(&self) -> DVec2 {
        self.board
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub fn set_viewpoint(&mut self, viewpoint: Viewpoint) {
        (self.viewpoint, self.pose) = (viewpoint, Pose::usual(viewpoint));
    }

    /// Takes what [`Pose::to_numbers`] gave, within the limits that the controls keep to.
    pub fn set_pose(&mut self, numbers: [f64; 6]) {
        if numbers.iter().all(|number| number.is_finite()) {
            let [x, y, z, yaw, pitch, zoom] = numbers;
            let zoom = zoom.clamp(0.5, self.board.max_element() / 2.5);
            self.pose =
                Pose { shift: DVec3::ZERO, yaw, pitch: pitch.clamp(LOWEST_PITCH, FRAC_PI_2), zoom };
            self.shift(DVec3::new(x, y, z));
        }
    }

    /// Looks at the board's middle, with its long side along the stage's.
    fn aimed(&self, pose: Pose) -> Lens {
        let is_turned = (self.board.x >= self.board.y) != (self.stage.x >= self.stage.y);
        let right = crate::stage::direction(pose.yaw + if is_turned { FRAC_PI_2 } else { 0.0 });
        let (toward_eye, tilt) = (right.perp().extend(0.0), crate::stage::direction(pose.pitch));
        // From above, a long lens keeps the pieces over their nodes.
        let length = if self.viewpoint == Viewpoint::Above { 4.0 } else { 1.1 };
        Lens {
            eye: (self.board / 2.0).extend(0.0),
            right: right.extend(0.0),
            down: toward_eye * tilt.y - DVec3::Z * tilt.x,
            forward: -toward_eye * tilt.x - DVec3::Z * tilt.y,
            focal_length: self.stage.max_element().max(1.0) * length,
            middle: self.stage / 2.0,
        }
    }

    /// How far back the usual view stands to show the whole board.
    fn fitted_distance(&self) -> f64 {
        let lens = self.aimed(Pose::usual(self.viewpoint));
        let room = (self.stage / 2.0 - MARGIN).max(DVec2::ONE) / lens.focal_length;
        let needed = |signs: DVec2| {
            let corner = (signs * (self.board / 2.0 + RIM)).extend(0.0);
            (dvec2(corner.dot(lens.right), corner.dot(lens.down)).abs() / room).max_element()
                - corner.dot(lens.forward)
        };
        [DVec2::ONE, -DVec2::ONE, dvec2(1.0, -1.0), dvec2(-1.0, 1.0)]
            .map(needed)
            .into_iter()
            .fold(1.0, f64::max)
    }

    pub fn lens(&self) -> Lens {
        let mut lens = self.aimed(self.pose);
        lens.eye += self.pose.shift - lens.forward * (self.fitted_distance() / self.pose.zoom);
        lens.eye.z = lens.eye.z.max(LOWEST_EYE);
        lens
    }

    /// What the camera looks at never leaves the board, so the board cannot be lost.
    fn shift(&mut self, by: DVec3) {
        let reach = (self.board / 2.0 + RIM).extend(self.board.max_element() / 3.0);
        self.pose.shift = (self.pose.shift + by).clamp(-reach, reach);
    }

    /// Brings the ground that was seen at `from`, through `before`, to `to`.
    fn hold(&mut self, before: &Lens, from: DVec2, to: DVec2) {
        if let (Some(held), Some(there)) =
            (before.unproject(from, 0.0), self.lens().unproject(to, 0.0))
        {
            self.shift((held - there).clamp_length_max(8.0).extend(0.0));
        }
    }

    fn zoom(&mut self, at: DVec2, factor: f64) {
        let before = self.lens();
        self.pose.zoom = (self.pose.zoom * factor).clamp(0.5, self.board.max_element() / 2.5);
        self.hold(&before, at, at);
    }

    pub fn apply(&mut self, command: CameraMove) {
        match command {
            CameraMove::Out => self.zoom(self.stage / 2.0, 1.0 / 1.4),
            CameraMove::In => self.zoom(self.stage / 2.0, 1.4),
            CameraMove::Fit => self.set_viewpoint(self.viewpoint),
        }
    }

    /// Moves over the ground; `way` is as the stage shows it.
    pub fn walk(&mut self, way: DVec2) {
        self.shift(self.lens().right().rotate(way * 0.6).extend(0.0));
    }

    pub fn raise(&mut self, by: f64) {
        if self.viewpoint == Viewpoint::Free {
            self.shift(DVec3::Z * by * 0.5);
        }
    }

    /// `by` is a drag, in pixels.
    pub fn turn(&mut self, by: DVec2) {
        if self.viewpoint == Viewpoint::Free {
            self.pose.yaw += by.x * 0.006;
            self.pose.pitch = (self.pose.pitch + by.y * 0.005).clamp(LOWEST_PITCH, FRAC_PI_2);
        }
    }

    pub fn follow(&mut self, gesture: Gesture) {
        let (is_free, middle) = (self.viewpoint == Viewpoint::Free, self.stage / 2.0);
        match gesture {
            Gesture::Drag { from, to, button: Button::Main } if is_free => self.turn(to - from),
            Gesture::Drag { from, to, button: Button::Secondary } if is_free => {
                let amount = ((to.y - from.y) * 0.006).clamp(-1.0, 1.0);
                self.zoom(middle, (2.0 - amount) / (2.0 + amount));
            }
            Gesture::Drag { from, to, .. } => self.hold(&self.lens(), from, to),
            Gesture::Pan(by) => self.hold(&self.lens(), middle, middle + by),
            Gesture::Zoom { at, factor } => self.zoom(at, factor),
            Gesture::Resize(size) => self.stage = size,
            _ => {}
        }
    }
}
