//! A game from its first position to its end, as it goes with the orders given so far.

use vereda_games::board::{Decision, Error, Game, Node, Order, Outcome, PieceId, State, Turn};

pub struct Record {
    /// At the last of the states.
    game: Game,
    states: Vec<State>,
    /// Each leads from the state of the same index to the next.
    turns: Vec<Turn>,
    /// By turn. It ends with the last turn that has any.
    orders: Vec<Vec<Order>>,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self { states: vec![game.state().clone()], game, turns: Vec::new(), orders: Vec::new() }
    }

    /// Plays these orders, turn by turn.
    pub fn replay(game: Game, orders: Vec<Vec<Order>>) -> Result<Self, Error> {
        let mut record = Self::new(game);
        for orders in &orders {
            record.play(orders)?;
        }
        Ok(Self { orders, ..record })
    }

    fn play(&mut self, orders: &[Order]) -> Result<(), Error> {
        self.turns.push(self.game.play(orders)?);
        self.states.push(self.game.state().clone());
        Ok(())
    }

    /// Lets the roles play one more turn. Returns whether there was one.
    pub fn extend(&mut self) -> bool {
        self.play(&[]).is_ok()
    }

    /// Records as far as a state, and returns its index, or the last if the game ends sooner.
    pub fn reach(&mut self, index: usize) -> usize {
        while self.length() < index && self.extend() {}
        index.min(self.length())
    }

    /// Replaces a turn's orders. All that followed is forgotten, later orders too.
    pub fn set_orders(&mut self, index: usize, orders: Vec<Order>) -> Result<(), Error> {
        let mut game = self.game.clone();
        game.restore(self.states[index].clone())?;
        let turn = game.play(&orders)?;
        self.turns.truncate(index);
        self.turns.push(turn);
        self.states.truncate(index + 1);
        self.states.push(game.state().clone());
        self.game = game;
        self.orders.resize(index, Vec::new());
        self.orders.push(orders);
        while self.orders.pop_if(|orders| orders.is_empty()).is_some() {}
        Ok(())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn length(&self) -> usize {
        self.turns.len()
    }

    pub fn is_complete(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    pub fn state(&self, index: usize) -> &State {
        &self.states[index]
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The turn that led to a state.
    pub fn turn_into(&self, index: usize) -> Option<&Turn> {
        self.turns.get(index.checked_sub(1)?)
    }

    /// The route that a decision of the turn at `index` weighed.
    pub fn route(&self, index: usize, decision: &Decision, via: Node) -> Vec<Node> {
        self.game.route(self.states[index + 1].turn, decision, via)
    }

    pub fn orders(&self) -> &[Vec<Order>] {
        &self.orders
    }

    pub fn orders_at(&self, index: usize) -> &[Order] {
        self.orders.get(index).map_or(&[], Vec::as_slice)
    }

    /// What a piece decides in the turn after a state, or else decided in the turn before it.
    /// Either way the enemy stands as the state shows it. It comes with its turn's index.
    pub fn decision(&self, index: usize, piece: PieceId) -> Option<(usize, &Decision)> {
        [Some(index), index.checked_sub(1)].into_iter().flatten().find_map(|index| {
            let decisions = &self.turns.get(index)?.decisions;
            Some((index, decisions.iter().find(|decision| decision.piece == piece)?))
        })
    }
}
