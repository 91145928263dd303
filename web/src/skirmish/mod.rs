//! Skirmish: armies in real time, and the server's check of a client's moves.

mod action;
mod check;
mod explain;
mod keys;
mod lens;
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
use vereda_games::skirmish::{
    Field, Formation, Game, Id, Scenario, Setup, Side, TICK_RATE, Unit, cell_at,
};

use action::Action;
use check::Check;
use lens::{Lens, Projection};
pub use link::{WireKind, wire_kinds};
use picture::Overlay;
use pointing::{Pointer, Tool};
use record::Record;

use crate::shell::playback::{Playback, Speed, Transport};
use crate::shell::{Binding, Layout, Mode, Opening, Snapshots, Store};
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
    record: Record,
    /// While there is one, it is shown in place of the game.
    check: Option<Check>,
    playback: Playback,
    /// The ticks that playing owes.
    due: u32,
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
    history: Snapshots,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Skirmish {
    fn game(&self) -> &Game {
        self.record.game()
    }

    fn field(&self) -> &Field {
        self.check.as_ref().map_or(self.game().field(), |check| &check.field)
    }

    fn lens(&self) -> Lens {
        Lens::new(self.projection, extent(self.field().grid()), self.camera.view())
    }

    /// Where a unit is drawn: between two ticks, on its way from where it was.
    fn place_of(&self, unit: &Unit) -> DVec2 {
        let is_between = self.playback.is_playing && self.due == 0;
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
        self.camera.obey(CameraMove::Fit, DVec2::ZERO);
        self.is_following = self.check.is_none() && self.game().units().len() <= MOST_TO_FOLLOW;
        if self.is_following {
            self.camera.look_at(world / 2.0, SCALES[usize::from(self.opening.is_portrait)]);
        }
        self.follow();
        self.changes += 1;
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

    /// Where the keyboard's cursor is, or would appear.
    fn cursor(&self) -> Point {
        let usual =
            || self.check.as_ref().map(|check| check.ends[1]).or(self.army_middle().map(cell_at));
        self.pointer.cursor.or_else(usual).unwrap_or_default()
    }
}

impl Mode for Skirmish {
    const NAME: &str = "skirmish";
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);

    type Action = Action;

    fn new(opening: Opening) -> Self {
        let mut skirmish = Self {
            record: Record::new(Setup::new(Scenario::Battle, 84, 11))
                .expect("a test plays this game"),
            check: None,
            playback: Playback::new(SPEEDS, 2),
            due: 0,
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
            history: Snapshots::default(),
            changes: 0,
        };
        skirmish.record.seek(WELCOME_TICK);
        skirmish.work(&|| true);
        skirmish.frame();
        skirmish
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        while self.record.is_seeking() && in_time() {
            self.changes += u64::from(self.record.seek_on());
        }
        while self.due > 0 && !self.record.is_seeking() && in_time() {
            self.due -= 1;
            self.play_tick();
        }
        // A large game slows down; it does not run up a debt.
        self.due = self.due.min(1);
        self.follow();
    }

    fn tick(&mut self, seconds: f64) {
        self.due += self.playback.advance(seconds, 0);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing || self.due > 0 || self.record.is_seeking()
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, 0)
    }

    fn to_link(&self) -> String {
        self.write_link(vereda_games::skirmish::RULES_VERSION)
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.read_link(link)
    }

    fn take(content: Content) -> Option<Action> {
        (!matches!(content, Content::Scenario(_))).then_some(Action::Open(content))
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
