//! A mesh from a grid, triangles or outlines covers just the free space, or is refused.

use vereda::{Algorithm, Error, Grid, Mesh, Options, Point, Random, Rect, Searcher, Vec2, WALL};

use super::{assert_cost, cell, check_against_grid, on_mesh, random_grid};

#[test]
fn a_grid_s_mesh_gives_the_shortest_path_through_edits() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let mut grid = random_grid(&mut random, 9);
        for _ in 0..2 {
            check_against_grid(
                &mut random,
                &grid,
                &grid.mesh(0.0).unwrap(),
                1.0,
                [&|place| place; 2].map(|same| same as _),
            );
            grid.set(cell(&mut random, &grid), random.below(2) as u8).unwrap();
        }
    }
}

#[test]
fn tiles_join_up_and_are_repaired_to_what_a_fresh_grid_has() {
    for seed in 0..300 {
        // The small map lies where four tiles meet.
        let mut random = Random::new(seed);
        let mut small = random_grid(&mut random, 9);
        let corner = Point::new(128 - random.below(6) as i32, 128 - random.below(6) as i32);
        let moved = |cell: Point| Point::new(cell.x + corner.x, cell.y + corner.y);
        let mut large = Grid::from_cells(140, 140, vec![WALL; 140 * 140]).unwrap();
        small
            .bounds()
            .points()
            .for_each(|cell| large.set(moved(cell), small.get(cell).unwrap()).unwrap());
        for _ in 0..3 {
            let (mesh, fresh) = (
                large.mesh(0.0).unwrap(),
                Grid::from_cells(140, 140, large.cells().to_vec()).unwrap().mesh(0.0).unwrap(),
            );
            assert!(
                (0..=mesh.polygon_count())
                    .all(|polygon| mesh.edges(polygon).eq(fresh.edges(polygon)))
            );
            check_against_grid(
                &mut random,
                &small,
                &mesh,
                1.0,
                [&|place| place + corner.into(), &|place| place - corner.into()],
            );
            let (edited, kind) = (cell(&mut random, &small), random.below(2) as u8);
            small.set(edited, kind).unwrap();
            large.set(moved(edited), kind).unwrap();
        }
    }
}

fn turned([cosine, sine]: [f64; 2]) -> impl Fn(Vec2) -> Vec2 {
    move |Vec2 { x, y }| Vec2::new(cosine * x - sine * y, sine * x + cosine * y)
}

fn corners(block: Rect) -> [Vec2; 4] {
    let Rect { left, top, right, bottom } = block;
    [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|corner| Vec2::from(Point::from(corner)) - Vec2::new(0.5, 0.5))
}

/// Runs of cells along the rows that are all walls, or all free.
fn runs(random: &mut Random, grid: &Grid, are_walls: bool) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for cell in grid.bounds().points().filter(|&cell| (grid.get(cell) == Some(WALL)) == are_walls) {
        match runs
            .last_mut()
            .filter(|run| (run.right, run.top) == (cell.x, cell.y) && random.chance(60))
        {
            Some(run) => run.right += 1,
            None => runs.push(Rect::cell(cell)),
        }
    }
    runs
}

/// The turn leaves no coordinate exact, so corners are only nearly in line, and meet edges only nearly.
#[test]
fn loose_triangles_are_welded_at_their_vertices_and_junctions() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let (grid, onto) = (random_grid(&mut random, 7), turned([0.06, 0.08]));
        let mut vertices = Vec::new();
        for run in runs(&mut random, &grid, false) {
            let mut quad = corners(run).map(&onto);
            quad.rotate_left(random.below(4) as usize);
            vertices.extend([0, 1, 2, 0, 3, 2].map(|corner| quad[corner]));
        }
        match Mesh::from_triangles(&vertices, &(0..vertices.len() as u32).collect::<Vec<_>>()) {
            Ok(mesh) => {
                check_against_grid(&mut random, &grid, &mesh, 0.1, [&onto, &turned([6.0, -8.0])]);
            }
            Err(error) => assert_eq!((error, vertices.len()), (Error::EmptyMesh, 0), "{grid:?}"),
        }
    }
}

#[test]
fn obstacles_may_touch_repeat_and_cover_the_boundary() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let (grid, onto) = (random_grid(&mut random, 7), turned([3.0, 4.0]));
        let mut obstacles = Vec::new();
        for mut run in runs(&mut random, &grid, true) {
            obstacles.push(corners(run).map(&onto));
            run.left -= if run.left == 0 { 2 } else { 0 };
            obstacles.push(corners(run).map(&onto));
            obstacles.last_mut().unwrap().reverse();
        }
        match Mesh::from_polygons(&corners(grid.bounds()).map(&onto), &obstacles) {
            Ok(mesh) => {
                check_against_grid(&mut random, &grid, &mesh, 5.0, [&onto, &turned([0.12, -0.16])]);
            }
            Err(error) => assert_eq!((error, grid.kinds().count()), (Error::EmptyMesh, 0)),
        }
    }
}

#[test]
fn a_broken_mesh_is_repaired_or_refused_with_its_polygon() {
    let vertices = [[0, 0], [4, 0], [4, 4], [2, 1], [0, 4], [2, 0], [8, 0], [8, 4], [1, 1], [1, 2]]
        .map(|[x, y]| [x.into(), y.into(), 0.0]);
    let mesh = |faces: &[&[u32]]| Mesh::from_faces(&vertices, faces, &[]);
    let cost = |mesh: Mesh| {
        Searcher::new()
            .find_on(&mesh, (0.0, 4.0), (8.0, 4.0), &Options::new(Algorithm::Polyanya))
            .unwrap()
            .cost
    };
    let (notched, beside): (&[u32], &[u32]) = (&[4, 3, 2, 1, 0, 0], &[1, 6, 7, 2]);
    assert_eq!(
        cost(mesh(&[notched, &[0, 5, 1], beside]).unwrap()),
        Some(13_f64.sqrt() + 45_f64.sqrt())
    );
    assert_eq!(cost(Mesh::from_faces(&vertices, &[notched, beside], &[[1, 2]]).unwrap()), None);
    assert_eq!(mesh(&[beside, notched, &[0, 1, 2]]).unwrap_err(), Error::Overlap([1, 2]));
    assert_eq!(mesh(&[notched, &[8, 3, 9]]).unwrap_err(), Error::Overlap([0, 1]));
    assert_eq!(mesh(&[beside, beside]).unwrap_err(), Error::Overlap([0, 1]));
    assert_eq!(mesh(&[beside, &[0, 1, 4, 2]]).unwrap_err(), Error::CrossesItself(1));
    assert_eq!(
        mesh(&[&[0, 1, 10]]).unwrap_err(),
        Error::NoSuchVertex { polygon: 0, vertex: 10, count: 10 }
    );
    assert_eq!(mesh(&[&[0, 5, 1], &[]]).unwrap_err(), Error::EmptyMesh);
    assert!(matches!(Mesh::from_triangles(&[[f64::NAN, 0.0]], &[]), Err(Error::BadPlace(_))));
    // The edge of a cliff is no way across.
    let cliff = [
        [0.0, 0.0, 0.0],
        [4.0, 0.0, 0.0],
        [4.0, 4.0, 0.0],
        [0.0, 4.0, 0.0],
        [4.0, 0.0, 2.0],
        [8.0, 4.0, 2.0],
        [4.0, 4.0, 2.0],
    ];
    assert_eq!(
        cost(Mesh::from_faces(&cliff, &[&[0, 1, 2, 3][..], &[4, 5, 6]], &[]).unwrap()),
        None
    );
}

#[test]
fn any_polygons_are_refused_or_searched_to_an_end() {
    let mut built = 0;
    for seed in 0..6000 {
        let mut random = Random::new(seed);
        let scale = [1.0, 0.1, 1e-9, 1e9][seed as usize % 4];
        let mut any = || {
            Vec2::new(
                f64::from(random.below(5)) + f64::from(random.below(2)) * 1e-13,
                f64::from(random.below(5)),
            ) * scale
        };
        let outlines: Vec<Vec<Vec2>> = (0..=seed % 3)
            .map(|index| (0..3 + (seed / 7 + index) % 3).map(|_| any()).collect())
            .collect();
        let (vertices, start, goal) = (outlines.concat(), any(), any());
        let triangles: Vec<u32> = (0..vertices.len() as u32 / 3 * 3).collect();
        for mesh in [
            Mesh::from_polygons(&outlines[0], &outlines[1..]),
            Mesh::from_triangles(&vertices, &triangles),
        ]
        .into_iter()
        .flatten()
        {
            built += 1;
            let costs = on_mesh().map(|algorithm| {
                let options =
                    Options { nearest: true, budget: Some(1000), ..Options::new(algorithm) };
                (
                    algorithm,
                    Searcher::new()
                        .find_on(&mesh, start, goal, &options)
                        .unwrap()
                        .cost
                        .map(|cost| cost / scale),
                )
            });
            let costs: Vec<_> = costs.collect();
            assert!(costs[0].1.is_some(), "{seed}");
            for &(algorithm, cost) in &costs {
                assert_cost(algorithm, cost, costs[0].1, &seed);
            }
            mesh.shrunk(0.3 * scale).unwrap();
        }
    }
    assert!(built > 6000);
}
