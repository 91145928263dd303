//! Scenes that each show one of a game's own rules. A test checks that each makes its point.

use vereda::Algorithm::{AStar, Dijkstra};
use vereda::{Costs, Direction, Moves, Point, Rect, Rules, WALL};
use vereda_formats::Scene;

use super::Example;

/// Numbered so that each gets a colour that suits its name.
const WATER: u8 = 2;
const GREEN: u8 = 3;
const SAND: u8 = 4;
const STONE: u8 = 5;

fn name_kinds(scene: &mut Scene, kinds: &[(u8, &str, f64)]) {
    for &(kind, name, cost) in kinds {
        scene.kind_names.push((kind, name.to_owned()));
        scene.grid.set_cost(kind, cost).ok();
    }
}

fn cells(cells: &[(i32, i32)]) -> Vec<Point> {
    cells.iter().map(|&cell| cell.into()).collect()
}

pub const RULE_EXAMPLES: &[Example] = &[
    Example {
        title: "A road and a swamp",
        caption: "The road costs a half and the swamp 14, so the longest way round is the cheapest. Brush names the kinds of ground and sets their costs.",
        blocks: &[
            (12, 7, 8, 11, GREEN),
            (4, 3, 1, 10, STONE),
            (4, 3, 24, 1, STONE),
            (27, 3, 1, 10, STONE),
        ],
        ends: [(4, 13), (27, 13)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| name_kinds(scene, &[(GREEN, "Swamp", 14.0), (STONE, "Road", 0.5)]),
    },
    Example {
        title: "A walker and a boat",
        caption: "The map is the same, but each unit has its own costs. Water is a wall to the walker, and land is a wall to the boat.",
        blocks: &[
            (7, 6, 18, 10, WATER),
            (10, 4, 11, 17, WATER),
            (14, 8, 4, 5, 1),
            (5, 11, 3, 2, SAND),
            (24, 9, 3, 2, SAND),
        ],
        ends: [(6, 11), (25, 10)],
        algorithms: &[AStar, AStar],
        subject: 1,
        adjust: |scene| {
            name_kinds(scene, &[(WATER, "Water", 1.0), (SAND, "Pier", 1.0)]);
            scene.unit_costs[0].set(WATER, Costs::WALL).ok();
            scene.unit_costs[1].set(1, Costs::WALL).ok();
        },
    },
    Example {
        title: "Stairs between floors",
        caption: "Two floors lie side by side, and portals are the stairs between them. The way to the next room leads up one flight and down the other.",
        blocks: &[(15, 0, 2, 21, WALL), (0, 10, 15, 1, WALL), (17, 10, 9, 1, WALL)],
        ends: [(3, 5), (3, 15)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| {
            scene.grid.add_portal((11, 3), (21, 3), 2.0).ok();
            scene.grid.add_portal((21, 17), (11, 17), 2.0).ok();
        },
    },
    Example {
        title: "A ledge",
        caption: "The ledge can be left only downward, so the way up is round its end. Swap the start and the goal, and the unit drops straight over it.",
        blocks: &[],
        ends: [(8, 15), (8, 5)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| {
            for cell in Rect::new(Point::new(0, 10), 24, 1).points() {
                scene.grid.set_exits(cell, [Direction::South].into_iter().collect()).ok();
            }
        },
    },
    Example {
        title: "Hexes",
        caption: "A hex has six neighbours, and each is one step away. So Dijkstra spreads as a hexagon, and A* needs no diagonals.",
        blocks: &[(19, 5, 1, 9, WALL), (23, 11, 1, 8, WALL)],
        ends: [(13, 10), (27, 12)],
        algorithms: &[Dijkstra, AStar],
        subject: 0,
        adjust: |scene| scene.set_rules(Rules { moves: Moves::OddR, ..Rules::DEFAULT }),
    },
    Example {
        title: "Range in one turn",
        caption: "The green cells are all that the unit can reach for a cost of 8, which is less far through the forest. Point at one to see the way there.",
        blocks: &[(8, 4, 6, 8, GREEN), (19, 6, 2, 9, WATER), (14, 14, 4, 1, WALL)],
        ends: [(16, 10), (28, 10)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| {
            name_kinds(scene, &[(WATER, "Water", Costs::WALL), (GREEN, "Forest", 3.0)]);
            scene.set_rules(Rules { moves: Moves::OddR, ..Rules::DEFAULT });
            scene.range = Some(8.0);
        },
    },
    Example {
        title: "Standing next to a target",
        caption: "Other units occupy the near door and the goal itself. The unit takes the far door, and ends within one step of its target.",
        blocks: &[(15, 0, 1, 9, WALL), (15, 11, 1, 6, WALL), (15, 18, 1, 3, WALL)],
        ends: [(6, 9), (24, 9)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| {
            scene.avoid = cells(&[(15, 9), (15, 10), (24, 9)]);
            scene.panes[0].within = 1;
        },
    },
    Example {
        title: "The nearest of three goals",
        caption: "One search serves any number of goals. It ends at the one that is cheapest to reach, which is not the closest in a straight line.",
        blocks: &[(17, 2, 1, 17, WALL)],
        ends: [(14, 10), (20, 10)],
        algorithms: &[AStar],
        subject: 0,
        adjust: |scene| scene.more_goals = cells(&[(4, 4), (29, 18)]),
    },
    Example {
        title: "Fewest turns",
        caption: "With four directions, many paths are equally short. The second pane takes one of them that has the fewest turns.",
        blocks: &[
            (1, 11, 4, 2, WALL),
            (5, 6, 4, 2, WALL),
            (9, 1, 4, 3, WALL),
            (14, 9, 4, 4, WALL),
            (19, 1, 2, 5, WALL),
        ],
        ends: [(2, 18), (29, 2)],
        algorithms: &[AStar, AStar],
        subject: 1,
        adjust: |scene| {
            scene.set_rules(Rules { moves: Moves::Four, ..Rules::DEFAULT });
            scene.panes[1].fewest_turns = true;
        },
    },
];
