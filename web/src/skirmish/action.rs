//! Everything that a user can do in Skirmish, and the reducer.

use vereda::Point;
use vereda_games::skirmish::{
    Cheat, Command, Error, Field, Formation, Order, Scenario, Setup, Side,
};

use super::pointing::Drag;
use super::{Check, Overlay, Projection, Record, Skirmish, Tool, link};
use crate::shell::playback::Transport;
use crate::shell::{Mode, Snapshots};
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

/// More would not play in a browser.
pub const MOST_UNITS: u32 = 20_000;
const MOST_CELLS_TO_UNDO: usize = 1 << 21;

#[derive(Clone, Debug)]
pub enum Action {
    Transport(Transport),
    /// With the count of units, the seed, and whether an opened map stays.
    Start(Scenario, u32, u32, bool),
    Open(Content),
    /// Drops a link's history, so as not to wait for its replay.
    SkipReplay,
    Undo,
    Redo,

    /// Shows the Server check on the map of this seed, or with none the game again.
    ShowCheck(Option<u32>),
    SetCheat(Cheat),
    SetSparse(bool),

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

pub(super) fn message(error: impl std::error::Error) -> String {
    format!("{error}")
}

impl Skirmish {
    pub(super) fn reduce(&mut self, action: Action) -> Result<(), String> {
        let own =
            || self.game().living().filter(|(_, unit)| unit.side == Side::Player).map(|(id, _)| id);
        match action {
            Action::Gesture(gesture) => return self.gesture(gesture),
            Action::Transport(command) => self.transport(command),
            Action::Start(scenario, units, seed, keeps_map) => {
                let Setup { roster, map, .. } = self.record.setup.clone();
                self.start(Setup {
                    scenario,
                    units,
                    seed,
                    roster,
                    map: map.filter(|_| keeps_map),
                })?;
            }
            Action::Open(content) => self.open(content)?,
            Action::SkipReplay => self.record.forgo_proof(),
            Action::Undo | Action::Redo => {
                Snapshots::travel(self, |mode| &mut mode.history, matches!(action, Action::Undo))?;
            }
            Action::ShowCheck(seed) => {
                let (cheat, is_sparse) = self
                    .check
                    .as_ref()
                    .map_or((Cheat::None, true), |check| (check.cheat, check.is_sparse));
                self.check = seed
                    .map(|seed| Check::generate(seed, cheat, is_sparse))
                    .transpose()
                    .map_err(message)?;
                self.pause();
                self.pointer = super::Pointer::default();
                self.frame();
            }
            Action::SetCheat(cheat) => self.walk_again(None, Some(cheat), None)?,
            Action::SetSparse(is_sparse) => self.walk_again(None, None, Some(is_sparse))?,
            Action::MoveCursor(across, down) => self.move_cursor(across, down),
            Action::UseTool => self.use_tool_at_cursor()?,
            Action::SetTool(tool) => self.tool = tool,
            Action::SelectAll => self.selection = own().collect(),
            Action::SelectNext => {
                let next = own().find(|id| self.selection.last().is_some_and(|last| id > last));
                self.selection = next.or_else(|| own().next()).into_iter().collect();
            }
            Action::Deselect => (self.selection, self.tool) = (Vec::new(), Tool::Select),
            Action::Order(_) if self.check.is_some() => {}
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
                self.camera.obey(command, self.lens().to_plane(subject));
                return Ok(());
            }
            Action::SetProjection(projection) => self.project(projection),
            Action::SwitchProjection => {
                self.project(if self.projection == Projection::Above {
                    Projection::Isometric
                } else {
                    Projection::Above
                });
            }
            Action::SetOverlay(overlay, is_on) => {
                self.overlays.retain(|&other| other != overlay);
                self.overlays.extend(is_on.then_some(overlay));
            }
        }
        self.changes += 1;
        Ok(())
    }

    fn start(&mut self, setup: Setup) -> Result<(), String> {
        if setup.units > MOST_UNITS {
            return Err(format!(
                "units must be at most 20,000 in the browser, not {}",
                setup.units
            ));
        }
        let record = Record::new(setup).map_err(message)?;
        self.history.push(self.to_link());
        self.check = None;
        self.show(record);
        Ok(())
    }

    /// A unit file or a map starts the scenario afresh. A map takes as many units as suit it.
    fn open(&mut self, content: Content) -> Result<(), String> {
        let mut setup = self.record.setup.clone();
        match content {
            Content::Kinds(kinds) => setup.roster = link::roster(&kinds).map_err(message)?,
            Content::Map { grid, start, goal, letters } => {
                let field =
                    Field::new(grid.unpack().map_err(message)?, letters).map_err(message)?;
                let free =
                    field.grid().cells().iter().filter(|&&cell| cell != vereda::WALL).count();
                setup.units = setup.units.min(free as u32 / 8).max(2);
                setup.map = Some((field, [start.into(), goal.into()]));
                while setup.units > 2 && matches!(Record::new(setup.clone()), Err(Error::NoRoom(_)))
                {
                    setup.units = (setup.units / 2).max(2);
                }
            }
            Content::Scenario(_) => return Ok(()),
        }
        self.start(setup)
    }

    pub(super) fn show(&mut self, record: Record) {
        self.pause();
        (self.record, self.selection, self.is_held) = (record, Vec::new(), false);
        self.pointer = super::Pointer::default();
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

    /// Has the Server check's client set out again, with whatever is given changed.
    pub(super) fn walk_again(
        &mut self,
        goal: Option<Point>,
        cheat: Option<Cheat>,
        is_sparse: Option<bool>,
    ) -> Result<(), String> {
        let Some(check) = &mut self.check else { return Ok(()) };
        let ends =
            [check.ends[0], goal.and_then(|cell| check.goal_near(cell)).unwrap_or(check.ends[1])];
        *check = Check::new(
            check.field.grid().clone(),
            ends,
            cheat.unwrap_or(check.cheat),
            is_sparse.unwrap_or(check.is_sparse),
        )
        .map_err(message)?;
        if !self.opening.is_calm {
            (check.tick, self.playback.is_playing) = (0, true);
        }
        self.changes += 1;
        Ok(())
    }

    pub(super) fn order(&mut self, order: Order) -> Result<(), String> {
        self.command(Command::Order(
            self.commanded().map(|(id, _)| id).collect(),
            order,
            self.formation,
        ))
    }

    /// It sets the game going, unless the user has paused. Undo takes it back.
    pub(super) fn command(&mut self, command: Command) -> Result<(), String> {
        if self.record.proof().is_some() {
            return Err("the game is still being replayed: wait, or press Skip".to_owned());
        }
        // A stroke is undone whole. On a vast map a link for every order would take too long.
        let is_first = !matches!(self.pointer.drag, Drag::Walls(_, true));
        let is_cheap = self.field().grid().cells().len() <= MOST_CELLS_TO_UNDO;
        let replaced = (self.record.has_future() || (is_first && is_cheap)).then(|| self.to_link());
        let starts = !self.is_held && matches!(command, Command::Order(..));
        self.record.push(command).map_err(message)?;
        if let Some(link) = replaced {
            self.history.push(link);
        }
        if let Drag::Walls(_, has_changed) = &mut self.pointer.drag {
            *has_changed = true;
        }
        self.playback.is_playing |= starts;
        self.changes += 1;
        Ok(())
    }

    pub(super) fn pause(&mut self) {
        (self.playback.is_playing, self.due) = (false, 0);
    }

    /// The tick that is shown or sought, and the timeline's last.
    pub(super) fn timeline(&self) -> (u32, u32) {
        self.check.as_ref().map_or((self.record.target(), self.record.length()), |check| {
            (check.tick, check.length())
        })
    }

    fn transport(&mut self, command: Transport) {
        self.playback.obey(command);
        let (now, end) = self.timeline();
        let tick = match command {
            Transport::Toggle if self.playback.is_playing && self.check.is_some() && now == end => {
                Some(0)
            }
            Transport::Toggle => None,
            Transport::Forward => Some(now.saturating_add(1)),
            Transport::Back => Some(now.saturating_sub(1)),
            Transport::Start => Some(0),
            Transport::End => Some(end),
            Transport::Seek(tick) => Some(tick),
            _ => return,
        };
        let is_stepping =
            matches!(command, Transport::Toggle | Transport::Forward | Transport::Back);
        (self.due, self.is_held) = (0, is_stepping && !self.playback.is_playing);
        match (tick, &mut self.check) {
            (Some(tick), Some(check)) => check.tick = tick.min(end),
            (Some(_), None) if command == Transport::End => self.record.seek_end(),
            (Some(tick), None) => self.record.seek(tick),
            (None, _) => {}
        }
    }

    /// Playing stops by itself when nothing more would happen.
    pub(super) fn play_tick(&mut self) {
        let is_over = if let Some(check) = &mut self.check {
            check.tick = (check.tick + 1).min(check.length());
            check.tick == check.length()
        } else {
            self.record.seek(self.record.target().saturating_add(1));
            self.record.seek_on();
            self.game().is_still() && !self.record.has_future()
        };
        if is_over {
            self.pause();
        }
        self.changes += 1;
    }
}
