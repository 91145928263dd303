use std::fmt;

use vereda::Choice;

use super::routes::Router;
use super::{Duty, Error, Lattice, Node, Piece, PieceId, Settings, Side, Zone};

/// All that changes during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Every piece, the captured included.
    pub pieces: Vec<Piece>,
    /// How many turns have been played, by both sides together.
    pub turn: u32,
    /// Whose turn is next.
    pub to_move: Side,
}

impl State {
    /// The pieces that a side has on the board.
    pub fn living(&self, side: Side) -> impl Iterator<Item = (PieceId, &Piece)> {
        (0..).zip(&self.pieces).filter(move |(_, piece)| piece.side == side && piece.is_living())
    }

    /// How the game has ended on this board, if it has.
    pub fn outcome(&self, lattice: &Lattice) -> Option<Outcome> {
        let win = Side::BOTH.into_iter().find_map(|side| {
            if self.living(side).any(|(_, piece)| piece.node == lattice.base(side.other())) {
                Some(Outcome::Base(side))
            } else {
                self.living(side.other()).next().is_none().then_some(Outcome::LastPiece(side))
            }
        });
        win.or((self.turn >= Game::MOST_TURNS).then_some(Outcome::Draw))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side entered the other's base.
    Base(Side),
    /// This side captured the other's last piece.
    LastPiece(Side),
    /// [`Game::MOST_TURNS`] have been played.
    Draw,
}

impl Outcome {
    /// The side that won.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Base(side) | Self::LastPiece(side) => Some(side),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Base(side) => {
                write!(formatter, "{} wins by entering the enemy base", side.title())
            }
            Self::LastPiece(side) => {
                write!(formatter, "{} wins by taking the last enemy piece", side.title())
            }
            Self::Draw => write!(formatter, "A draw, after {} turns", Game::MOST_TURNS),
        }
    }
}

/// A game in progress. See [the module](super) for an example.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) settings: Settings,
    pub(super) lattice: Lattice,
    pub(super) state: State,
    /// By node.
    pub(super) occupants: Vec<Option<PieceId>>,
    /// By side and then by node.
    zones: [Vec<bool>; 2],
    pub(super) router: Router,
}

impl Game {
    /// After this many turns it is a draw.
    pub const MOST_TURNS: u32 = 2000;

    /// A game from any position. The lattice's size overrides that of the settings.
    ///
    /// # Errors
    /// As for [`Self::restore`].
    pub fn resume(settings: Settings, lattice: Lattice, state: State) -> Result<Self, Error> {
        let nodes = lattice.nodes().len();
        let mut router = Router::default();
        let zones = Side::BOTH.map(|side| {
            let mut zone = vec![false; nodes];
            for (rank, (distance, node)) in
                router.around_base(&lattice, side).into_iter().enumerate()
            {
                let measure = if settings.zone == Zone::Near { rank } else { distance.into() };
                zone[usize::from(node)] = measure < nodes / 3;
            }
            zone
        });
        let occupants = occupants(&lattice, &state)?;
        Ok(Self {
            settings: Settings { nodes, ..settings },
            lattice,
            state,
            occupants,
            zones,
            router,
        })
    }

    /// Goes to another position on the same board.
    ///
    /// # Errors
    /// A piece is where none can be. The game is then unchanged.
    pub fn restore(&mut self, state: State) -> Result<(), Error> {
        (self.occupants, self.state) = (occupants(&self.lattice, &state)?, state);
        Ok(())
    }

    /// What the game was set up with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The board.
    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    /// The position.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome(&self.lattice)
    }

    /// Whether an enemy on `node` is a threat to `side`.
    pub fn is_in_zone(&self, side: Side, node: Node) -> bool {
        self.zones[side as usize].get(usize::from(node)) == Some(&true)
    }

    pub(super) fn piece(&self, id: PieceId) -> Piece {
        self.state.pieces[usize::from(id)]
    }

    pub(super) fn set_duty(&mut self, id: PieceId, duty: Duty) {
        self.state.pieces[usize::from(id)].duty = duty;
    }
}

fn occupants(lattice: &Lattice, state: &State) -> Result<Vec<Option<PieceId>>, Error> {
    let mut occupants = vec![None; lattice.nodes().len()];
    for (id, piece) in state.pieces.iter().enumerate() {
        let is_allowed = |node| lattice.nodes().contains(&node) && node != lattice.base(piece.side);
        let is_enemy = |other: PieceId| {
            state.pieces.get(usize::from(other)).is_some_and(|other| other.side != piece.side)
        };
        let is_sound = id < occupants.len()
            && is_allowed(piece.node)
            && is_allowed(piece.post)
            && match piece.duty {
                Duty::Pursue(threat) => is_enemy(threat),
                _ => true,
            }
            && (!piece.is_living()
                || occupants[usize::from(piece.node)].replace(id as PieceId).is_none());
        if !is_sound {
            return Err(Error::BadPiece(id));
        }
    }
    Ok(occupants)
}
