//! The deciders, apart from any game.

use vereda::Random;
use vereda_games::decide::behaviour::Behaviour::{
    self, Action, Condition, RandomSelector, Selector, Sequence, ShuffledSelector, ShuffledSequence,
};
use vereda_games::decide::decision::Answer;
use vereda_games::decide::decision::Decision::{self, Act, Which, YesNo};
use vereda_games::decide::minimax::{Branch, Minimax, Position};

/// A random tree, in which a node's seed decides its side, its moves and its value.
#[derive(Clone)]
struct Node(u32);

impl Position for Node {
    type Move = u32;

    fn is_maximising(&self) -> bool {
        Random::stream(self.0, 1).chance(50)
    }

    fn moves(&self, moves: &mut Vec<u32>) {
        moves.extend(0..Random::stream(self.0, 2).below(5));
    }

    fn after(&self, chosen: u32) -> Self {
        Self(Random::stream(self.0, 10 + chosen).bits())
    }

    fn value(&self) -> i32 {
        Random::stream(self.0, 3).between(-9, 9)
    }
}

fn by_the_definition(node: &Node, depth: u32) -> i32 {
    let mut moves = Vec::new();
    node.moves(&mut moves);
    let values = moves
        .into_iter()
        .filter(|_| depth > 0)
        .map(|chosen| by_the_definition(&node.after(chosen), depth - 1));
    if node.is_maximising() { values.max() } else { values.min() }.unwrap_or(node.value())
}

fn searched(branches: &[Branch<u32>]) -> u64 {
    branches
        .iter()
        .filter(|branch| branch.value.is_some())
        .map(|branch| 1 + searched(&branch.replies))
        .sum()
}

#[test]
fn alpha_beta_gives_the_verdict_of_minimax_from_fewer_nodes() {
    let mut totals = [0, 0];
    for seed in 0..300 {
        let [mut plain, mut pruning] = [false, true].map(|prunes| Minimax::new(prunes, u64::MAX));
        pruning.tree = Some(Vec::new());
        let verdict = plain.search(&Node(seed), 7).unwrap();
        assert_eq!(verdict.value, by_the_definition(&Node(seed), 7));
        assert_eq!(pruning.search(&Node(seed), 7), Some(verdict));
        assert_eq!(1 + searched(&pruning.tree.unwrap()), pruning.visited);
        assert!(pruning.visited <= plain.visited);
        totals = [totals[0] + plain.visited, totals[1] + pruning.visited];
    }
    assert!(totals[1] * 3 < totals[0] * 2, "{totals:?}");
}

#[test]
fn deepening_keeps_the_last_search_that_the_budget_let_finish() {
    for seed in 0..50 {
        let mut search = Minimax::new(true, 60);
        let (depth, verdict) = search.deepen(&Node(seed), 1..30).unwrap();
        assert!(search.visited <= 60);
        assert_eq!(verdict.value, by_the_definition(&Node(seed), depth));
    }
}

#[test]
fn a_decision_tree_reports_the_branches_that_it_takes() {
    static TREE: Decision<u8, char> =
        Which(0, &[("a", Act('a')), ("b", YesNo(1, &[Act('y'), Act('n')])), ("c", Act('c'))]);
    for (answers, action, branches) in [
        ([0, 0], 'a', &[0][..]),
        ([1, 0], 'y', &[1, 0]),
        ([1, 1], 'n', &[1, 1]),
        ([9, 0], 'c', &[2]),
    ] {
        let mut taken = Vec::new();
        assert_eq!(
            *TREE.decide(|&question| Answer(answers[usize::from(question)]), &mut taken),
            action
        );
        assert_eq!(taken, branches);
    }
}

/// A capital succeeds. Returns the tree's result and the leaves that ran.
fn tick(tree: Behaviour<char>, seed: u32) -> (bool, String) {
    let mut ran = String::new();
    let mut run = |&leaf: &char| {
        ran.push(leaf);
        leaf.is_uppercase()
    };
    (tree.tick(&mut Random::new(seed), &mut run, &mut |_| {}), ran)
}

fn all_ticks(tree: Behaviour<char>) -> Vec<String> {
    let ticks = (0..200)
        .map(|seed| tick(tree, seed))
        .map(|(result, ran)| format!("{ran}{}", if result { '+' } else { '-' }));
    ticks.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn each_kind_of_behaviour_node() {
    assert_eq!(all_ticks(Sequence(&[Condition('A'), Action('b'), Action('C')])), ["Ab-"]);
    assert_eq!(all_ticks(Sequence(&[Condition('A'), Action('B')])), ["AB+"]);
    assert_eq!(all_ticks(Selector(&[Condition('a'), Action('B'), Action('C')])), ["aB+"]);
    assert_eq!(all_ticks(Selector(&[Condition('a'), Action('b')])), ["ab-"]);
    assert_eq!(all_ticks(ShuffledSequence(&[Action('A'), Action('b')])), ["Ab-", "b-"]);
    assert_eq!(all_ticks(ShuffledSelector(&[Action('A'), Action('b')])), ["A+", "bA+"]);
    assert_eq!(all_ticks(RandomSelector(2, &[Action('A'), Action('b')])), ["A+", "bA+", "bb-"]);
    assert_eq!(all_ticks(RandomSelector(2, &[])), ["-"]);
}

#[test]
fn a_tick_reports_each_node_as_it_enters_and_leaves() {
    let tree = Selector(&[Sequence(&[Condition('a'), Action('B')]), Action('C')]);
    let mut visits = Vec::new();
    tree.tick(&mut Random::new(0), &mut |leaf| leaf.is_uppercase(), &mut |visit| {
        visits.push((visit.node, visit.succeeded));
    });
    assert_eq!(
        visits,
        [
            (0, None),
            (1, None),
            (2, None),
            (2, Some(false)),
            (1, Some(false)),
            (4, None),
            (4, Some(true)),
            (0, Some(true))
        ]
    );
}
