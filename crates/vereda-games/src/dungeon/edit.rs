use std::sync::Arc;

use vereda::Point;

use super::minds::Plan;
use super::{Entity, Error, Game, Kind, Settings};

/// A change to a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A new enemy, on free floor.
    Add(Kind, Point),
    /// Takes an enemy away, which scores nothing.
    Remove(Point),
    /// Moves whoever stands on the first cell to the second, which is free floor.
    Carry(Point, Point),
    /// Makes a cell floor, which counts as corridor.
    Floor(Point),
    /// Makes free floor a wall.
    Wall(Point),
}

impl Game {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        match edit {
            Edit::Add(Kind::Hero, _) => return Err(Error::OneHero),
            Edit::Add(..) if self.enemies().len() >= Settings::MOST_ENEMIES as usize => {
                return Err(Error::BadEnemies(Settings::MOST_ENEMIES + 1));
            }
            Edit::Add(kind, cell) => {
                self.add(Entity::new(self.entities[self.entities.len() - 1].id + 1, kind, cell))?;
            }
            Edit::Remove(cell) => match self.index_at(cell).ok_or(Error::NoEnemy(cell))? {
                0 => return Err(Error::OneHero),
                index => self.remove(index),
            },
            Edit::Carry(from, to) => {
                self.place(self.index_at(from).ok_or(Error::NoEnemy(from))?, to)?;
            }
            Edit::Floor(cell) if !self.level.interior().contains(cell) => {
                return Err(Error::Outside(cell));
            }
            Edit::Floor(cell) => Arc::make_mut(&mut self.level).paint(cell, true),
            Edit::Wall(cell) => {
                self.check_free(cell)?;
                Arc::make_mut(&mut self.level).paint(cell, false);
            }
        }
        // No remembered route outlives an edit.
        self.plans.fill(Plan::default());
        Ok(())
    }
}
