//! Keeps the cheaper of two walks between every two cells that they share.

use crate::Point;
use crate::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::index::MoveTable;
use crate::search::context::Memory;
use crate::search::nodes::Nodes;

/// Writes the route. Both walks lead from the start to the goal.
pub(super) fn join(table: &MoveTable, [first, second]: [&[Point]; 2], memory: &mut Memory) {
    let (Memory { nodes, route, .. }, layout) = (memory, table.layout);
    let price = |from: Point, to: Point| {
        let length = if from.x != to.x && from.y != to.y { DIAGONAL } else { STRAIGHT };
        Cost::from(length * u32::from(table.costs[layout.node(to) as usize]))
    };
    // A parent always has a lower cost than its child, so a walk's loops drop out.
    let follow = |nodes: &mut Nodes, walk: &[Point], mut cost: Cost| {
        for pair in walk.windows(2) {
            let to = layout.node(pair[1]);
            cost += price(pair[0], pair[1]);
            match nodes.cost(to) {
                Some(known) if known <= cost => cost = known,
                _ => nodes.open(to, cost, layout.node(pair[0])),
            }
        }
    };
    nodes.reset(layout.node_count());
    nodes.open(layout.node(first[0]), 0, layout.node(first[0]));
    follow(nodes, first, 0);
    let (mut fork, mut at_fork, mut spent) = (0, 0, 0);
    for index in 1..second.len() {
        spent += price(second[index - 1], second[index]);
        if let Some(known) = nodes.cost(layout.node(second[index])) {
            if at_fork + spent < known {
                follow(nodes, &second[fork..=index], at_fork);
            }
            (fork, at_fork, spent) = (index, known, 0);
        }
    }
    nodes.append_route(layout.node(first[first.len() - 1]), route);
}
