//! The programs of release 0.1.0's README and rustdoc. Each must still compile and pass, so none
//! may be edited to suit a change.

#[test]
fn readme() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Searcher};

    let grid = Grid::from_rows(&["..#.", "..#.", "...."])?;
    let mut searcher = Searcher::new();
    let outcome = searcher.find(&grid, (0, 0), (3, 0), &Options::default())?;
    assert_eq!(outcome.path.len(), 7);
    Ok(())
}

#[test]
fn algorithm_info() {
    use vereda::{Algorithm, Guarantee};

    assert_eq!(Algorithm::Bfs.info().guarantee, Guarantee::FewestSteps);
}

#[test]
fn why_replaced() {
    use vereda::Algorithm;

    assert!(Algorithm::Jps.why_replaced(Algorithm::AStar).is_some());
    assert_eq!(Algorithm::Jps.why_replaced(Algorithm::Jps), None);
}

#[test]
fn checker() -> Result<(), vereda::Error> {
    use vereda::{Checker, Claim, Fault, Grid, Point};

    let (grid, goal) = (Grid::new(9, 1)?, Point::new(8, 0));
    let claim = |seconds| Claim { goal, positions: vec![(0.0, Point::new(0, 0)), (seconds, goal)] };
    let mut checker = Checker::new(2.0);
    assert_eq!(checker.check(&grid, &claim(4.0))?, None);
    assert_eq!(
        checker.check(&grid, &claim(3.9))?.map(|rejection| rejection.fault),
        Some(Fault::Speed)
    );
    Ok(())
}

#[test]
fn choice() {
    use vereda::{Algorithm, Choice};

    assert_eq!(Algorithm::from_name("astar"), Some(Algorithm::AStar));
    assert_eq!(Algorithm::AStar.title(), "A*");
}

#[test]
fn choices_macro() {
    use vereda::Choice;

    #[derive(Clone, Copy, PartialEq)]
    enum Pace {
        Walk,
        Run,
    }
    vereda::choices!(Pace { Walk => "walk", "On foot"; Run => "run", "At a run"; });
    assert_eq!(Pace::Run.name(), "run");
}

#[test]
fn recipe() -> Result<(), vereda::Error> {
    use vereda::{Generator, Recipe};

    let recipe = Recipe::new(Generator::Maze, 31, 21, 7);
    assert_eq!(recipe.generate()?, recipe.generate()?);
    Ok(())
}

#[test]
fn point() {
    assert_eq!(vereda::Point::from((3, 4)).to_string(), "(3, 4)");
}

#[test]
fn rect() {
    use vereda::{Point, Rect};

    let block = Rect::new(Point::new(1, 1), 2, 3);
    assert_eq!(block.points().count(), 6);
    assert!(!block.contains(Point::new(3, 1)));
}

#[test]
fn grid() -> Result<(), vereda::Error> {
    use vereda::{Grid, WALL};

    let mut grid = Grid::new(8, 8)?;
    grid.set((3, 4), WALL)?;
    assert_eq!(grid.get((3, 4)), Some(WALL));
    assert_eq!(grid.get((8, 0)), None);
    Ok(())
}

#[test]
#[expect(clippy::default_trait_access, reason = "the example was released so")]
fn nearest_place() -> Result<(), vereda::Error> {
    let grid = vereda::Grid::from_rows(&["###.", "#.##"])?;
    assert_eq!(grid.nearest_place((0, 0), Default::default()), Some((1, 1).into()));
    Ok(())
}

#[test]
fn heuristic() {
    use vereda::{Heuristic, Moves};

    assert_eq!(Heuristic::tightest(Moves::Four), Heuristic::Manhattan);
}

#[test]
fn clusters() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Point};

    let grid = Grid::from_rows(&["..#.", "....", "..#."])?;
    let clusters = grid.clusters(&Options { cluster: 3, ..Options::default() })?;
    assert_eq!(clusters.overlapping(grid.bounds()).count(), 2);
    assert_eq!(clusters.entrances(Point::new(0, 0)), [Point::new(2, 1)]);
    Ok(())
}

#[test]
fn crate_root() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Searcher};

    let grid = Grid::from_rows(&["..#.", "..#.", "...."])?;
    let mut searcher = Searcher::new();
    let outcome = searcher.find(&grid, (0, 0), (3, 0), &Options::default())?;
    assert_eq!(outcome.path.len(), 7);
    Ok(())
}

#[test]
fn options() {
    use vereda::{Algorithm, Guarantee, Options};

    let hasty = Options { weight: 1.5, ..Options::new(Algorithm::AStar) };
    assert_eq!(hasty.guarantee(), Guarantee::Within(1.5));
}

#[test]
fn connects() -> Result<(), vereda::Error> {
    use vereda::{Corners, Grid, Rules};

    let grid = Grid::from_rows(&[".#", "#."])?;
    assert!(!grid.connects((0, 0), (1, 1), Rules::default()));
    assert!(grid.connects((0, 0), (1, 1), Rules { corners: Corners::Always, ..Rules::default() }));
    Ok(())
}

#[test]
fn path_cost() -> Result<(), vereda::Error> {
    use vereda::{Grid, Point, Rules, WALL};

    let (mut grid, path) = (Grid::new(5, 1)?, [Point::new(0, 0), Point::new(4, 0)]);
    assert_eq!(grid.path_cost(&path, Rules::default()), Some(4.0));
    grid.set((2, 0), WALL)?;
    assert_eq!(grid.path_cost(&path, Rules::default()), None);
    Ok(())
}

#[test]
fn smooth() -> Result<(), vereda::Error> {
    use vereda::{Grid, Point, Rules};

    let mut path: Vec<Point> = [(0, 0), (4, 0), (4, 3)].map(Point::from).into();
    assert_eq!(Grid::new(5, 4)?.smooth(&mut path, Rules::default()), Some(5.0));
    assert_eq!(path.len(), 2);
    Ok(())
}

#[test]
fn rectangles() -> Result<(), vereda::Error> {
    use vereda::{Grid, Point, Rect, Rules};

    let grid = Grid::from_rows(&["....", ".#..", "..#."])?;
    let found = grid.rectangles(grid.bounds(), Rules::default())?;
    assert_eq!(found, [Rect::new(Point::new(1, 1), 2, 2)]);
    Ok(())
}

#[test]
fn suggest_ends() -> Result<(), vereda::Error> {
    let grid = vereda::Grid::from_rows(&[".#...", ".#..."])?;
    assert_eq!(grid.suggest_ends(), Some(((2, 1).into(), (4, 0).into())));
    Ok(())
}

#[test]
fn random() {
    use vereda::Random;

    assert_eq!(Random::new(7).below(100), Random::new(7).below(100));
}

#[test]
fn rules() {
    use vereda::{Moves, Rules};

    let wide_rook = Rules { moves: Moves::Four, size: 2, ..Rules::default() };
    assert_ne!(wide_rook, Rules::default());
}

#[test]
fn flow_field() -> Result<(), vereda::Error> {
    use vereda::{FlowField, Grid, Point, Rules};

    let grid = Grid::from_rows(&[".3...#."])?;
    let field = FlowField::new(&grid, &[Point::new(0, 0), Point::new(4, 0)], Rules::default())?;
    assert_eq!(field.cost((2, 0)), Some(2.0));
    assert_eq!(field.next((2, 0)), Some(Point::new(3, 0)));
    assert_eq!(field.cost((6, 0)), None);
    Ok(())
}

#[test]
fn flow_field_advance() -> Result<(), vereda::Error> {
    use vereda::{FlowField, Grid, Point, Rules};

    let (grid, mut field) = (Grid::new(50, 50)?, FlowField::default());
    field.aim(&[Point::new(0, 0)], Rules::default());
    assert!(!field.advance(&grid, 100)?);
    assert!(field.cost((3, 3)).is_some() && field.cost((49, 49)).is_none());
    Ok(())
}

#[test]
fn graph() -> Result<(), vereda::Error> {
    use vereda::{Graph, GraphSearcher, Options};

    struct Roads(Vec<Vec<(u32, u32)>>);

    impl Graph for Roads {
        fn node_count(&self) -> u32 {
            self.0.len() as u32
        }

        fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
            self.0[node as usize].iter().copied()
        }
    }

    let roads = Roads(vec![vec![(1, 4), (2, 9)], vec![(2, 3)], vec![]]);
    let mut searcher = GraphSearcher::new();
    let route = searcher.find(&roads, 0, 2, &Options::default())?.unwrap();
    assert_eq!((route.nodes, route.cost), (&[0, 1, 2][..], 7));
    Ok(())
}

#[test]
fn searcher() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Searcher, Status};

    let grid = Grid::new(100, 100)?;
    let mut searcher = Searcher::new();
    searcher.start(&grid, (0, 0), (99, 40), &Options::default())?;
    while searcher.advance(&grid, 20)?.status == Status::Searching {
        // Draw a frame.
    }
    assert_eq!(searcher.outcome().path.len(), 100);
    Ok(())
}

#[test]
fn find() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Searcher, Status};

    let grid = Grid::from_rows(&[".3.#."])?;
    let mut searcher = Searcher::new();
    let options = Options::default();
    assert_eq!(searcher.find(&grid, (0, 0), (2, 0), &options)?.cost, Some(4.0));
    assert_eq!(searcher.find(&grid, (0, 0), (4, 0), &options)?.status, Status::NoPath);
    assert!(searcher.find(&grid, (0, 0), (3, 0), &options).is_err());
    Ok(())
}

#[test]
fn walk_among() -> Result<(), vereda::Error> {
    use vereda::{Grid, Options, Point, Rect, Searcher};

    let (grid, cart) = (Grid::new(9, 5)?, Rect::new(Point::new(4, 1), 2, 3));
    let mut searcher = Searcher::new();
    let outcome = searcher.walk_among(&grid, (0, 2), (8, 2), &Options::default(), &[cart])?;
    assert!(outcome.cost.is_some() && outcome.path.iter().all(|&cell| !cart.contains(cell)));
    Ok(())
}

#[test]
fn recall() -> Result<(), vereda::Error> {
    use vereda::trace::Trace;
    use vereda::{Grid, Options, Rect, Searcher};

    let (grid, mut searcher, mut trace) =
        (Grid::new(9, 1)?, Searcher::new(), Trace::with_budget(0));
    searcher.start(&grid, (0, 0), (8, 0), &Options::default())?;
    searcher.record(&grid, u64::MAX, &mut trace)?;
    searcher.recall(&grid, u64::MAX, &mut trace, 4, Rect::default())?;
    assert_eq!(trace.expansion(4).map(|entry| entry.cost), Some(3.0));
    Ok(())
}

#[test]
fn looks() -> Result<(), vereda::Error> {
    use vereda::trace::{Trace, Verdict};
    use vereda::{Grid, Options, Searcher};

    let grid = Grid::new(4, 1)?;
    let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    searcher.start(&grid, (0, 0), (3, 0), &Options::default())?;
    searcher.record(&grid, u64::MAX, &mut trace)?;
    let verdicts: Vec<_> = trace.looks(&grid, 2).iter().map(|look| look.verdict).collect();
    assert!(matches!(verdicts[..], [Verdict::Closed, Verdict::New(_)]));
    Ok(())
}

#[test]
fn trace() -> Result<(), vereda::Error> {
    use vereda::trace::Trace;
    use vereda::{Grid, Options, Point, Searcher};

    let grid = Grid::new(5, 1)?;
    let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    searcher.start(&grid, (0, 0), (4, 0), &Options::default())?;
    searcher.record(&grid, u64::MAX, &mut trace)?;
    assert_eq!(trace.steps(), 5);
    assert_eq!(trace.expansion(3).map(|entry| entry.point), Some(Point::new(2, 0)));
    Ok(())
}

#[test]
fn first_difference() -> Result<(), vereda::Error> {
    use vereda::trace::Trace;
    use vereda::{Algorithm, Grid, Options, Searcher};

    let (grid, mut searcher) = (Grid::new(5, 1)?, Searcher::new());
    let mut traces = [Trace::new(), Trace::new()];
    for (trace, algorithm) in traces.iter_mut().zip([Algorithm::AStar, Algorithm::Dijkstra]) {
        searcher.start(&grid, (1, 0), (4, 0), &Options::new(algorithm))?;
        searcher.record(&grid, u64::MAX, trace)?;
    }
    assert_eq!(traces[0].first_difference(&traces[1]), Some(2));
    Ok(())
}
