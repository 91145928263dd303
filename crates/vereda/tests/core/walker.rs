use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::{Stride, Trace, Work};
use vereda::{
    Algorithm, End, Generator, Grid, Options, Point, Recipe, Rect, Searcher, Status, WALL,
};

use crate::oracle;
use crate::strategies::{cell, ends, grids, options, seeded};

fn both_modes() -> [Options; 2] {
    [false, true].map(|lazy| Options { lazy, ..Options::new(Algorithm::Rectangles) })
}

fn walk(rows: &[&str], start: (i32, i32), goal: (i32, i32), options: &Options) -> Trace {
    let grid = Grid::from_rows(rows).unwrap();
    let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    searcher.start(&grid, start, goal, options).unwrap();
    let outcome = searcher.record(&grid, u64::MAX, &mut trace).unwrap();
    assert_eq!(outcome.status, Status::Found);
    oracle::check(&grid, options, start.into(), goal.into(), outcome);
    trace
}

/// The doors of the walk from the start, in the order found.
fn doors(trace: &Trace) -> Vec<Point> {
    let door = |work: &Work| match *work {
        Work::Walk { from: End::Start, stride: Stride::Opened { door, .. }, .. } => door,
        _ => None,
    };
    trace.work_until(u32::MAX).filter_map(door).collect()
}

#[rustfmt::skip]
const TRAP: [&str; 8] = [
    "............",
    "............",
    "...#####....",
    ".......#....",
    ".......#....",
    "...#####....",
    "............",
    "............",
];

#[test]
fn it_never_enters_a_u_shaped_trap() {
    for options in both_modes() {
        let trace = walk(&TRAP, (0, 3), (11, 3), &options);
        let trap = Rect::new(Point::new(3, 2), 5, 4);
        assert!(trace.walk(End::Start, u32::MAX).iter().all(|&cell| !trap.contains(cell)));
        assert!(
            trace.walk(End::Start, u32::MAX).contains(&Point::new(5, 1)),
            "the upper way is shorter"
        );
    }
}

#[test]
fn it_turns_before_touching_an_obstacle() {
    let trace = walk(&TRAP, (0, 3), (11, 3), &both_modes()[0]);
    let grid = Grid::from_rows(&TRAP).unwrap();
    let shortest =
        oracle::shortest(&grid, both_modes()[0].rules, Point::new(0, 3), Point::new(11, 3));
    assert!(trace.walk(End::Start, u32::MAX).contains(&Point::new(2, 3)));
    assert!((trace.outcome().unwrap().cost.unwrap() - shortest.unwrap()).abs() < 1e-6);
}

#[test]
fn an_end_inside_a_rectangle_leaves_by_the_door_nearest_the_other() {
    for options in both_modes() {
        assert_eq!(doors(&walk(&TRAP, (6, 3), (11, 7), &options)), [Point::new(2, 4)]);
        assert_eq!(doors(&walk(&TRAP, (11, 0), (6, 4), &options)), [Point::new(2, 3)]);
    }
}

#[test]
fn nested_rectangles_open_one_after_another() {
    #[rustfmt::skip]
    let rows = [
        "..............",
        ".###########..",
        "...........#..",
        "...........#..",
        "...####....#..",
        "...#.......#..",
        "...####....#..",
        "...........#..",
        ".###########..",
        "..............",
    ];
    for options in both_modes() {
        let doors = doors(&walk(&rows, (4, 5), (13, 5), &options));
        assert!(
            doors.contains(&Point::new(7, 5)) && doors.iter().any(|door| door.x == 0),
            "{doors:?}"
        );
    }
}

#[test]
fn it_goes_round_an_obstacle_wherever_that_has_moved() {
    let grid = Grid::from_rows(&TRAP).unwrap();
    let mut searcher = Searcher::new();
    for (options, x) in
        both_modes().into_iter().flat_map(|options| (1..10).map(move |x| (options, x)))
    {
        let cart = Rect::new(Point::new(x, 0), 2, 2);
        let outcome = searcher.walk_among(&grid, (0, 1), (11, 1), &options, &[cart]).unwrap();
        assert_eq!(outcome.status, Status::Found, "{cart:?}");
        assert!(outcome.path.iter().all(|&cell| !cart.contains(cell)));
    }
}

#[test]
fn it_solves_scattered_objects_nearly_as_well_as_a_star() {
    let grid = Recipe { density: Some(15), ..Recipe::new(Generator::Objects, 512, 512, 11) }
        .generate()
        .unwrap();
    for options in both_modes() {
        let (solved, excess) = oracle::sample(&grid, &options);
        assert!(solved >= 0.99 && excess <= 0.1, "{solved} solved, {excess} over");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn rectangles_hold_every_wall_and_never_touch(grid in grids()) {
        let blocks = grid.rectangles(grid.bounds(), vereda::Rules::default()).unwrap();
        for point in grid.bounds().points().filter(|&point| grid.get(point) == Some(WALL)) {
            prop_assert!(blocks.iter().any(|block| block.contains(point)));
        }
        for (index, block) in blocks.iter().enumerate() {
            prop_assert!(blocks[..index].iter().all(|other| !other.overlaps(block.grown(1))));
        }
    }

    #[test]
    fn a_walk_among_moving_obstacles_is_legal_were_they_walls(grid in grids(), options in options(), indexes: [Index; 2], carts: [Index; 4]) {
        let moving = carts.map(|index| Rect::new(cell(&grid, index), 2, 3));
        let mut walled = grid.clone();
        moving.iter().flat_map(|block| block.points()).for_each(|point| _ = walled.set(point, WALL));
        let Some([start, goal]) = ends(&walled, options.rules, indexes) else { return Ok(()) };
        let outcome = Searcher::new().walk_among(&grid, start, goal, &options, &moving).unwrap().clone();
        prop_assert!(outcome.path.is_empty() || walled.path_cost(&outcome.path, options.rules).is_some());
    }
}
