//! Everything that a user can do in Skirmish, and the reducer.

use vereda_games::Replay;
use vereda_games::skirmish::{
    Command, Error, Field, Formation, Order, Scenario, Setup, Side, TICK_RATE,
};

use super::{Overlay, Position, Projection, Skirmish, Tool};
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::stage::{CameraMove, Gesture};
use crate::unit_kinds;
use crate::widgets::grouped;
use crate::worker::Content;

/// More would not play in a browser.
pub const MOST_UNITS: u32 = 20_000;
const MINUTE: u32 = 60 * TICK_RATE;
/// A patrol never ends, so Go to end plays at most this many ticks ahead.
const LONGEST_SEEK: u32 = 60 * MINUTE;

#[derive(Clone, Debug)]
pub enum Action {
    Transport(Transport),
    /// With the count of units, the seed, and whether an opened map stays.
    Start(Scenario, u32, u32, bool),
    Open(Content),
    /// Drops a link's history, so as not to wait for its replay.
    SkipReplay,

    Gesture(Gesture),
    MoveCursor(i32, i32),
    UseTool,
    SetTool(Tool),
    SelectAll,
    SelectNext,
    Deselect,
    /// An order that needs no place.
    Order(Order),
    SetFormation(Formation),
    SwitchFormation,
    SetAutopilot(bool),

    Camera(CameraMove),
    SetProjection(Projection),
    SwitchProjection,
    SetOverlay(Overlay, bool),
}

impl Skirmish {
    pub(super) fn reduce(&mut self, action: Action) -> Result<(), String> {
        let own =
            || self.game().living().filter(|(_, unit)| unit.side == Side::Player).map(|(id, _)| id);
        match action {
            Action::Gesture(gesture) => return self.gesture(gesture),
            Action::Transport(command) => self.transport(command),
            Action::Start(scenario, units, seed, keeps_map) => {
                let Setup { roster, map, .. } = self.setup().clone();
                self.start(Setup {
                    scenario,
                    units,
                    seed,
                    roster,
                    map: map.filter(|_| keeps_map),
                })?;
            }
            Action::Open(content) => self.open(content)?,
            Action::SkipReplay => self.replay.skip_proof(),
            Action::MoveCursor(across, down) => self.move_cursor(across, down),
            Action::UseTool => self.use_tool_at_cursor()?,
            Action::SetTool(tool) => self.tool = tool,
            Action::SelectAll => self.selection = own().collect(),
            Action::SelectNext => {
                let next = own().find(|id| self.selection.last().is_some_and(|last| id > last));
                self.selection = next.or_else(|| own().next()).into_iter().collect();
            }
            Action::Deselect => (self.selection, self.tool) = (Vec::new(), Tool::Select),
            Action::Order(order) => self.order(order)?,
            Action::SetFormation(formation) => self.formation = formation,
            Action::SwitchFormation => {
                self.formation = if self.formation == Formation::Block {
                    Formation::File
                } else {
                    Formation::Block
                };
            }
            Action::SetAutopilot(is_on) => self.command(Command::Autopilot(is_on))?,
            Action::Camera(command) => {
                let subject =
                    self.middle_of(self.selected()).or(self.army_middle()).unwrap_or_default();
                self.camera.apply(command, self.lens().to_plane(subject));
                return Ok(());
            }
            Action::SetProjection(projection) => self.project(projection),
            Action::SwitchProjection => self.project(self.projection.other()),
            Action::SetOverlay(overlay, is_on) => {
                self.overlays.retain(|&other| other != overlay);
                self.overlays.extend(is_on.then_some(overlay));
            }
        }
        self.changes += 1;
        Ok(())
    }

    /// An opened map takes at most a unit for every eight free cells, and no more than can be placed.
    fn start(&mut self, mut setup: Setup) -> Result<(), String> {
        let (wanted, least) = (setup.units, if setup.scenario == Scenario::Battle { 2 } else { 1 });
        if !(least..=MOST_UNITS).contains(&wanted) {
            return Err(format!(
                "units must be from {least} to {}, not {wanted}",
                grouped(MOST_UNITS.into())
            ));
        }
        if let Some((field, _)) = &setup.map {
            let free = field.grid().cells().iter().filter(|&&cell| cell != vereda::WALL).count();
            setup.units = wanted.min((free as u32 / 8).max(2));
        }
        let position = loop {
            match Position::new(setup.clone()) {
                Err(Error::NoRoom(_)) if setup.units > 2 => setup.units = (setup.units / 2).max(2),
                made => break made.map_err(message)?,
            }
        };
        self.notice = (setup.units < wanted).then(|| {
            let [units, wanted] = [setup.units, wanted].map(|count| grouped(count.into()));
            format!("This map is small, so it has {units} units, not {wanted}")
        });
        self.wanted_units = wanted;
        self.begin(position.into_replay());
        Ok(())
    }

    /// A unit file or a map starts the scenario afresh.
    fn open(&mut self, Content { units, map, .. }: Content) -> Result<(), String> {
        let mut setup = Setup { units: self.wanted_units, ..self.setup().clone() };
        if let Some(kinds) = units {
            setup.roster = unit_kinds::from_wire(&kinds).map_err(message)?;
        }
        if let Some(map) = map {
            map.check_plain("Skirmish")?;
            let scene = map.scene;
            let field = Field::new(scene.grid, map.letters).map_err(message)?;
            setup.map = Some((field, [scene.start, scene.goal]));
        }
        self.start(setup)
    }

    pub(super) fn show(&mut self, replay: Replay<Position>) {
        self.playback.pause();
        self.replay = replay;
        self.pointer.drag = super::pointing::Drag::None;
        self.changes += 1;
    }

    /// Shows a game that is new, with no one selected and the camera on it.
    pub(super) fn begin(&mut self, replay: Replay<Position>) {
        self.show(replay);
        self.selection.clear();
        self.is_held = false;
        self.frame();
    }

    /// Keeps the middle of the view on the same ground.
    fn project(&mut self, projection: Projection) {
        let lens = self.lens();
        let (middle, is_fitted) = (lens.to_map(lens.view.size / 2.0), self.camera.is_fitted());
        self.projection = projection;
        self.camera.set_world(self.lens().world());
        if !is_fitted {
            self.camera.look_at(self.lens().to_plane(middle), lens.view.scale);
        }
        self.follow();
    }

    pub(super) fn order(&mut self, order: Order) -> Result<(), String> {
        self.command(Command::Order(
            self.commanded().map(|(id, _)| id).collect(),
            order,
            self.formation,
        ))
    }

    /// An order sets the game going, unless the user has paused.
    pub(super) fn command(&mut self, command: Command) -> Result<(), String> {
        if self.replay.proof().is_some() {
            return Err("the game is still being replayed: wait, or press Skip".to_owned());
        }
        let (starts, had_future) =
            (!self.is_held && matches!(command, Command::Order(..)), self.replay.has_future());
        self.replay.push(command).map_err(message)?;
        if had_future {
            self.notice =
                Some("That replaced your later orders and walls. Undo brings them back".to_owned());
        }
        self.playback.is_playing |= starts;
        self.changes += 1;
        Ok(())
    }

    /// The tick that is shown or sought, and the timeline's last: the end of the game, or while
    /// that is unknown the next whole minute.
    pub(super) fn timeline(&self) -> (u32, u32) {
        let length = self
            .replay
            .end()
            .unwrap_or((self.replay.furthest() / MINUTE + 1).saturating_mul(MINUTE));
        (self.replay.target().min(length), length)
    }

    fn transport(&mut self, command: Transport) {
        self.playback.apply(command);
        if let Some(tick) = command.target(self.timeline().0) {
            self.replay.seek(tick.min(self.replay.furthest().saturating_add(LONGEST_SEEK)));
            self.is_held = matches!(command, Transport::Forward | Transport::Back);
        } else if command == Transport::Toggle {
            self.is_held = !self.playback.is_playing;
        }
    }
}
