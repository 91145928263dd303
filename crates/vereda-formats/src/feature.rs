//! What a map can have besides walls, so that whatever cannot hold one of them can name it.

use vereda::{Grid, MAX_COST, Moves, WALL};

/// Something in a map, other than its walls, that decides how units move.
///
/// ```
/// use vereda::{Grid, Moves};
/// use vereda_formats::Feature;
///
/// let mut grid = Grid::from_rows(&[".3#."])?;
/// assert_eq!(Feature::beyond(Feature::PLAIN, &grid, Moves::Eight), None);
/// grid.add_portal((1, 0), (3, 0), 1.0)?;
/// assert_eq!(Feature::beyond(Feature::PLAIN, &grid, Moves::OddR).unwrap(), "portals and hexes");
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Ground of kinds 2 to 9 that costs its own number.
    Terrain,
    /// Ground of a higher kind, or with a cost from the map's table.
    CostTable,
    /// Portals.
    Portals,
    /// Cells that cannot be left in every direction.
    Exits,
    /// Cells with six neighbours.
    Hexes,
}

impl Feature {
    /// All that plain text holds, and that Lab and the games handle.
    pub const PLAIN: &[Self] = &[Self::Terrain];

    /// Names the features of a map that are not among `handled`, if it has any.
    pub fn beyond(handled: &[Self], grid: &Grid, moves: Moves) -> Option<String> {
        let is_digit = |kind: u8| kind <= MAX_COST && grid.costs().get(kind).is_none();
        let ground = || grid.kinds().filter(|&kind| kind != WALL);
        let has_table = !ground().all(is_digit);
        let features = [
            (Self::Terrain, !has_table && ground().any(|kind| kind > 1)),
            (Self::CostTable, has_table),
            (Self::Portals, !grid.portals().is_empty()),
            (Self::Exits, grid.one_way_cells().next().is_some()),
            (Self::Hexes, moves.is_hex()),
        ];
        let names: Vec<&str> = features
            .into_iter()
            .filter(|(feature, is_there)| *is_there && !handled.contains(feature))
            .map(|(feature, _)| feature.words())
            .collect();
        match names.split_last()? {
            (only, []) => Some((*only).to_owned()),
            (last, others) => Some(format!("{} and {last}", others.join(", "))),
        }
    }

    /// Checks that a map has only [`Self::PLAIN`] features. `user` names what needs that.
    ///
    /// # Errors
    /// A sentence that names the others.
    pub fn check_plain(user: &str, grid: &Grid, moves: Moves) -> Result<(), String> {
        match Self::beyond(Self::PLAIN, grid, moves) {
            Some(names) => Err(format!("this map has {names}, which {user} does not handle")),
            None => Ok(()),
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Terrain => "terrain costs",
            Self::CostTable => "terrain costs of its own",
            Self::Portals => "portals",
            Self::Exits => "one-way cells",
            Self::Hexes => "hexes",
        }
    }
}
