//! Everything that a user can do in Dungeon, and the reducer.

use vereda_games::dungeon::{
    self as rules, Command, Direction, Game, Id, Mind, Pilot, Settings, distance,
};

use super::editing::Tool;
use super::{Dungeon, Record, centre};
use crate::shell::playback::Transport;
use crate::shell::{Mode, Snapshots};
use crate::stage::{CameraMove, Gesture};

#[derive(Clone, Debug)]
pub enum Action {
    Transport(Transport),
    /// Moves the hero or strikes that way; with an editing tool, moves the cursor.
    Go(Direction),
    /// Waits, or leaves a cleared floor; with an editing tool, uses it at the cursor.
    Confirm,
    Descend,
    SetMind(Mind),
    Start(Settings),
    Undo,
    Redo,

    Gesture(Gesture),
    Camera(CameraMove),
    SetTool(Tool),

    Select(Option<Id>),
    /// The enemy this many further on, in order of distance from the hero.
    SelectNext(isize),
    /// Opens these branches of the alpha-beta tree, from its root down.
    Open(Vec<usize>),
    /// Shows this many visits of the behaviour tree's tick.
    ShowVisits(usize),
}

impl Dungeon {
    pub(super) fn reduce(&mut self, action: Action) -> Result<(), String> {
        let is_playing = self.editor.tool == Tool::Play;
        match action {
            Action::Transport(command) => self.transport(command),
            Action::Go(way) if is_playing => self.go(way)?,
            Action::Go(way) => self.move_cursor(way),
            Action::Confirm if !is_playing => self.use_tool_at_cursor()?,
            Action::Confirm if !self.game().enemies().is_empty() => {
                self.command(Command::Act(rules::Action::Wait))?;
            }
            Action::Confirm | Action::Descend => self.command(Command::Descend)?,
            Action::SetMind(mind) if mind != self.game().mind() => {
                let was_playing = self.playback.is_playing;
                self.command(Command::SetMind(mind))?;
                self.playback.is_playing = was_playing;
            }
            Action::SetMind(_) => {}
            Action::Start(settings) => {
                let game =
                    Game::new(settings, self.game().mind()).map_err(|error| error.to_string())?;
                self.history.push(self.to_link());
                self.show_record(Record::new(game), None);
            }
            Action::Undo | Action::Redo => {
                Snapshots::travel(self, |mode| &mut mode.history, matches!(action, Action::Undo))?;
            }
            Action::Gesture(gesture) => self.gesture(gesture)?,
            Action::Camera(command) => {
                self.camera
                    .obey(command, centre(self.editor.cursor.unwrap_or(self.game().hero().at)));
                self.follow();
            }
            Action::SetTool(tool) => self.set_tool(tool),
            Action::Select(id) => self.select(id),
            Action::SelectNext(gap) => {
                let mut enemies = self.game().enemies().to_vec();
                enemies.sort_by_key(|enemy| distance(enemy.at, self.game().hero().at));
                let place = enemies.iter().position(|enemy| Some(enemy.id) == self.selected);
                let next = place.map_or(0, |place| {
                    (place as isize + gap).rem_euclid(enemies.len() as isize) as usize
                });
                self.select(enemies.get(next).map(|enemy| enemy.id));
            }
            Action::Open(branches) => self.branches = Some(branches),
            Action::ShowVisits(count) => self.visits = Some(count),
        }
        Ok(())
    }

    pub(super) fn select(&mut self, id: Option<Id>) {
        self.selected = id;
        self.shown_changed();
    }

    pub(super) fn show_record(&mut self, record: Record, selected: Option<Id>) {
        self.pause();
        (self.record, self.pilot, self.progress) = (record, Pilot::default(), 1.0);
        self.is_following = self.editor.tool == Tool::Play;
        self.select(selected);
    }

    pub(super) fn pause(&mut self) {
        (self.playback.is_playing, self.due) = (false, 0);
    }

    /// Bumping into a wall is no action, and no error either.
    pub(super) fn go(&mut self, way: Direction) -> Result<(), String> {
        match way.from(self.game().hero().at) {
            _ if self.game().hero().health == 0 => Ok(()),
            cell if self.game().is_free(cell) => {
                self.command(Command::Act(rules::Action::Move(way)))
            }
            cell if self.game().entity_at(cell).is_some() => {
                self.command(Command::Act(rules::Action::Attack(cell)))
            }
            _ => Ok(()),
        }
    }

    /// A person's command. Undo brings back any later ones that it replaces.
    pub(super) fn command(&mut self, command: Command) -> Result<(), String> {
        if self.record.is_seeking() {
            return Err("the game is still being replayed: try again in a moment".to_owned());
        }
        let replaced = (self.record.place() < self.record.commands().len()).then(|| self.to_link());
        self.record.push(command).map_err(|error| error.to_string())?;
        if let Some(link) = replaced {
            self.history.push(link);
        }
        self.pause();
        self.animate(command);
        self.is_following |= self.editor.tool == Tool::Play;
        self.shown_changed();
        Ok(())
    }

    fn animate(&mut self, command: Command) {
        self.progress =
            if matches!(command, Command::Act(_)) && !self.opening.is_calm { 0.0 } else { 1.0 };
    }

    fn transport(&mut self, command: Transport) {
        self.playback.obey(command);
        let place = match command {
            Transport::Toggle | Transport::Forward => {
                self.due = u32::from(self.playback.is_playing || command == Transport::Forward);
                self.set_tool(Tool::Play);
                self.changes += 1;
                return;
            }
            Transport::Back => self.record.target().saturating_sub(1),
            Transport::Start => 0,
            Transport::End => usize::MAX,
            Transport::Seek(place) => place as usize,
            _ => return,
        };
        (self.due, self.progress, self.changes) = (0, 1.0, self.changes + 1);
        self.record.seek(place);
    }

    /// Plays the next recorded command, or at the end lets autoplay choose one. Returns whether
    /// there was one.
    pub(super) fn step_forward(&mut self) -> bool {
        let place = self.record.place();
        if let Some(&command) = self.record.commands().get(place) {
            self.record.seek(place + 1);
            self.animate(command);
            return self.record.seek_on();
        }
        let game = self.record.game();
        let command = if game.enemies().is_empty() {
            Command::Descend
        } else {
            Command::Act(self.pilot.choose(game))
        };
        let is_played = self.record.push(command).is_ok();
        if is_played {
            self.animate(command);
        }
        // Autoplay waits only when every enemy is walled off, and would wait for ever.
        if !is_played || command == Command::Act(rules::Action::Wait) {
            self.pause();
        }
        is_played
    }
}
