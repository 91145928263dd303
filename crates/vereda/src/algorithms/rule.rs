//! The rules that not every algorithm handles.

use crate::{Filter, Grid, Options, Rules};

/// A rule of a map or of a query that some algorithms do not handle.
///
/// ```
/// use vereda::{Algorithm, Rule};
///
/// assert!(Algorithm::Jps.info().lacks.contains(&Rule::Portals));
/// assert!(Algorithm::AStar.info().lacks.is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The cells are hexes.
    Hexes,
    /// The map has portals.
    Portals,
    /// The map has one-way cells.
    Exits,
    /// Some cells are avoided.
    Avoid,
    /// There are several goals, or none.
    Goals,
    /// The path may end some steps from a goal.
    Within,
    /// A diagonal's length is not √2.
    Diagonal,
    /// The path must have the fewest turns.
    FewestTurns,
    /// The costs of the map's ground are not all from 1 to 18 times some number.
    Costs,
    /// The path may lead to the nearest place, and another of these rules is in force.
    Nearest,
}

impl Rule {
    pub(super) const ALL: [Self; 10] = [
        Self::Hexes,
        Self::Portals,
        Self::Exits,
        Self::Avoid,
        Self::Goals,
        Self::Within,
        Self::Diagonal,
        Self::FewestTurns,
        Self::Costs,
        Self::Nearest,
    ];

    /// What it is, as it would follow "does not handle".
    pub fn words(self) -> &'static str {
        match self {
            Self::Hexes => "hexes",
            Self::Portals => "portals",
            Self::Exits => "one-way cells",
            Self::Avoid => "avoided cells",
            Self::Goals => "several goals",
            Self::Within => "an end within some steps of the goal",
            Self::Diagonal => "a diagonal of another length than √2",
            Self::FewestTurns => "the fewest turns",
            Self::Costs => "costs that are not all 1 to 18 times one number",
            Self::Nearest => "going nearest under these rules",
        }
    }

    /// A set of rules that holds this one if it `is_in_force`.
    #[inline(always)]
    pub(crate) fn when(self, is_in_force: bool) -> u16 {
        u16::from(is_in_force) << self as u16
    }

    /// The set of those in force for a query with this many goals, but for costs.
    #[inline]
    pub(crate) fn of_query(grid: &Grid, filter: &Filter, goals: usize, options: &Options) -> u16 {
        Self::of_movement(grid, filter, options.rules)
            | Self::Goals.when(goals != 1)
            | Self::Within.when(options.within > 0)
            | Self::FewestTurns.when(options.fewest_turns)
    }

    /// The set of those in force that decide which moves there are, and their lengths.
    #[inline]
    pub(crate) fn of_movement(grid: &Grid, filter: &Filter, rules: Rules) -> u16 {
        Self::Hexes.when(rules.moves.is_hex())
            | Self::Portals.when(grid.links.has_portals())
            | Self::Exits.when(grid.links.has_exits())
            | Self::Avoid.when(!filter.avoid.is_empty())
            | Self::Diagonal.when(rules.has_own_diagonal())
    }
}
