use vereda::{Random, choices};

use super::{Error, Lattice};

/// How much of a side goes on the attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A third.
    Defensive,
    /// Two thirds.
    Medium,
    /// All.
    Attacking,
}

choices!(Role {
    Defensive => "defensive", "Defensive";
    Medium => "medium", "Medium";
    Attacking => "attacking", "Attacking";
});

impl Role {
    /// How many of `living` pieces should attack: the role's share, rounded up.
    ///
    /// ```
    /// assert_eq!(vereda_games::board::Role::Medium.attackers(10), 7);
    /// ```
    pub fn attackers(self, living: usize) -> usize {
        (living * (self as usize + 1)).div_ceil(3)
    }
}

/// Where an enemy counts as a threat to a base, on a board of N nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zone {
    /// The N/3 nodes fewest links from it, ties by id.
    #[default]
    Near,
    /// Every node fewer than N/3 links from it, which is nearly all.
    Wide,
}

choices!(Zone {
    Near => "near", "Nearest third";
    Wide => "wide", "Nearly all";
});

/// How a side finds its routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Routing {
    /// Depth-first, toward the destination first, ties by seeded chance.
    #[default]
    DepthFirst,
    /// True shortest routes.
    Shortest,
}

choices!(Routing {
    DepthFirst => "depth-first", "Depth-first";
    Shortest => "shortest", "Shortest";
});

/// All that decides a game, but for a person's orders. Pairs are by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// One of [`Self::sizes`].
    pub nodes: usize,
    /// Decides the board, the pieces, the first side and every tie.
    pub seed: u32,
    /// Kept for the whole game.
    pub roles: [Role; 2],
    /// How each side finds routes.
    pub routing: [Routing; 2],
    /// What both sides defend.
    pub zone: Zone,
}

impl Settings {
    /// The smallest board.
    pub const FEWEST_NODES: usize = 120;
    /// The largest board.
    pub const MOST_NODES: usize = 510;

    /// The usual rules, with roles drawn from the seed.
    pub fn new(nodes: usize, seed: u32) -> Self {
        let mut random = Random::stream(seed, 1);
        let roles = [(); 2]
            .map(|()| [Role::Defensive, Role::Medium, Role::Attacking][random.below(3) as usize]);
        Self { nodes, seed, roles, routing: Default::default(), zone: Zone::default() }
    }

    /// Every number of nodes that a board may have.
    pub fn sizes() -> impl Iterator<Item = usize> {
        (Self::FEWEST_NODES..=Self::MOST_NODES).step_by(Lattice::WIDTH)
    }

    pub(super) fn check_size(nodes: usize) -> Result<(), Error> {
        if Self::sizes().any(|size| size == nodes) { Ok(()) } else { Err(Error::BadSize(nodes)) }
    }
}
