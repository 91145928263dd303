//! Server check: a client walks and reports its positions, and the server accepts or rejects them.

pub mod link;
mod picture;
#[cfg(test)]
mod tests;
mod view;
mod walk;

use std::rc::Rc;

use glam::DVec2;
use vereda::{Point, Rejection, Rules};
use vereda_formats::link::LinkError;
use vereda_games::skirmish::{Cheat, TICK_RATE, cell_at, centre};

use walk::Walk;

use crate::battlefield::{Lens, Projection};
use crate::shell::playback::{Playback, Speed, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Snapshot, Store, message};
use crate::stage::cells::{Cursor, extent};
use crate::stage::{Button, Camera, CameraMove, Gesture};

const SPEEDS: &[Speed] = &[
    Speed::PerSecond(5),
    Speed::PerSecond(15),
    Speed::PerSecond(TICK_RATE),
    Speed::PerSecond(120),
];

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Transport(Transport),
    /// With its seed.
    NewMap(u32),
    SetCheat(Cheat),
    SetSparse(bool),
    Gesture(Gesture),
    MoveCursor((i32, i32)),
    WalkToCursor,
    Camera(CameraMove),
    /// With none, the other one.
    SetProjection(Option<Projection>),
}

pub struct Check {
    walk: Rc<Walk>,
    tick: u32,
    playback: Playback,
    camera: Camera,
    projection: Projection,
    cursor: Cursor,
    is_calm: bool,
    /// Counts the changes that a link would show, but for the tick.
    changes: u64,
}

impl Snapshot for Rc<Walk> {
    fn is_same(&self, other: &Self) -> bool {
        Self::ptr_eq(self, other)
    }

    fn bytes(&self) -> usize {
        8 * self.field.grid().cells().len()
    }
}

impl Check {
    fn lens(&self) -> Lens {
        Lens::new(self.projection, extent(self.walk.field.grid()), self.camera.view())
    }

    fn seconds(&self) -> f64 {
        f64::from(self.tick) / f64::from(TICK_RATE)
    }

    /// The positions that the server has been sent.
    fn received(&self) -> &[(f64, Point)] {
        let trial = &self.walk.trial;
        &trial.claim.positions[..trial.sent.partition_point(|&time| time <= self.seconds())]
    }

    fn verdict(&self) -> Option<Rejection> {
        self.walk.trial.rejection.filter(|rejection| rejection.index < self.received().len())
    }

    /// Shows a walk at its end.
    fn show(&mut self, walk: Rc<Walk>) {
        self.tick = walk.length();
        self.walk = walk;
        self.playback.pause();
        self.camera.set_world(self.lens().world());
        self.changes += 1;
    }

    /// Has the client set out again, toward the free cell nearest `goal`.
    fn walk_again(&mut self, goal: Point, cheat: Cheat, is_sparse: bool) -> Result<(), String> {
        let (grid, [start, old_goal]) = (self.walk.field.grid(), self.walk.ends);
        let goal = grid.nearest_place(goal, Rules::default()).unwrap_or(old_goal);
        self.show(
            Walk::new(grid.clone(), [start, goal], cheat, is_sparse).map_err(message)?.into(),
        );
        if !self.is_calm {
            self.tick = 0;
            self.playback.is_playing = true;
        }
        Ok(())
    }
}

impl Mode for Check {
    const NAME: &str = "check";
    const KEYS: &[Binding<Action>] = &[
        Binding::new(&["←", "→", "↑", "↓"], "On the map: move the cursor", |key| {
            Action::MoveCursor(Cursor::ARROWS[key])
        })
        .on_stage(),
        Binding::new(&["Enter"], "On the map: walk to the cursor", |_| Action::WalkToCursor)
            .on_stage(),
        Binding::new(&["V"], "Isometric or from above", |_| Action::SetProjection(None)),
        Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, whole map", |key| {
            Action::Camera(CameraMove::ALL[key])
        }),
    ];
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);

    type Action = Action;
    type Snapshot = Rc<Walk>;

    fn new(opening: Opening) -> Self {
        let walk = Rc::new(
            Walk::generate(walk::FIRST_SEED, Cheat::None, true).expect("a test opens this map"),
        );
        let mut check = Self {
            walk: walk.clone(),
            tick: 0,
            playback: Playback::new(SPEEDS, 2),
            camera: Camera::new(DVec2::ONE),
            projection: Projection::Isometric,
            cursor: Cursor::default(),
            is_calm: opening.is_calm,
            changes: 0,
        };
        check.show(walk);
        check
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        let walk = self.walk.clone();
        let (grid, Walk { ends: [_, goal], cheat, is_sparse, .. }) = (walk.field.grid(), &*walk);
        match action {
            Action::Transport(command) => {
                self.playback.apply(command);
                let restarts = command == Transport::Toggle
                    && self.playback.is_playing
                    && self.tick == walk.length();
                self.tick = if restarts {
                    0
                } else {
                    command.target(self.tick).unwrap_or(self.tick).min(walk.length())
                };
            }
            Action::NewMap(seed) => {
                self.show(Walk::generate(seed, *cheat, *is_sparse).map_err(message)?.into());
                self.camera.apply(CameraMove::Fit, DVec2::ZERO);
            }
            Action::SetCheat(cheat) => self.walk_again(*goal, cheat, *is_sparse)?,
            Action::SetSparse(is_sparse) => self.walk_again(*goal, *cheat, is_sparse)?,
            Action::Gesture(Gesture::Release { at, button: Button::Main, is_click: true }) => {
                self.walk_again(cell_at(self.lens().to_map(at)), *cheat, *is_sparse)?;
            }
            Action::Gesture(Gesture::Drag { from, to, .. }) => self.camera.pan(to - from),
            Action::Gesture(Gesture::Focus(has_focus)) => self.cursor.focus(has_focus, grid, *goal),
            Action::Gesture(gesture) => _ = self.camera.follow(gesture),
            Action::MoveCursor(by) => {
                let cell = self.cursor.move_by(by, grid, *goal);
                self.camera.reveal(self.lens().to_plane(centre(cell)));
            }
            Action::WalkToCursor => {
                self.walk_again(self.cursor.shown().unwrap_or(*goal), *cheat, *is_sparse)?;
            }
            Action::Camera(command) => {
                self.camera.apply(command, self.lens().to_plane(centre(*goal)));
            }
            Action::SetProjection(projection) => {
                self.projection = projection.unwrap_or(self.projection.other());
                self.camera.set_world(self.lens().world());
                self.changes += 1;
            }
        }
        Ok(())
    }

    fn effect(action: &Action) -> Effect {
        match *action {
            Action::Gesture(gesture) => Effect::Gesture(gesture),
            Action::NewMap(_) => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn snapshot(&self) -> Rc<Walk> {
        self.walk.clone()
    }

    fn restore(&mut self, walk: Rc<Walk>) {
        self.show(walk);
    }

    fn tick(&mut self, seconds: f64) {
        self.tick = (self.tick + self.playback.advance(seconds, 0)).min(self.walk.length());
        self.playback.is_playing &= self.tick < self.walk.length();
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, self.tick.into())
    }

    fn to_link(&self) -> String {
        self.write_link()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.read_link(link)
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
