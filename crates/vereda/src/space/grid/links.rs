//! A map's portals and one-way cells.

use crate::index::{Layout, NodeId};
use crate::{Choice, Costs, Direction, Error, Grid, Point, WALL};

/// A one-way link between two cells: a teleport, a jump, or stairs between floors laid side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portal {
    /// Where a unit enters it.
    pub from: Point,
    /// Where the unit comes out.
    pub to: Point,
    /// What that costs in all, whatever the ground.
    pub cost: f64,
}

/// A set of directions in which a cell can be left.
///
/// ```
/// use vereda::{Direction, Exits};
///
/// let ledge: Exits = [Direction::South].into_iter().collect();
/// assert!(ledge.contains(Direction::South) && !ledge.contains(Direction::North));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exits(pub(crate) u8);

impl Exits {
    /// Those of an ordinary cell.
    pub const ALL: Self = Self(u8::MAX);

    /// Whether the cell can be left in `direction`.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// Clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::all().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |set, direction| set | 1 << direction as u8))
    }
}

/// In a node's flags, above the directions that are barred.
const ENTRANCE: u16 = 1 << 8;
const ARRIVAL: u16 = 1 << 9;

#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    /// Sorted by `from` and then by `to`, and the same sorted the other way round.
    portals: [Vec<Portal>; 2],
    /// By node. It is empty until the map has had a portal or a one-way cell.
    flags: Vec<u16>,
    one_way_cells: usize,
}

impl Links {
    #[inline]
    pub(crate) fn has_portals(&self) -> bool {
        !self.portals[0].is_empty()
    }

    #[inline]
    pub(crate) fn has_exits(&self) -> bool {
        self.one_way_cells > 0
    }

    #[inline(always)]
    fn flags(&self, node: NodeId) -> u16 {
        self.flags.get(node as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn exits(&self, node: NodeId) -> Exits {
        Exits(!self.flags(node) as u8)
    }

    /// Whether a portal leaves `node`, or with `is_backward` leads to it.
    #[inline(always)]
    pub(crate) fn has_portal(&self, node: NodeId, is_backward: bool) -> bool {
        self.flags(node) & if is_backward { ARRIVAL } else { ENTRANCE } != 0
    }

    /// The portals that leave `cell`, or with `is_backward` lead to it.
    pub(crate) fn portals_at(&self, cell: Point, is_backward: bool) -> &[Portal] {
        let sorted = &self.portals[usize::from(is_backward)];
        let first = sorted.partition_point(|portal| ends(portal, is_backward).0 < cell);
        let count = sorted[first..].partition_point(|portal| ends(portal, is_backward).0 == cell);
        &sorted[first..first + count]
    }

    fn flags_mut(&mut self, layout: Layout, cell: Point) -> &mut u16 {
        if self.flags.is_empty() {
            self.flags = vec![0; layout.node_count()];
        }
        &mut self.flags[layout.node(cell) as usize]
    }

    fn flag_ends(&mut self, layout: Layout, from: Point, to: Point) {
        for (cell, is_backward, flag) in [(from, false, ENTRANCE), (to, true, ARRIVAL)] {
            let is_set = !self.portals_at(cell, is_backward).is_empty();
            let flags = self.flags_mut(layout, cell);
            *flags = if is_set { *flags | flag } else { *flags & !flag };
        }
    }
}

fn ends(portal: &Portal, is_backward: bool) -> (Point, Point) {
    if is_backward { (portal.to, portal.from) } else { (portal.from, portal.to) }
}

impl PartialEq for Links {
    fn eq(&self, other: &Self) -> bool {
        self.portals[0] == other.portals[0]
            && self.one_way_cells == other.one_way_cells
            && (!self.has_exits() || self.flags == other.flags)
    }
}

impl Grid {
    /// Adds a portal. A unit takes it from the place `from` to the place `to`, if it can stand there.
    /// Of two between the same cells, the map keeps the cheaper.
    ///
    /// ```
    /// use vereda::{Grid, Options, Searcher};
    ///
    /// let mut grid = Grid::from_rows(&["..#.."])?;
    /// grid.add_portal((1, 0), (3, 0), 0.5)?;
    /// let mut searcher = Searcher::new();
    /// assert_eq!(searcher.find(&grid, (0, 0), (4, 0), &Options::default())?.cost, Some(2.5));
    /// assert_eq!(searcher.find(&grid, (4, 0), (0, 0), &Options::default())?.cost, None);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// An end is outside the map or on a wall, the two are the same, or the cost is not from
    /// [`Costs::LEAST`] to [`Costs::MOST`]. The grid is then unchanged.
    pub fn add_portal(
        &mut self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        cost: f64,
    ) -> Result<(), Error> {
        let portal = Portal { from: from.into(), to: to.into(), cost };
        if let Some(&end) =
            [portal.from, portal.to].iter().find(|&&end| self.get(end) == Some(WALL))
        {
            return Err(Error::PortalOnWall(end));
        }
        self.restore_portal(portal)
    }

    /// Like [`Self::add_portal`], for a saved map, in which a wall may have been built over an end.
    ///
    /// # Errors
    /// The same, but for walls.
    pub fn restore_portal(&mut self, portal: Portal) -> Result<(), Error> {
        if let Some(&end) = [portal.from, portal.to].iter().find(|&&end| self.get(end).is_none()) {
            return Err(Error::PortalOutside(end));
        } else if portal.from == portal.to {
            return Err(Error::PortalToItself(portal.from));
        } else if !Costs::is_valid(portal.cost) {
            return Err(Error::BadPortalCost(portal.cost));
        }
        for (sorted, is_backward) in self.links.portals.iter_mut().zip([false, true]) {
            match sorted
                .binary_search_by_key(&ends(&portal, is_backward), |other| ends(other, is_backward))
            {
                Ok(place) => sorted[place].cost = sorted[place].cost.min(portal.cost),
                Err(place) => sorted.insert(place, portal),
            }
        }
        self.links.flag_ends(Layout::new(self.bounds()), portal.from, portal.to);
        self.note_wide_edit();
        Ok(())
    }

    /// Removes the portal from one cell to another, and says whether there was one.
    pub fn remove_portal(&mut self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        let (from, to) = (from.into(), to.into());
        let was_there = self.links.portals_at(from, false).iter().any(|portal| portal.to == to);
        if was_there {
            for sorted in &mut self.links.portals {
                sorted.retain(|portal| (portal.from, portal.to) != (from, to));
            }
            self.links.flag_ends(Layout::new(self.bounds()), from, to);
            self.note_wide_edit();
        }
        was_there
    }

    /// Every portal, sorted by its ends.
    pub fn portals(&self) -> &[Portal] {
        &self.links.portals[0]
    }

    /// Lets a unit step out of the place `cell` only in some directions: a ledge, or a conveyor.
    /// A portal there can still be taken.
    ///
    /// ```
    /// use vereda::{Direction, Grid, Options, Searcher};
    ///
    /// let mut grid = Grid::from_rows(&["...", ".#.", "..."])?;
    /// grid.set_exits((0, 1), [Direction::South].into_iter().collect())?;
    /// assert_eq!(Searcher::new().find(&grid, (0, 2), (0, 0), &Options::default())?.cost, Some(6.0));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// The cell is outside the map.
    pub fn set_exits(&mut self, cell: impl Into<Point>, exits: Exits) -> Result<(), Error> {
        let cell = cell.into();
        self.get(cell).ok_or(Error::Outside(cell))?;
        let before = self.exits(cell);
        if before != exits {
            let flags = self.links.flags_mut(Layout::new(self.bounds()), cell);
            *flags = *flags & (ENTRANCE | ARRIVAL) | u16::from(!exits.0);
            self.links.one_way_cells += usize::from(before == Exits::ALL);
            self.links.one_way_cells -= usize::from(exits == Exits::ALL);
            self.note_edit(cell);
        }
        Ok(())
    }

    /// The directions in which `cell` can be left.
    pub fn exits(&self, cell: impl Into<Point>) -> Exits {
        let cell = cell.into();
        self.get(cell)
            .map_or(Exits::ALL, |_| self.links.exits(Layout::new(self.bounds()).node(cell)))
    }

    /// Each cell that cannot be left in every direction, row by row, with its exits.
    pub fn one_way_cells(&self) -> impl Iterator<Item = (Point, Exits)> {
        let layout = Layout::new(self.bounds());
        let nodes =
            (0..self.links.flags.len() as NodeId).map(|node| (node, self.links.exits(node)));
        let one_way =
            nodes.filter(|&(_, exits)| exits != Exits::ALL).take(self.links.one_way_cells);
        one_way.map(move |(node, exits)| (layout.point(node), exits))
    }
}
