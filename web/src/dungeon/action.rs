//! Everything that a user can do in Dungeon, and the reducer.

use vereda_games::Replay;
use vereda_games::dungeon::{
    self as rules, Command, Direction, Entity, Game, Id, Mind, Pilot, Settings, Tally, distance,
};

use super::editing::Tool;
use super::{Dungeon, Position, centre};
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::stage::{CameraMove, Gesture};
use crate::widgets::counted;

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
    TryAgain,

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
                let game = Game::new(settings, self.game().mind()).map_err(message)?;
                self.begin(Replay::new(Position::new(game), 0), None);
            }
            Action::TryAgain => self.try_again()?,
            Action::Gesture(gesture) => self.gesture(gesture)?,
            Action::Camera(command) => {
                self.camera.apply(
                    command,
                    centre(self.editor.cursor.shown().unwrap_or(self.game().hero().at)),
                );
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
                if let Some(enemy) = enemies.get(next) {
                    // Following the hero would take the enemy out of sight again.
                    let before = self.camera.view();
                    self.camera.reveal(centre(enemy.at));
                    self.is_following &= self.camera.view().origin == before.origin;
                }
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

    pub(super) fn show(&mut self, replay: Replay<Position>) {
        self.playback.pause();
        self.replay = replay;
        self.pilot = Pilot::default();
        self.progress = 1.0;
        self.shown_changed();
    }

    /// Shows a game that is new, with the camera on its hero.
    pub(super) fn begin(&mut self, replay: Replay<Position>, selected: Option<Id>) {
        self.selected = selected;
        self.is_following = self.editor.tool == Tool::Play;
        self.show(replay);
    }

    /// Starts over on the floor as it was last edited, with everyone's health restored.
    fn try_again(&mut self) -> Result<(), String> {
        let (mut earlier, settings) = (self.replay.clone(), self.game().settings());
        let is_edit = |&&(step, command): &&(u32, Command)| {
            step < self.replay.step() && matches!(command, Command::Edit(_))
        };
        let edited = self.replay.commands().iter().rfind(is_edit).map(|(step, _)| step + 1);
        if edited.is_none() && !self.replay.is_resumed() {
            return self.reduce(Action::Start(settings));
        }
        earlier.go_to(edited.unwrap_or_default());
        let game = &earlier.game().game;
        let healed =
            game.entities().iter().map(|entity| Entity::new(entity.id, entity.kind, entity.at));
        let tally = Tally { floor: game.tally().floor, ..Tally::default() };
        let game = Game::resume(
            settings,
            self.game().mind(),
            game.level().clone(),
            healed.collect(),
            tally,
        );
        self.begin(Replay::resumed(Position::new(game.map_err(message)?), 0), None);
        Ok(())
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

    /// A person's command, in place of any later steps.
    pub(super) fn command(&mut self, command: Command) -> Result<(), String> {
        if self.replay.is_seeking() {
            return Err("the game is still being replayed: try again in a moment".to_owned());
        }
        let later = self.length() - self.replay.step();
        self.play(command).map_err(message)?;
        if later > 0 {
            self.notice = Some(format!(
                "That replaced {}. Undo brings them back",
                counted(later.into(), "later step")
            ));
        }
        self.playback.pause();
        self.is_following |= self.editor.tool == Tool::Play;
        self.shown_changed();
        Ok(())
    }

    /// The steps on the timeline.
    pub(super) fn length(&self) -> u32 {
        self.replay.commands().last().map_or(0, |(step, _)| step + 1).max(self.replay.step())
    }

    fn play(&mut self, command: Command) -> Result<(), rules::Error> {
        self.replay.finish_seeking();
        self.replay.push(command)?;
        self.replay.go_to(self.replay.step() + 1);
        self.animate(command);
        Ok(())
    }

    fn animate(&mut self, command: Command) {
        self.progress =
            if matches!(command, Command::Act(_)) && !self.opening.is_calm { 0.0 } else { 1.0 };
    }

    fn transport(&mut self, command: Transport) {
        self.playback.apply(command);
        if matches!(command, Transport::Toggle | Transport::Forward) {
            self.playback.owed =
                u32::from(self.playback.is_playing || command == Transport::Forward);
            self.set_tool(Tool::Play);
        } else if let Some(step) = command.target(self.replay.target()) {
            self.progress = 1.0;
            self.replay.seek(step.min(self.length()));
            self.shown_changed();
        }
    }

    /// Plays the next recorded command, or at the end lets autoplay choose one.
    pub(super) fn step_forward(&mut self) {
        let step = self.replay.step();
        if let Some(&(_, command)) =
            self.replay.commands().get((step - self.replay.first_step()) as usize)
        {
            self.replay.go_to(step + 1);
            return self.animate(command);
        }
        let game = &self.replay.game().game;
        let command = if game.enemies().is_empty() {
            Command::Descend
        } else {
            Command::Act(self.pilot.choose(game))
        };
        // Autoplay waits only when every enemy is walled off, and would wait for ever.
        if self.play(command).is_err() || command == Command::Act(rules::Action::Wait) {
            self.playback.pause();
        }
    }
}
