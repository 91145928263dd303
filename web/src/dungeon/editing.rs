//! The tools, under a pointer or the keyboard's cursor.

use glam::DVec2;
use vereda::Point;
use vereda_games::dungeon::{Command, Direction, Edit, Id, Kind};

use super::{Dungeon, centre};
use crate::stage::cells::{Cursor, line};
use crate::stage::{Button, Gesture};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Play,
    Carry,
    Brute,
    Fighter,
    Archer,
    Remove,
    Floor,
    Wall,
}

vereda::choices!(Tool {
    Play => "play", "Hero";
    Carry => "carry", "Drag";
    Brute => "brute", "Brute";
    Fighter => "fighter", "Fighter";
    Archer => "archer", "Archer";
    Remove => "remove", "Remove";
    Floor => "floor", "Floor";
    Wall => "wall", "Wall";
});

impl Tool {
    /// The kind that it adds.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Brute => Some(Kind::Brute),
            Self::Fighter => Some(Kind::Fighter),
            Self::Archer => Some(Kind::Archer),
            _ => None,
        }
    }

    pub fn paints(self) -> bool {
        matches!(self, Self::Floor | Self::Wall)
    }
}

#[derive(Default)]
pub struct Editor {
    pub tool: Tool,
    /// Shown once the keyboard has been used with an editing tool.
    pub cursor: Cursor,
    /// The entity being dragged, and the point of the world that it is held at.
    pub held: Option<(Id, DVec2)>,
}

impl Dungeon {
    /// Editing pauses the game and frees the camera.
    pub(super) fn set_tool(&mut self, tool: Tool) {
        (self.editor.tool, self.editor.held, self.is_following) = (tool, None, tool == Tool::Play);
        if self.is_following {
            self.editor.cursor.is_shown = false;
            self.follow();
        } else {
            self.playback.pause();
        }
    }

    /// Whether the tool in hand would paint `cell`.
    pub(super) fn is_paintable(&self, cell: Point) -> bool {
        let level = self.game().level();
        match self.editor.tool {
            Tool::Floor => !level.is_floor(cell) && level.interior().contains(cell),
            Tool::Wall => self.game().is_free(cell),
            _ => false,
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) -> Result<(), String> {
        if self.camera.follow(gesture) {
            self.is_following &= matches!(gesture, Gesture::Resize(_) | Gesture::Zoom { .. });
            self.follow();
            return Ok(());
        }
        let (view, tool) = (self.camera.view(), self.editor.tool);
        match gesture {
            Gesture::Press { at, button: Button::Main } if tool == Tool::Carry => {
                self.editor.held = self
                    .game()
                    .entity_at(view.cell_at(at))
                    .map(|entity| (entity.id, view.to_map(at)));
            }
            Gesture::Drag { from, to, .. } if tool.paints() => {
                let (first, last) = (view.cell_at(from), view.cell_at(to));
                for cell in [first].into_iter().chain(line(first, last)) {
                    if self.is_paintable(cell) {
                        self.use_tool(cell)?;
                    }
                }
            }
            Gesture::Drag { from, to, .. } => {
                if let Some((_, held_at)) = &mut self.editor.held {
                    *held_at = view.to_map(to);
                } else {
                    self.camera.pan(to - from);
                    self.is_following = false;
                }
            }
            Gesture::Release { at, .. } if self.editor.held.is_some() => {
                self.use_tool(view.cell_at(at))?;
            }
            Gesture::Release { at, button: Button::Secondary, is_click: true } => {
                self.select_at(view.cell_at(at));
            }
            Gesture::Release { at, is_click: true, .. } if tool != Tool::Carry => {
                self.use_tool(view.cell_at(at))?;
            }
            Gesture::Cancel => self.editor.held = None,
            _ => {}
        }
        Ok(())
    }

    fn select_at(&mut self, cell: Point) {
        self.select(self.game().entity_at(cell).map(|entity| entity.id).filter(|&id| id != 0));
    }

    fn use_tool(&mut self, cell: Point) -> Result<(), String> {
        let (tool, there) = (self.editor.tool, self.game().entity_at(cell));
        let held = self.editor.held.take().and_then(|(id, _)| self.game().entity(id));
        let edit = match (tool, held) {
            (Tool::Play, _) => return self.tap(cell),
            (Tool::Carry, None) => {
                self.editor.held = there.map(|entity| (entity.id, centre(cell)));
                return Ok(());
            }
            (Tool::Carry, Some(held)) if held.at == cell => return Ok(()),
            (Tool::Carry, Some(held)) => Edit::Carry(held.at, cell),
            (Tool::Floor, _) if self.game().level().is_floor(cell) => return Ok(()),
            (Tool::Floor, _) => Edit::Floor(cell),
            (Tool::Wall, _) if !self.game().level().is_floor(cell) => return Ok(()),
            (Tool::Wall, _) => Edit::Wall(cell),
            _ => tool.kind().map_or(Edit::Remove(cell), |kind| Edit::Add(kind, cell)),
        };
        self.command(Command::Edit(edit))
    }

    /// An enemy is selected; anywhere else the hero takes a step that way.
    fn tap(&mut self, cell: Point) -> Result<(), String> {
        let hero = self.game().hero().at;
        if self.game().entity_at(cell).is_some() {
            self.select_at(cell);
            return Ok(());
        }
        let is_nearer =
            |way: &Direction| way.from(hero).distance_squared(cell) < hero.distance_squared(cell);
        let open = Direction::ALL
            .into_iter()
            .filter(is_nearer)
            .filter(|way| self.game().level().is_floor(way.from(hero)));
        open.min_by_key(|way| way.from(hero).distance_squared(cell))
            .map_or(Ok(()), |way| self.go(way))
    }

    fn cursor_moved_by(&mut self, by: Point) -> Point {
        let game = &self.replay.game().game;
        self.editor.cursor.move_by((by.x, by.y), game.level().grid(), game.hero().at)
    }

    pub(super) fn move_cursor(&mut self, way: Direction) {
        let to = self.cursor_moved_by(way.from(Point::default()));
        self.editor.held = self.editor.held.map(|(id, _)| (id, centre(to)));
        self.camera.reveal(centre(to));
    }

    pub(super) fn use_tool_at_cursor(&mut self) -> Result<(), String> {
        let cell = self.cursor_moved_by(Point::default());
        self.use_tool(cell)
    }
}
