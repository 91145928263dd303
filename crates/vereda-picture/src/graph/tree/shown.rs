//! The part of a search tree that is drawn, and the route through it.

use vereda::End;
use vereda::trace::{Branch, Fate, Trace};

use crate::graph::moment::found;

/// Of a larger tree, the first so many entries are drawn, and the route on from them.
const MOST_BRANCHES: usize = 2500;
const MOST_OF_A_ROUTE: usize = 500;

pub(super) struct Shown {
    pub branches: Vec<Branch<u32>>,
    /// For each branch, whether it is on the way to the current node, or on the path at the end.
    pub is_on_route: Vec<bool>,
    pub is_found: bool,
    /// How many entries the whole tree has.
    pub total: usize,
}

impl Shown {
    pub fn new(trace: &Trace<u32>, step: u32) -> Self {
        let tree = trace.tree(step);
        let total = tree.len();
        let branches: Vec<_> = tree.take(MOST_BRANCHES).collect();
        let outcome = found(trace, step);
        let is_on_route = vec![false; branches.len()];
        let mut shown = Self { branches, is_on_route, is_found: outcome.is_some(), total };
        if let Some(outcome) = outcome {
            shown.follow(&outcome.path, End::Start);
            shown.follow(&outcome.path.iter().rev().copied().collect::<Vec<_>>(), End::Goal);
        } else if let Some(current) =
            shown.branches.iter().position(|branch| branch.fate == Fate::Expanded(step))
        {
            shown.mark_up_from(current);
        } else if let Some(entry) = trace.expansion(step) {
            let mut route: Vec<_> = trace.route_back(&entry).collect();
            route.reverse();
            shown.follow(&route, entry.side);
        }
        shown
    }

    fn mark_up_from(&mut self, last: usize) {
        for index in std::iter::successors(Some(last), |&index| self.branches[index].parent) {
            self.is_on_route[index] = true;
        }
    }

    /// Marks `route` from the root of `side` down. Where the tree was cut short, the route is added to it.
    fn follow(&mut self, route: &[u32], side: End) {
        // For each branch on the route, how many of the route's nodes lead to it, itself included.
        let mut lengths: Vec<Option<usize>> = Vec::new();
        for Branch { entry, parent, fate } in &self.branches {
            let before = parent.map_or(Some(0), |parent| lengths[parent]);
            let is_live = entry.side == side && !matches!(fate, Fate::Superseded | Fate::CutOff);
            let before =
                before.filter(|&before| is_live && route.get(before) == Some(&entry.point));
            lengths.push(before.map(|before| before + 1));
        }
        let rank = |&index: &usize| {
            (lengths[index], std::cmp::Reverse(self.branches[index].entry.cost.to_bits()))
        };
        let Some(mut last) = (0..lengths.len()).max_by_key(rank) else { return };
        let Some(length) = lengths[last] else { return };
        if self.total > MOST_BRANCHES && side == self.branches[0].entry.side {
            for &point in route[length..].iter().take(MOST_OF_A_ROUTE) {
                let mut branch = Branch { parent: Some(last), ..self.branches[last] };
                branch.entry.point = point;
                last = self.branches.len();
                self.branches.push(branch);
                self.is_on_route.push(false);
            }
        }
        self.mark_up_from(last);
    }

    /// How many entries are left out.
    pub fn hidden(&self) -> usize {
        self.total.saturating_sub(self.branches.len())
    }
}
