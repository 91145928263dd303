//! A turn, and how each piece chooses its link.

use std::fmt;

use super::{Duty, Error, Game, Node, PieceId, Side};

/// A person's move for one piece. Its own node means that it holds still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The piece.
    pub piece: PieceId,
    /// Where it goes.
    pub to: Node,
}

/// Why a piece may not enter a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    /// It is the piece's own base.
    OwnBase,
    /// A friend stands there.
    Friend,
    /// An enemy of the same colour stands there.
    Equal,
    /// An enemy that captures the piece stands there.
    Captor,
}

impl fmt::Display for Closure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OwnBase => "it is its own base",
            Self::Friend => "a friend is there",
            Self::Equal => "an enemy of its own colour is there",
            Self::Captor => "an enemy that takes it is there",
        })
    }
}

/// One link that a piece weighed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The node at its far end.
    pub node: Node,
    /// The links in the route found through it: see [`Game::route`]. None through its own base.
    pub length: Option<u16>,
    /// The enemy that moving there captures, if any; or why the node is closed.
    pub entry: Result<Option<PieceId>, Closure>,
}

/// Why a piece did what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A person said so.
    Ordered,
    /// It stands on its post with no one to pursue.
    Resting,
    /// An enemy that it captures was beside it.
    Prey,
    /// No route was shorter.
    Shortest,
    /// The shorter route through this node was closed.
    TurnedAside(Node),
    /// Every link was closed.
    Blocked,
}

/// What one piece did in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The piece.
    pub piece: PieceId,
    /// Its duty as it moved.
    pub duty: Duty,
    /// Where that duty was taking it.
    pub destination: Node,
    /// Where it stood.
    pub from: Node,
    /// Where it ended: `from` if it stayed.
    pub to: Node,
    /// The enemy that it took.
    pub captured: Option<PieceId>,
    /// Why.
    pub reason: Reason,
    /// The links that it weighed; none if it rested or was ordered.
    pub candidates: Vec<Candidate>,
}

/// One side's turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub side: Side,
    /// In the order taken. A win ends the turn at once.
    pub decisions: Vec<Decision>,
}

impl Turn {
    /// The decisions that moved a piece.
    pub fn moves(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|decision| decision.to != decision.from)
    }
}

impl Game {
    /// Plays one turn. Ordered pieces go first, in the order given, and the role moves the rest.
    ///
    /// ```
    /// use vereda_games::board::{Game, Order, Settings};
    ///
    /// let mut game = Game::new(Settings::new(120, 7))?;
    /// let (piece, &standing) = game.state().living(game.state().to_move).next().unwrap();
    /// assert!(game.play(&[Order { piece, to: 60 }]).is_err());
    /// let turn = game.play(&[Order { piece, to: standing.node }])?;
    /// assert!(turn.moves().all(|decision| decision.piece != piece));
    /// # Ok::<(), vereda_games::board::Error>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, or an order is illegal. The game is then unchanged.
    pub fn play(&mut self, orders: &[Order]) -> Result<Turn, Error> {
        if self.outcome().is_some() {
            return Err(Error::GameOver);
        }
        let before = (self.state.clone(), self.occupants.clone());
        self.take_turn(orders).inspect_err(|_| (self.state, self.occupants) = before)
    }

    fn take_turn(&mut self, orders: &[Order]) -> Result<Turn, Error> {
        let side = self.state.to_move;
        self.release_pursuers(side);
        self.recruit(side);
        self.defend(side);
        let mut decisions: Vec<Decision> = Vec::new();
        let mut is_won = false;
        for &order in orders {
            if is_won {
                return Err(Error::GameOver);
            } else if decisions.iter().any(|decision| decision.piece == order.piece) {
                return Err(Error::OrderedTwice(order.piece));
            }
            let decision = self.obey(order)?;
            is_won = self.carry_out(&decision);
            decisions.push(decision);
        }
        for id in self.echelon(side) {
            if !is_won && orders.iter().all(|order| order.piece != id) {
                let decision = self.decide(id);
                is_won = self.carry_out(&decision);
                decisions.push(decision);
            }
        }
        (self.state.turn, self.state.to_move) = (self.state.turn + 1, side.other());
        Ok(Turn { side, decisions })
    }

    fn entry(&self, id: PieceId, node: Node) -> Result<Option<PieceId>, Closure> {
        let piece = self.piece(id);
        match self.occupants[usize::from(node)].map(|other| (other, self.piece(other))) {
            None if node == self.lattice.base(piece.side) => Err(Closure::OwnBase),
            None => Ok(None),
            Some((_, other)) if other.side == piece.side => Err(Closure::Friend),
            Some((_, other)) if other.colour == piece.colour => Err(Closure::Equal),
            Some((prey, other)) if other.colour == piece.colour.prey() => Ok(Some(prey)),
            Some(_) => Err(Closure::Captor),
        }
    }

    fn staying(&self, id: PieceId, reason: Reason) -> Decision {
        let (piece, destination) = (self.piece(id), self.destination(id));
        let (from, duty) = (piece.node, piece.duty);
        Decision {
            piece: id,
            duty,
            destination,
            from,
            to: from,
            captured: None,
            reason,
            candidates: Vec::new(),
        }
    }

    fn obey(&self, Order { piece: id, to }: Order) -> Result<Decision, Error> {
        let piece = self.state.pieces.get(usize::from(id)).filter(|piece| piece.is_living());
        let piece = piece.ok_or(Error::NoSuchPiece(id))?;
        let captured = if piece.side != self.state.to_move {
            return Err(Error::NotItsTurn(id));
        } else if to == piece.node {
            None
        } else if self.lattice.neighbours(piece.node).contains(&to) {
            self.entry(id, to).map_err(|closure| Error::Closed { piece: id, to, closure })?
        } else {
            return Err(Error::NoLink { piece: id, to });
        };
        Ok(Decision { to, captured, ..self.staying(id, Reason::Ordered) })
    }

    fn decide(&mut self, id: PieceId) -> Decision {
        let resting = self.staying(id, Reason::Resting);
        if resting.duty == Duty::Guard && resting.from == resting.destination {
            return resting;
        }
        let mut candidates = Vec::new();
        for link in 0..self.lattice.neighbours(resting.from).len() {
            let node = self.lattice.neighbours(resting.from)[link];
            let entry = self.entry(id, node);
            let length = (entry != Err(Closure::OwnBase))
                .then(|| self.route_length(id, node, resting.destination));
            candidates.push(Candidate { node, length, entry });
        }
        let open =
            candidates.iter().filter_map(|candidate| Some((candidate, candidate.entry.ok()?)));
        let Some((&best, captured)) =
            open.min_by_key(|(candidate, prey)| (prey.is_none(), candidate.length))
        else {
            return Decision { reason: Reason::Blocked, candidates, ..resting };
        };
        let shorter =
            candidates.iter().filter(|other| other.length.is_some() && other.length < best.length);
        let reason = match shorter.min_by_key(|other| other.length) {
            _ if captured.is_some() => Reason::Prey,
            Some(closed) => Reason::TurnedAside(closed.node),
            None => Reason::Shortest,
        };
        Decision { to: best.node, captured, reason, candidates, ..resting }
    }

    /// Returns whether that won the game.
    fn carry_out(&mut self, &Decision { piece: id, from, to, captured, .. }: &Decision) -> bool {
        let side = self.piece(id).side;
        self.occupants[usize::from(from)] = None;
        self.occupants[usize::from(to)] = Some(id);
        self.state.pieces[usize::from(id)].node = to;
        if let Some(prey) = captured {
            self.set_duty(prey, Duty::Captured);
            self.release_pursuers(side);
        }
        to == self.lattice.base(side.other()) || (captured.is_some() && self.outcome().is_some())
    }
}
