//! Selecting and ordering, by mouse, finger or the keyboard's cursor.

use glam::DVec2;
use vereda::{Point, choices};
use vereda_games::skirmish::{Command, Id, Order, Role, Side, cell_at, centre};

use super::Skirmish;
use crate::battlefield::ground::WALL_HEIGHT;
use crate::stage::cells::{Cursor, inside, line};
use crate::stage::{Button, Gesture};

/// How far from a unit, in pixels, a mouse and a finger still pick it.
const SLACK: [f64; 2] = [8.0, 16.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Move,
    Attack,
    Heal,
    Recruit,
    Patrol,
    Build,
    Raze,
}

choices!(Tool {
    Select => "select", "Select";
    Move => "move", "Move";
    Attack => "attack", "Attack";
    Heal => "heal", "Heal";
    Recruit => "recruit", "Recruit";
    Patrol => "patrol", "Patrol";
    Build => "build", "Build";
    Raze => "raze", "Raze";
});

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drag {
    #[default]
    None,
    /// Two corners of the box that selects, in pixels.
    Band(DVec2, DVec2),
    Minimap,
    /// With the cell that it has got to.
    Walls(Point),
    Pan,
}

#[derive(Default)]
pub struct Pointer {
    pub drag: Drag,
    pub cursor: Cursor,
    is_finger: bool,
}

impl Skirmish {
    pub(super) fn gesture(&mut self, gesture: Gesture) -> Result<(), String> {
        if matches!(gesture, Gesture::Press { .. } | Gesture::Pan(_) | Gesture::Zoom { .. }) {
            self.is_following = false;
        }
        if self.camera.follow(gesture) {
            self.follow();
            return Ok(());
        }
        match gesture {
            Gesture::Finger(is_finger) => self.pointer.is_finger = is_finger,
            Gesture::Press { at, button: Button::Main } => {
                self.pointer.cursor.is_shown = false;
                self.pointer.drag = match self.tool {
                    _ if self.minimap().is_some_and(|minimap| minimap.contains(at)) => {
                        Drag::Minimap
                    }
                    Tool::Select => Drag::Band(at, at),
                    Tool::Build | Tool::Raze => Drag::Walls(self.cell_under(at)),
                    _ => Drag::Pan,
                };
            }
            Gesture::Drag { from, to, .. } => self.drag(from, to, false)?,
            Gesture::Release { at, button, is_click } => {
                match (self.pointer.drag, button) {
                    (Drag::Minimap | Drag::Walls(..), _) => {
                        let dragged = self.drag(at, at, is_click);
                        self.pointer.drag = Drag::None;
                        return dragged;
                    }
                    (Drag::Band(one, other), _) if !is_click => {
                        self.select_between(one.min(other), one.max(other));
                    }
                    _ => {}
                }
                self.pointer.drag = Drag::None;
                if is_click && button != Button::Middle {
                    let slack = SLACK[usize::from(self.pointer.is_finger)];
                    let (cell, unit) =
                        (cell_at(self.lens().to_map(at)), self.unit_under(at, slack));
                    let is_plain = button == Button::Main && !self.pointer.is_finger;
                    return self.point(
                        cell,
                        unit,
                        (button == Button::Main).then_some(self.tool),
                        is_plain,
                    );
                }
            }
            Gesture::Cancel => self.pointer.drag = Drag::None,
            Gesture::Focus(has_focus) => {
                let usual = self.usual_cursor();
                self.pointer.cursor.focus(has_focus, self.replay.game().game.field().grid(), usual);
            }
            _ => {}
        }
        Ok(())
    }

    /// A wall is drawn raised, so razing goes by its top.
    fn cell_under(&self, at: DVec2) -> Point {
        let lens = self.lens();
        let top = cell_at(lens.to_map(at - lens.up(WALL_HEIGHT)));
        if self.tool == Tool::Raze && self.field().is_wall(top) {
            top
        } else {
            cell_at(lens.to_map(at))
        }
    }

    fn drag(&mut self, from: DVec2, to: DVec2, is_click: bool) -> Result<(), String> {
        match self.pointer.drag {
            Drag::Band(anchor, _) => self.pointer.drag = Drag::Band(anchor, to),
            Drag::Pan => self.camera.pan(to - from),
            Drag::Minimap => {
                if let Some(minimap) = self.minimap() {
                    self.camera.look_at(minimap.lens.view.to_map(to), self.camera.view().scale);
                }
            }
            Drag::Walls(last) => {
                let cell = self.cell_under(to);
                self.pointer.drag = Drag::Walls(cell);
                // A stroke passes over units; only a click on one is refused.
                for cell in [last].into_iter().chain(line(last, cell)).collect::<Vec<_>>() {
                    if !self.game().is_occupied(cell) || (from == to && is_click) {
                        self.change_wall(cell)?;
                    } else if self.tool == Tool::Build && !self.field().is_wall(cell) && from == to
                    {
                        self.notice =
                            Some(format!("No wall went on {cell}, since a unit stands there"));
                    }
                }
            }
            Drag::None => {}
        }
        Ok(())
    }

    fn change_wall(&mut self, cell: Point) -> Result<(), String> {
        let builds = self.tool == Tool::Build;
        if self.field().grid().get(cell).is_none() || self.field().is_wall(cell) == builds {
            return Ok(());
        }
        self.command(if builds { Command::Build(cell) } else { Command::Raze(cell) })
    }

    fn unit_under(&self, pixel: DVec2, slack: f64) -> Option<Id> {
        let lens = self.lens();
        let distances = self
            .game()
            .living()
            .map(|(id, unit)| (id, (lens.to_screen(unit.at) + lens.up(0.35)).distance(pixel)));
        let near = distances.filter(|&(_, distance)| distance <= slack.max(lens.view.scale * 0.6));
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(id, _)| id)
    }

    fn select_between(&mut self, least: DVec2, most: DVec2) {
        let lens = self.lens();
        let is_inside = |pixel: DVec2| pixel.clamp(least, most) == pixel;
        let own = self.game().living().filter(|(_, unit)| unit.side == Side::Player);
        self.selection = own
            .filter(|(_, unit)| is_inside(lens.to_screen(unit.at) + lens.up(0.2)))
            .map(|(id, _)| id)
            .collect();
        self.changes += 1;
    }

    /// Uses a tool on a cell and the unit there; with no tool, gives the order that suits them. Only
    /// a mouse has a second button for that, so for the others Select does both.
    fn point(
        &mut self,
        cell: Point,
        unit: Option<Id>,
        tool: Option<Tool>,
        only_selects: bool,
    ) -> Result<(), String> {
        let inside = inside(self.field().grid(), cell);
        let (game, side) = (self.game(), unit.map(|id| self.game().units()[id].side));
        let has_healer = self.commanded().any(|(_, unit)| game.kind_of(unit).role == Role::Healer);
        let only_selects =
            only_selects || side == Some(Side::Player) || self.commanded().next().is_none();
        let order = match (tool, unit.zip(side)) {
            (Some(Tool::Select), _) if only_selects => {
                self.selection = unit.into_iter().collect();
                self.changes += 1;
                return Ok(());
            }
            (Some(Tool::Build | Tool::Raze), _) => return self.change_wall(cell),
            (Some(Tool::Heal), Some((id, _))) => Order::Heal(id),
            (Some(Tool::Heal), None) => return Err("to heal, pick a hurt friend".to_owned()),
            (Some(Tool::Recruit), Some((id, _)))
            | (None | Some(Tool::Select), Some((id, Side::Neutral))) => Order::Recruit(id),
            (Some(Tool::Recruit), None) => return Err("to recruit, pick a neutral".to_owned()),
            (None | Some(Tool::Select | Tool::Attack), Some((id, Side::Computer))) => {
                Order::Attack(id)
            }
            (None, Some((id, _))) if has_healer && game.needs_healing(id) => Order::Heal(id),
            (Some(Tool::Attack), _) => Order::Assault(inside),
            (Some(Tool::Patrol), _) => {
                Order::Patrol(inside, self.middle_of(self.commanded()).map_or(inside, cell_at))
            }
            _ => Order::Move(inside),
        };
        self.order(order)?;
        self.tool = Tool::Select;
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, across: i32, down: i32) {
        let usual = self.usual_cursor();
        let cursor = self.pointer.cursor.move_by(
            (across, down),
            self.replay.game().game.field().grid(),
            usual,
        );
        self.is_following = false;
        self.camera.reveal(self.lens().to_plane(centre(cursor)));
    }

    pub(super) fn use_tool_at_cursor(&mut self) -> Result<(), String> {
        let cell = self.pointer.cursor.shown().unwrap_or_else(|| self.usual_cursor());
        let unit =
            self.game().living().find(|(_, unit)| cell_at(unit.at) == cell).map(|(id, _)| id);
        self.point(cell, unit, Some(self.tool), false)
    }
}
