//! Board as a [`Simulation`]: a step is a turn, and a command is a person's orders for the next.

use std::sync::Arc;

use vereda_games::Simulation;
use vereda_games::board::{Decision, Error, Game, Order, Piece, PieceId, Side, Turn};

/// A position, with the turns on either side of it.
#[derive(Clone)]
pub struct Position {
    pub game: Game,
    pub last: Option<Arc<Turn>>,
    /// The pieces before that turn.
    pub earlier: Vec<Piece>,
    /// For the next turn.
    pub orders: Vec<Order>,
    /// The next turn as those orders would have it, and the game after it. None at the end.
    next: Option<Arc<(Turn, Game)>>,
    /// Each side's pieces at every position so far.
    pub strengths: Vec<[u32; 2]>,
}

fn played(game: &Game, orders: &[Order]) -> Result<Arc<(Turn, Game)>, Error> {
    let mut game = game.clone();
    Ok((game.play(orders)?, game).into())
}

impl Position {
    pub fn new(game: Game) -> Self {
        let strength = Side::BOTH.map(|side| game.state().living(side).count() as u32);
        Self {
            next: played(&game, &[]).ok(),
            game,
            last: None,
            earlier: Vec::new(),
            orders: Vec::new(),
            strengths: vec![strength],
        }
    }

    pub fn next_turn(&self) -> Option<&Turn> {
        self.next.as_ref().map(|next| &next.0)
    }

    /// Whether the last of the orders ends the game.
    pub fn has_winning_orders(&self) -> bool {
        self.next.as_deref().is_some_and(|(turn, after)| {
            turn.decisions.len() == self.orders.len()
                && after.outcome().is_some_and(|outcome| outcome.winner().is_some())
        })
    }

    /// What a piece decides in the next turn, or else decided in the last. Either way the enemy
    /// stands as this position shows it. It comes with the count of turns after that turn.
    pub fn decision(&self, piece: PieceId) -> Option<(u32, &Decision)> {
        let turn = self.game.state().turn;
        [(turn + 1, self.next_turn()), (turn, self.last.as_deref())].into_iter().find_map(
            |(count, turn)| {
                Some((count, turn?.decisions.iter().find(|decision| decision.piece == piece)?))
            },
        )
    }
}

impl Simulation for Position {
    type Command = Vec<Order>;
    type Error = Error;

    const CHECKPOINT_GAP: u32 = 8;
    const ONE_COMMAND_A_STEP: bool = true;

    fn apply(&mut self, orders: &Vec<Order>) -> Result<(), Error> {
        self.next = Some(played(&self.game, orders)?);
        self.orders.clone_from(orders);
        Ok(())
    }

    fn advance(&mut self) {
        if let Some((turn, game)) = self.next.take().map(Arc::unwrap_or_clone) {
            let after = Self::new(game);
            self.strengths.extend(&after.strengths);
            *self = Self {
                last: Some(turn.into()),
                earlier: self.game.state().pieces.clone(),
                strengths: std::mem::take(&mut self.strengths),
                ..after
            };
        }
    }

    fn is_over(&self) -> bool {
        self.next.is_none()
    }

    fn matches(&self, snapshot: &Self) -> bool {
        (self.game.state(), self.game.lattice()) == (snapshot.game.state(), snapshot.game.lattice())
    }

    fn bytes(&self) -> usize {
        200 * self.game.settings().nodes + size_of_val(&self.strengths[..])
    }
}
