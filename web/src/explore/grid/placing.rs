//! What a click places on the map: a portal, an occupied cell or another goal.

use vereda::{End, Exits, Point, Rect, WALL};

use super::Explore;
use crate::shell::message;

/// Adds `cell` to a list that lacks it, and takes it off one that has it.
fn toggle(cells: &mut Vec<Point>, cell: Point) {
    if cells.extract_if(.., |other| *other == cell).count() == 0 {
        cells.push(cell);
    }
}

impl Explore {
    /// The first cell that is picked is the entrance, and the second is where the portal leads.
    /// Picking the entrance again lets go of it.
    pub(super) fn pick_portal_end(&mut self, cell: Point) -> Result<(), String> {
        let (grid, editor) = (&mut self.scene.grid, &mut self.editor);
        match (grid.get(cell), editor.entrance) {
            (None, _) => {}
            (Some(WALL), _) => return Err(message(vereda::Error::PortalOnWall(cell))),
            (_, None) => editor.entrance = Some(cell),
            (_, Some(entrance)) if entrance == cell => editor.entrance = None,
            (_, Some(entrance)) => {
                editor.entrance = None;
                let ways = [(entrance, cell), (cell, entrance)];
                for &(from, to) in &ways[..=usize::from(editor.is_two_way)] {
                    // The map would keep an earlier portal that is cheaper.
                    grid.remove_portal(from, to);
                    grid.add_portal(from, to, editor.portal_cost).map_err(message)?;
                }
                self.scene_changed();
            }
        }
        Ok(())
    }

    pub(super) fn toggle_occupied(&mut self, cell: Point) -> Result<(), String> {
        match self.scene.grid.get(cell) {
            None => return Ok(()),
            Some(WALL) if !self.scene.avoid.contains(&cell) => {
                return Err(format!("{cell} is a wall, so no unit can occupy it"));
            }
            Some(_) => toggle(&mut self.scene.avoid, cell),
        }
        self.scene_changed();
        Ok(())
    }

    /// The last goal cannot be taken away.
    pub(super) fn toggle_goal(&mut self, cell: Point) -> Result<(), String> {
        if cell == self.scene.goal {
            self.scene.goal =
                self.scene.more_goals.pop().ok_or("a search needs at least one goal")?;
        } else if self.scene.grid.get(cell).is_some() {
            if !self.scene.more_goals.contains(&cell) {
                self.check_place(End::Goal, cell).map_err(message)?;
            }
            toggle(&mut self.scene.more_goals, cell);
        }
        self.scene_changed();
        Ok(())
    }

    /// Takes away all that has been placed on a block of cells.
    pub(super) fn erase_placed(&mut self, block: Rect) {
        let scene = &mut self.scene;
        scene.avoid.retain(|&cell| !block.contains(cell));
        scene.more_goals.retain(|&cell| !block.contains(cell));
        let portals = scene.grid.portals().iter().map(|portal| (portal.from, portal.to));
        let touched: Vec<_> =
            portals.filter(|&(from, to)| block.contains(from) || block.contains(to)).collect();
        for (from, to) in touched {
            scene.grid.remove_portal(from, to);
        }
        for cell in block.points() {
            scene.grid.set_exits(cell, Exits::ALL).ok();
        }
    }
}
