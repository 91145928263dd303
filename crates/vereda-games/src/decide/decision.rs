//! Decision trees: questions down to an action.

/// A tree is plain data, so one can be a constant.
///
/// ```
/// use vereda_games::decide::decision::Decision::{self, Act, YesNo};
///
/// let tree: Decision<&str, &str> = YesNo("raining?", &[Act("stay in"), Act("go out")]);
/// let mut taken = Vec::new();
/// assert_eq!(*tree.decide(|_| false.into(), &mut taken), "go out");
/// assert_eq!(taken, [1]);
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Decision<Question: 'static, Action: 'static> {
    /// A leaf.
    Act(Action),
    /// The branch for yes, then the one for no.
    YesNo(Question, &'static [Self; 2]),
    /// A branch for each answer, with its name. There is at least one.
    Which(Question, &'static [(&'static str, Self)]),
}

/// The branch that a question leads down. A `bool` converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(pub usize);

impl From<bool> for Answer {
    fn from(is_so: bool) -> Self {
        Self(usize::from(!is_so))
    }
}

impl<Question, Action> Decision<Question, Action> {
    /// The branch with this index, and the name of its answer.
    pub fn branch(&self, index: usize) -> Option<(&'static str, &Self)> {
        match self {
            Self::Act(_) => None,
            Self::YesNo(_, branches) => Some((*["yes", "no"].get(index)?, &branches[index])),
            Self::Which(_, branches) => branches.get(index).map(|(name, branch)| (*name, branch)),
        }
    }

    /// Asks its way down, and adds the index of each branch to `taken`. An answer past the last
    /// branch takes the last.
    pub fn decide(
        &self,
        mut ask: impl FnMut(&Question) -> Answer,
        taken: &mut Vec<usize>,
    ) -> &Action {
        let mut node = self;
        loop {
            let (question, count) = match node {
                Self::Act(action) => return action,
                Self::YesNo(question, _) => (question, 2),
                Self::Which(question, branches) => (question, branches.len()),
            };
            let index = ask(question).0.min(count - 1);
            taken.push(index);
            node = node.branch(index).map_or(node, |(_, branch)| branch);
        }
    }
}
