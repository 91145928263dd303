//! Behaviour trees. A tick is one turn's decision, so no node is ever left running.

use vereda::Random;

/// A tree is plain data, so one can be a constant. Nodes are numbered in the order written.
///
/// ```
/// use vereda::Random;
/// use vereda_games::decide::behaviour::Behaviour::{self, Action, Condition, Selector, Sequence};
///
/// let tree: Behaviour<&str> = Selector(&[Sequence(&[Condition("hungry"), Action("eat")]), Action("sleep")]);
/// let mut done = Vec::new();
/// let mut run = |&leaf: &&'static str| leaf != "hungry" && { done.push(leaf); true };
/// assert!(tree.tick(&mut Random::new(1), &mut run, &mut |_| {}));
/// assert_eq!(done, ["sleep"]);
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Behaviour<Leaf: 'static> {
    /// Succeeds if something is so.
    Condition(Leaf),
    /// Succeeds if it could be done.
    Action(Leaf),
    /// Runs its children in order until one fails.
    Sequence(&'static [Self]),
    /// Runs its children in order until one succeeds.
    Selector(&'static [Self]),
    /// A sequence in a random order.
    ShuffledSequence(&'static [Self]),
    /// A selector in a random order.
    ShuffledSelector(&'static [Self]),
    /// Runs a random child, perhaps the same again, until one succeeds or it has tried this often.
    RandomSelector(u32, &'static [Self]),
}

/// A tick entering a node, or leaving it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The node's number.
    pub node: usize,
    /// Whether it succeeded; none on entering.
    pub succeeded: Option<bool>,
}

impl<Leaf> Behaviour<Leaf> {
    /// Empty for a leaf.
    pub fn children(&self) -> &'static [Self] {
        match *self {
            Self::Condition(_) | Self::Action(_) => &[],
            Self::Sequence(children)
            | Self::Selector(children)
            | Self::ShuffledSequence(children)
            | Self::ShuffledSelector(children)
            | Self::RandomSelector(_, children) => children,
        }
    }

    /// How many nodes it has, itself included.
    pub fn size(&self) -> usize {
        1 + self.children().iter().map(Self::size).sum::<usize>()
    }

    /// Runs the tree once, and returns whether it succeeded. `run` does each leaf.
    pub fn tick(
        &self,
        random: &mut Random,
        run: &mut dyn FnMut(&Leaf) -> bool,
        report: &mut dyn FnMut(Visit),
    ) -> bool {
        self.tick_as(0, random, run, report)
    }

    fn tick_as(
        &self,
        node: usize,
        random: &mut Random,
        run: &mut dyn FnMut(&Leaf) -> bool,
        report: &mut dyn FnMut(Visit),
    ) -> bool {
        report(Visit { node, succeeded: None });
        let children = self.children();
        let mut order: Vec<usize> = (0..children.len()).collect();
        match self {
            Self::ShuffledSequence(_) | Self::ShuffledSelector(_) => random.shuffle(&mut order),
            Self::RandomSelector(tries, _) => {
                order = (0..*tries).filter_map(|_| random.pick(&order).copied()).collect();
            }
            _ => {}
        }
        let mut results = order.into_iter().map(|index| {
            let number = node + 1 + children[..index].iter().map(Self::size).sum::<usize>();
            children[index].tick_as(number, random, run, report)
        });
        let succeeded = match self {
            Self::Condition(leaf) | Self::Action(leaf) => run(leaf),
            Self::Sequence(_) | Self::ShuffledSequence(_) => results.all(|succeeded| succeeded),
            _ => results.any(|succeeded| succeeded),
        };
        report(Visit { node, succeeded: Some(succeeded) });
        succeeded
    }
}
