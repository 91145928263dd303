//! Scenes that each make one point. A test checks that each makes it.

use vereda::Algorithm::{
    AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, Hpa, Ida, Jps, Rectangles, Theta,
};
use vereda::{Algorithm, Error, Grid, Heuristic, Options, Point, Rect, WALL};
use vereda_formats::Scene;

const WIDTH: usize = 32;
const HEIGHT: usize = 21;

/// Left, top, width and height, and what fills them.
pub type Block = (i32, i32, i32, i32, u8);

pub struct Example {
    pub title: &'static str,
    /// Two sentences.
    pub caption: &'static str,
    pub blocks: &'static [Block],
    pub ends: [(i32, i32); 2],
    pub algorithms: &'static [Algorithm],
    /// The pane that the caption is mostly about.
    pub subject: usize,
    /// Gives the scene its settings and its rules.
    pub adjust: fn(&mut Scene),
}

impl Example {
    /// Whether `scene` is this example, at any step.
    pub fn is(&self, scene: &Scene) -> bool {
        [scene.start, scene.goal] == self.ends.map(Point::from)
            && self.scene().is_ok_and(|own| Scene { position: scene.position, ..own } == *scene)
    }

    pub fn scene(&self) -> Result<Scene, Error> {
        let mut grid = Grid::new(WIDTH, HEIGHT)?;
        for &(left, top, width, height, cell) in self.blocks {
            Rect::new(Point::new(left, top), width, height)
                .points()
                .try_for_each(|point| grid.set(point, cell))?;
        }
        let mut scene = Scene::new(grid, self.ends[0].into(), self.ends[1].into());
        scene.panes = self.algorithms.iter().copied().map(Options::new).collect();
        (self.adjust)(&mut scene);
        Ok(scene)
    }
}

const TRAP: &[Block] = &[(11, 4, 11, 1, WALL), (21, 4, 1, 13, WALL), (11, 16, 11, 1, WALL)];
const MUD: &[Block] = &[(11, 4, 10, 17, 5)];
const SCATTERED: &[Block] = &[
    (6, 7, 3, 6, WALL),
    (12, 2, 4, 5, WALL),
    (13, 11, 6, 1, WALL),
    (18, 11, 1, 6, WALL),
    (13, 16, 6, 1, WALL),
    (22, 5, 3, 5, WALL),
    (24, 14, 4, 3, WALL),
];
const ACROSS: [(i32, i32); 2] = [(3, 10), (28, 10)];
const SLANTING: [(i32, i32); 2] = [(2, 15), (29, 5)];

pub const EXAMPLES: &[Example] = &[
    Example {
        title: "Greedy in a trap",
        caption: "Greedy heads straight for the goal, fills the trap and leaves it by a costly route. A* also counts the cost so far, so its path goes round from the outset.",
        blocks: TRAP,
        ends: ACROSS,
        algorithms: &[Greedy, AStar],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "What a heuristic saves",
        caption: "Dijkstra knows nothing of the goal, so it spreads evenly in all directions. A* finds a path of the same cost from far fewer cells.",
        blocks: SCATTERED,
        ends: [(10, 10), (29, 11)],
        algorithms: &[Dijkstra, AStar],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "A heuristic that overestimates",
        caption: "Manhattan distance counts a diagonal as 2, though it costs 1.41. With it A* expands fewer cells, but no longer finds the shortest path.",
        blocks: SCATTERED,
        ends: [(2, 5), (29, 17)],
        algorithms: &[AStar, AStar],
        subject: 1,
        adjust: |scene| scene.panes[1].heuristic = Some(Heuristic::Manhattan),
    },
    Example {
        title: "Trading cost for speed",
        caption: "A weight of 3 on the heuristic makes A* lean toward greedy. It ends sooner, and promises only a path within 3 times the shortest.",
        blocks: &[(12, 5, 8, 11, 3)],
        ends: ACROSS,
        algorithms: &[AStar, AStar],
        subject: 1,
        adjust: |scene| scene.panes[1].weight = 3.0,
    },
    Example {
        title: "Mud against a detour",
        caption: "Breadth-first search counts steps, so it wades through the mud. Dijkstra counts cost, and finds that the long way round is cheaper.",
        blocks: MUD,
        ends: [(7, 16), (24, 16)],
        algorithms: &[Bfs, Dijkstra],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "Depth-first takes any path",
        caption: "Depth-first search backs up only at a dead end, and keeps every turn that it made. Breadth-first search expands more, and takes the fewest steps.",
        blocks: TRAP,
        ends: ACROSS,
        algorithms: &[Dfs, Bfs],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "A goal that is walled in",
        caption: "A* must expand all the rest of the map before it can say that there is no path. Searching from both ends, the goal's side runs out of cells at once.",
        blocks: &[(24, 7, 7, 7, WALL), (25, 8, 5, 5, 1)],
        ends: [(3, 10), (27, 10)],
        algorithms: &[AStar, Bidirectional],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "IDA* starts over",
        caption: "IDA* searches depth-first under a bound on f, and starts over each time that the bound must grow. It needs no sorted frontier, but expands the same cells again and again.",
        blocks: &[(16, 7, 1, 7, WALL)],
        ends: [(9, 10), (22, 10)],
        algorithms: &[AStar, Ida],
        subject: 1,
        adjust: |_| {},
    },
    Example {
        title: "Jumping over open ground",
        caption: "A shortest path needs to turn only at the corners of obstacles. JPS scans for those and queues nothing else, so it expands a handful of cells for the same cost.",
        blocks: SCATTERED,
        ends: [(2, 10), (29, 8)],
        algorithms: &[AStar, Jps],
        subject: 1,
        adjust: |_| {},
    },
    Example {
        title: "HPA*'s detour",
        caption: "HPA* crosses between clusters only at their entrances, so its first path takes a detour. Watch its last step: straightening searches that stretch again, and takes the detour out.",
        blocks: &[(12, 4, 2, 3, WALL), (19, 13, 3, 2, WALL)],
        ends: [(2, 11), (29, 11)],
        algorithms: &[AStar, Hpa],
        subject: 1,
        adjust: |scene| scene.panes[1].cluster = 8,
    },
    Example {
        title: "Paths at any angle",
        caption: "A* keeps to eight directions, so its path bends even in the open. Theta* joins cells that can see each other, and its path is shorter.",
        blocks: SCATTERED,
        ends: SLANTING,
        algorithms: &[AStar, Theta],
        subject: 1,
        adjust: |_| {},
    },
    Example {
        title: "Walking round rectangles",
        caption: "The walker closes each obstacle into a rectangle, so it never enters a hollow. Its start lies inside one, which it opens and leaves by a door.",
        blocks: SCATTERED,
        ends: [(16, 14), (29, 7)],
        algorithms: &[AStar, Rectangles],
        subject: 1,
        adjust: |_| {},
    },
];
