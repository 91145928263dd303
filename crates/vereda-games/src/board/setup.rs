//! The position that a game starts from.

use vereda::Random;

use super::routes::Router;
use super::{Colour, Error, Game, Lattice, Piece, Settings, Side, State};

impl Game {
    /// A new game, all of which follows from its settings.
    ///
    /// # Errors
    /// The size is not allowed.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let random = &mut Random::new(settings.seed);
        let lattice = Lattice::random(settings.nodes, random)?;
        let mut pieces: Vec<Piece> = Vec::new();
        for side in Side::BOTH {
            let is_free = |&node: &_| {
                node != lattice.base(side.other()) && pieces.iter().all(|piece| piece.node != node)
            };
            let nearest = Router::default().around_base(&lattice, side).into_iter().skip(1);
            let mut posts: Vec<_> =
                nearest.map(|(_, node)| node).filter(is_free).take(settings.nodes / 5).collect();
            random.shuffle(&mut posts);
            let colours = Colour::ALL.into_iter().cycle();
            pieces.extend(colours.zip(posts).map(|(colour, post)| Piece::new(side, colour, post)));
        }
        let to_move = Side::BOTH[random.below(2) as usize];
        Self::resume(settings, lattice, State { pieces, turn: 0, to_move })
    }
}
