//! Minimax, with and without alpha-beta pruning. Any number of layers in a row may belong to one side.

/// A state of a game. It is copied for each move, so it should be small.
///
/// ```
/// use vereda_games::decide::minimax::{Minimax, Position};
///
/// /// Take 1 or 2 sticks; whoever takes the last wins.
/// #[derive(Clone)]
/// struct Sticks(i32, bool);
///
/// impl Position for Sticks {
///     type Move = i32;
///     fn is_maximising(&self) -> bool { self.1 }
///     fn moves(&self, moves: &mut Vec<i32>) { moves.extend(1..=self.0.min(2)) }
///     fn after(&self, taken: i32) -> Self { Self(self.0 - taken, !self.1) }
///     fn value(&self) -> i32 { if self.1 { -1 } else { 1 } }
/// }
///
/// let verdict = Minimax::new(true, 1000).search(&Sticks(5, true), 5).unwrap();
/// assert_eq!((verdict.best, verdict.value), (Some(2), 1));
/// ```
pub trait Position: Clone {
    /// One choice.
    type Move: Copy;

    /// Whether the side to move wants a high value.
    fn is_maximising(&self) -> bool;

    /// Appends the moves, none if the game is over. Pruning works best with the likeliest first.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// The position that a move leads to.
    #[must_use]
    fn after(&self, chosen: Self::Move) -> Self;

    /// How good this is for the maximising side.
    fn value(&self) -> i32;
}

/// What a search decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<Move> {
    /// The first of the best moves; none if there was no move or no depth.
    pub best: Option<Move>,
    /// The value that it leads to.
    pub value: i32,
}

/// A move in the tree that a search went through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch<Move> {
    /// The move.
    pub chosen: Move,
    /// Alpha and beta when its turn came.
    pub bounds: (i32, i32),
    /// What its search returned, which is only a bound unless it lies strictly between those.
    /// None if it was cut off.
    pub value: Option<i32>,
    /// The replies.
    pub replies: Vec<Self>,
}

/// Searches on a budget of nodes, never a clock, so that its decisions can be replayed.
#[derive(Clone, Debug)]
pub struct Minimax<Move> {
    prunes: bool,
    budget: u64,
    /// The nodes visited by all its searches so far.
    pub visited: u64,
    /// Set this to an empty list to be given the root's branches of the latest search that finished.
    pub tree: Option<Vec<Branch<Move>>>,
    /// The moves of every layer being searched.
    moves: Vec<Move>,
}

impl<Move: Copy> Minimax<Move> {
    /// Alpha-beta if it `prunes`. Its searches visit at most `budget` nodes between them.
    pub fn new(prunes: bool, budget: u64) -> Self {
        Self { prunes, budget, visited: 0, tree: None, moves: Vec::new() }
    }

    /// Looks `depth` layers ahead, unless the budget runs out first.
    pub fn search<P: Position<Move = Move>>(
        &mut self,
        position: &P,
        depth: u32,
    ) -> Option<Verdict<Move>> {
        let mut tree = self.tree.is_some().then(Vec::new);
        self.moves.clear();
        let verdict = self.visit(position, depth, (i32::MIN, i32::MAX), tree.as_mut())?;
        self.tree = tree;
        Some(verdict)
    }

    /// Searches to each of `depths` in turn, and returns the deepest that the budget allowed, with its verdict.
    pub fn deepen<P: Position<Move = Move>>(
        &mut self,
        position: &P,
        depths: impl IntoIterator<Item = u32>,
    ) -> Option<(u32, Verdict<Move>)> {
        depths.into_iter().map_while(|depth| Some((depth, self.search(position, depth)?))).last()
    }

    fn visit<P: Position<Move = Move>>(
        &mut self,
        position: &P,
        depth: u32,
        (mut alpha, mut beta): (i32, i32),
        mut branches: Option<&mut Vec<Branch<Move>>>,
    ) -> Option<Verdict<Move>> {
        if self.visited >= self.budget {
            return None;
        }
        self.visited += 1;
        let first = self.moves.len();
        if depth > 0 {
            position.moves(&mut self.moves);
        }
        let (is_maximising, mut verdict) = (position.is_maximising(), None::<Verdict<Move>>);
        for index in first..self.moves.len() {
            let mut branch = Branch {
                chosen: self.moves[index],
                bounds: (alpha, beta),
                value: None,
                replies: Vec::new(),
            };
            if alpha < beta {
                let replies = branches.is_some().then_some(&mut branch.replies);
                let value = self
                    .visit(&position.after(branch.chosen), depth - 1, branch.bounds, replies)?
                    .value;
                branch.value = Some(value);
                if verdict.is_none_or(|best| {
                    if is_maximising { value > best.value } else { value < best.value }
                }) {
                    verdict = Some(Verdict { best: Some(branch.chosen), value });
                }
                if self.prunes && is_maximising {
                    alpha = alpha.max(value);
                } else if self.prunes {
                    beta = beta.min(value);
                }
            }
            if let Some(branches) = &mut branches {
                branches.push(branch);
            }
        }
        self.moves.truncate(first);
        Some(verdict.unwrap_or_else(|| Verdict { best: None, value: position.value() }))
    }
}
