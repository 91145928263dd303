//! Skirmish: armies in real time.

mod action;
mod explain;
mod keys;
mod link;
mod picture;
mod pointing;
mod record;
#[cfg(test)]
mod tests;
mod view;

use glam::DVec2;
use vereda::Point;
use vereda_formats::link::LinkError;
use vereda_games::Replay;
use vereda_games::skirmish::{
    Field, Formation, Game, Id, Scenario, Setup, Side, TICK_RATE, Unit, cell_at,
};

use action::Action;
use picture::Overlay;
use pointing::{Pointer, Tool};
use record::Position;

use crate::battlefield::{Lens, Projection};
use crate::shell::playback::{Playback, Speed, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Store};
use crate::stage::cells::extent;
use crate::stage::{Camera, CameraMove};
use crate::worker::Content;

const SPEEDS: &[Speed] = &[
    Speed::PerSecond(5),
    Speed::PerSecond(15),
    Speed::PerSecond(TICK_RATE),
    Speed::PerSecond(60),
    Speed::PerSecond(120),
    Speed::PerSecond(480),
];
/// The side of a cell when a game begins, on a wide screen and on a tall one.
const SCALES: [f64; 2] = [27.0, 16.0];
/// The first game opens with the armies about to meet.
const WELCOME_TICK: u32 = 150;
/// A larger game begins with the whole map in view.
const MOST_TO_FOLLOW: usize = 300;

pub struct Skirmish {
    replay: Replay<Position>,
    /// The units that the user asked for. A small map may hold fewer.
    wanted_units: u32,
    playback: Playback,
    /// Whether the user has paused, so that an order does not set the game going.
    is_held: bool,
    camera: Camera,
    projection: Projection,
    /// Whether the camera keeps to the player's army.
    is_following: bool,
    overlays: Vec<Overlay>,
    tool: Tool,
    formation: Formation,
    /// In order.
    selection: Vec<Id>,
    pointer: Pointer,
    opening: Opening,
    notice: Option<String>,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Skirmish {
    fn game(&self) -> &Game {
        &self.replay.game().game
    }

    fn setup(&self) -> &Setup {
        &self.replay.game().setup
    }

    /// A snapshot has only rounded positions, so until its history is replayed the hash is its link's.
    fn hash(&self) -> u64 {
        let claimed = self.replay.proof().and(self.replay.game().source.as_ref());
        claimed.map_or_else(|| self.game().hash(), |source| source.1)
    }

    fn field(&self) -> &Field {
        self.game().field()
    }

    fn lens(&self) -> Lens {
        Lens::new(self.projection, extent(self.field().grid()), self.camera.view())
    }

    /// Where a unit is drawn: between two ticks, on its way from where it was.
    fn place_of(&self, unit: &Unit) -> DVec2 {
        let is_between = self.playback.is_playing && self.playback.owed == 0;
        unit.at - unit.moved * if is_between { 1.0 - self.playback.fraction } else { 0.0 }
    }

    fn selected(&self) -> impl Iterator<Item = (Id, &Unit)> + Clone {
        let units =
            self.selection.iter().filter_map(|&id| Some((id, self.game().units().get(id)?)));
        units.filter(|(_, unit)| unit.is_alive())
    }

    /// The selected units that take orders.
    fn commanded(&self) -> impl Iterator<Item = (Id, &Unit)> + Clone {
        self.selected().filter(|(_, unit)| unit.side == Side::Player)
    }

    fn middle_of<'a>(&self, units: impl Iterator<Item = (Id, &'a Unit)>) -> Option<DVec2> {
        let (count, sum) = units.fold((0.0, DVec2::ZERO), |(count, sum), (_, unit)| {
            (count + 1.0, sum + self.place_of(unit))
        });
        (count > 0.0).then(|| sum / count)
    }

    fn army_middle(&self) -> Option<DVec2> {
        self.middle_of(self.game().living().filter(|(_, unit)| unit.side == Side::Player))
    }

    /// Points the camera at a scene that is new.
    fn frame(&mut self) {
        let world = self.lens().world();
        self.camera.set_world(world);
        self.camera.apply(CameraMove::Fit, DVec2::ZERO);
        self.is_following = self.game().units().len() <= MOST_TO_FOLLOW;
        if self.is_following {
            self.camera.look_at(world / 2.0, SCALES[usize::from(self.opening.is_portrait)]);
        }
        self.follow();
    }

    fn follow(&mut self) {
        if let Some(army) = self.is_following.then(|| self.army_middle()).flatten() {
            // It leans toward the others, as far as keeps the army well in view.
            let (lens, all) = (self.lens(), self.middle_of(self.game().living()).unwrap_or(army));
            let most = lens.view.size / lens.view.scale * 0.22;
            self.camera.track(
                lens.to_plane(army) + (lens.to_plane(all) - lens.to_plane(army)).clamp(-most, most),
            );
        }
    }

    /// Where the keyboard's cursor first appears.
    fn usual_cursor(&self) -> Point {
        self.army_middle().map_or_default(cell_at)
    }
}

impl Mode for Skirmish {
    const NAME: &str = "skirmish";
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);
    const OPEN: Option<fn(Content) -> Action> = Some(Action::Open);

    type Action = Action;
    /// With the units that the user asked for.
    type Snapshot = (Replay<Position>, u32);

    fn new(opening: Opening) -> Self {
        let welcome =
            Position::new(Setup::new(Scenario::Battle, 84, 11)).expect("a test plays this game");
        let mut skirmish = Self {
            wanted_units: welcome.setup.units,
            replay: welcome.into_replay(),
            playback: Playback::new(SPEEDS, 2),
            is_held: false,
            camera: Camera::new(DVec2::ONE),
            projection: Projection::Isometric,
            is_following: true,
            overlays: vec![Overlay::Routes],
            tool: Tool::Select,
            formation: Formation::Block,
            selection: Vec::new(),
            pointer: Pointer::default(),
            opening,
            notice: None,
            changes: 0,
        };
        skirmish.replay.seek(WELCOME_TICK);
        skirmish.frame();
        skirmish
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn effect(action: &Action) -> Effect {
        match *action {
            Action::Gesture(gesture) => Effect::Gesture(gesture),
            Action::Start(..) | Action::Open(_) => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn snapshot(&self) -> Self::Snapshot {
        (self.replay.clone(), self.wanted_units)
    }

    fn restore(&mut self, (replay, wanted_units): Self::Snapshot) {
        self.wanted_units = wanted_units;
        self.show(replay);
        self.camera.set_world(self.lens().world());
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        while in_time() {
            if !self.replay.is_seeking() {
                if !self.playback.take_step() {
                    break;
                }
                self.replay.seek(self.replay.step() + 1);
            }
            self.replay.seek_on();
            // Playing stops by itself when nothing more would happen.
            if self.replay.end() == Some(self.replay.step()) {
                self.playback.pause();
            }
        }
        self.follow();
    }

    fn tick(&mut self, seconds: f64) {
        self.playback.accrue(seconds);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_moving() || self.replay.is_seeking()
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, u64::from(self.replay.step()) << 1 | u64::from(self.replay.is_resumed()))
    }

    fn to_link(&self) -> String {
        self.write_link(vereda_games::skirmish::RULES_VERSION)
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.read_link(link)
    }

    fn sequel(link: &str) -> Option<String> {
        link::server_check(link)
    }

    fn extras(&self) -> String {
        self.wanted_units.to_string()
    }

    fn open_extras(&mut self, extras: &str) {
        self.wanted_units = extras.parse().unwrap_or(self.wanted_units);
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
