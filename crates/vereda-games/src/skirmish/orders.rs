//! What a player can ask of a game.

use vereda::{Point, WALL, choices};

use super::{Error, Game, Id, RADIUS, Role, Side, cell_at, centre};

/// What a unit has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    /// Go there, whatever happens on the way.
    Move(Point),
    /// Go there, and fight every enemy seen on the way.
    Assault(Point),
    /// Strike this enemy until it falls.
    Attack(Id),
    /// Heal this friend until it is whole.
    Heal(Id),
    /// Walk up to this neutral, who then joins the side.
    Recruit(Id),
    /// Assault the first place, then the second, and so on for ever.
    Patrol(Point, Point),
    /// Stand, but pursue any enemy in sight and then come back.
    Stop,
    /// Stand, and strike only what comes in range.
    Hold,
}

impl Order {
    /// The unit that it is about.
    pub fn subject(self) -> Option<Id> {
        match self {
            Self::Attack(id) | Self::Heal(id) | Self::Recruit(id) => Some(id),
            _ => None,
        }
    }
}

/// How a battalion goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Formation {
    /// In ranks.
    #[default]
    Block,
    /// One behind another.
    File,
}

choices!(Formation {
    Block => "block", "Formation";
    File => "file", "Single file";
});

/// One input to a game. A set-up and its commands, with their ticks, are a whole replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// An order to some of the player's units. It turns the autopilot off.
    Order(Vec<Id>, Order, Formation),
    /// Puts a wall on a cell.
    Build(Point),
    /// Makes a wall plain ground.
    Raze(Point),
    /// Whether the computer leads the player's side too.
    Autopilot(bool),
}

impl Game {
    /// Takes a command, between two ticks.
    ///
    /// ```
    /// use vereda_games::skirmish::{Command, Formation, Game, Order, Scenario, Setup};
    ///
    /// let mut game = Game::new(&Setup::new(Scenario::March, 10, 1))?;
    /// game.apply(&Command::Order(vec![0, 1], Order::Hold, Formation::Block))?;
    /// assert_eq!(game.units()[1].order, Order::Hold);
    /// assert!(game.apply(&Command::Build((-1, 0).into())).is_err());
    /// # Ok::<(), vereda_games::skirmish::Error>(())
    /// ```
    ///
    /// # Errors
    /// The error names what is wrong with the command, and the game is as it was.
    pub fn apply(&mut self, command: &Command) -> Result<(), Error> {
        match *command {
            Command::Order(ref units, order, formation) => {
                let units = self.check_order(units, order)?;
                self.is_autopilot = false;
                self.march(&units, order, formation);
            }
            Command::Build(cell) => self.set_wall(cell, true)?,
            Command::Raze(cell) => self.set_wall(cell, false)?,
            Command::Autopilot(is_on) => self.is_autopilot = is_on,
        }
        self.plan();
        Ok(())
    }

    /// Returns the units that can obey, each once.
    fn check_order(&self, units: &[Id], order: Order) -> Result<Vec<Id>, Error> {
        let is_of = |id: Id, side| {
            self.units.get(id).is_some_and(|unit| unit.is_alive() && unit.side == side)
        };
        let is_healer = |id: Id| self.kind_of(&self.units[id]).role == Role::Healer;
        if let Some(&id) = units.iter().find(|&&id| !is_of(id, Side::Player)) {
            return Err(Error::NotOwn(id));
        }
        let mut units = units.to_vec();
        units.sort_unstable();
        units.dedup();
        match order {
            _ if units.is_empty() => return Err(Error::NoUnits),
            Order::Attack(id) if !is_of(id, Side::Computer) => {
                return Err(Error::Target("a living enemy"));
            }
            Order::Recruit(id) if !is_of(id, Side::Neutral) => {
                return Err(Error::Target("a neutral"));
            }
            Order::Heal(id) if !is_of(id, Side::Player) || !self.needs_healing(id) => {
                return Err(Error::Target("a hurt friend who is no healer"));
            }
            Order::Heal(_) => units.retain(|&id| is_healer(id)),
            _ => self.check_aim(order)?,
        }
        if units.is_empty() { Err(Error::NoHealer) } else { Ok(units) }
    }

    pub(super) fn check_aim(&self, order: Order) -> Result<(), Error> {
        match order {
            Order::Move(goal) | Order::Assault(goal) => self.check_inside(goal),
            Order::Patrol(goal, back) => self.check_inside(goal).and(self.check_inside(back)),
            _ => match order.subject().map(|id| self.units.get(id)) {
                Some(None) => Err(Error::Target("a unit")),
                Some(Some(unit)) => self.check_inside(cell_at(unit.at)),
                None => Ok(()),
            },
        }
    }

    fn check_inside(&self, cell: Point) -> Result<(), Error> {
        self.field.grid().get(cell).map(drop).ok_or(Error::Outside(cell))
    }

    /// Whether a wall on this cell would touch a unit.
    pub fn is_occupied(&self, cell: Point) -> bool {
        let gap =
            |at: glam::DVec2| ((at - centre(cell)).abs() - 0.5).max(glam::DVec2::ZERO).length();
        self.living().any(|(_, unit)| gap(unit.at) < RADIUS)
    }

    fn set_wall(&mut self, cell: Point, is_wall: bool) -> Result<(), Error> {
        self.check_inside(cell)?;
        if self.field.is_wall(cell) != is_wall {
            if is_wall && self.is_occupied(cell) {
                return Err(Error::Occupied(cell));
            }
            self.field.grid_mut().set(cell, if is_wall { WALL } else { 1 })?;
            self.reroute(cell);
        }
        Ok(())
    }
}
