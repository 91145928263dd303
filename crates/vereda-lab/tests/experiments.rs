//! The three experiments, their reports and their links.

use vereda::{Algorithm, Choice, Generator, Grid, Point, Recipe};
use vereda_formats::{Floor, MeshScene, Scene};
use vereda_games::board::Role;
use vereda_games::dungeon::{Bout, Mind, Settings, level_settings};
use vereda_lab::*;
use vereda_picture::Palette;

fn conduct(experiment: Experiment) -> Study {
    experiment.check().unwrap();
    let mut bench = Bench::new(Clock { batch: 0.001, ..Clock::system() });
    Study {
        samples: (0..experiment.trials())
            .map(|trial| experiment.run(trial, &mut bench).unwrap())
            .collect(),
        experiment,
    }
}

fn column(study: &Study, name: &str) -> Vec<Value> {
    let data = study.experiment.data(&study.samples);
    let index = data.columns.iter().position(|column| column == name).unwrap();
    data.rows.iter().map(|row| row[index].clone()).collect()
}

fn small_studies() -> [Study; 3] {
    let grid = Recipe::new(Generator::Caves, 40, 30, 2).generate().unwrap();
    [
        Experiment::Searches(Searches { queries: 12, ..Searches::on(grid) }),
        Experiment::Tournament(Tournament {
            rooms: vec![2],
            enemies: vec![3, 5],
            levels: 2,
            ..Tournament::default()
        }),
        Experiment::Roles(Roles { sizes: vec![120], games: 4, ..Roles::default() }),
    ]
    .map(conduct)
}

#[test]
fn a_scenario_s_queries_are_measured_against_the_shortest_path() {
    let grid = Grid::from_rows(&[".9.#.", "...#."]).unwrap();
    let scenario =
        [(2, 0), (4, 0)].map(|goal| [Point::new(0, 0), goal.into()].map(Into::into)).into();
    let study = conduct(Experiment::Searches(Searches {
        scenario,
        algorithms: vec![Algorithm::AStar, Algorithm::Greedy],
        ..Searches::on(grid)
    }));
    let Value::Number(excess) = column(&study, "excess_percent")[1] else { panic!() };
    assert!((excess - (10.0 / 8.0_f64.sqrt() - 1.0) * 100.0).abs() < 1e-3);
    assert_eq!(column(&study, "excess_percent")[0], Value::Number(0.0));
    assert!(study.report().findings.last().unwrap().sentence.ends_with("were left out."));
}

#[test]
fn drawn_queries_span_every_scale_for_every_algorithm() {
    let grid = Recipe::new(Generator::Objects, 150, 150, 1).generate().unwrap();
    let never_gives_up =
        |&algorithm: &_| vereda::Options::new(algorithm).budget_in_force().is_none();
    let algorithms = Algorithm::all().filter(never_gives_up).collect();
    let report =
        conduct(Experiment::Searches(Searches { algorithms, queries: 40, ..Searches::on(grid) }))
            .report();
    let memory = &report.charts[1].series;
    assert!(memory.iter().all(|series| series.marks.len() >= 5
        && series.marks[0].y > 0.0
        && series.marks[4].y > series.marks[0].y));
    let lonely = Experiment::Searches(Searches::on(Grid::from_rows(&[".#."]).unwrap()));
    assert_eq!(lonely.check(), Err(Error::NoQuery));
}

#[test]
fn the_tournament_plays_the_game_s_own_levels() {
    let study = conduct(Experiment::Tournament(Tournament {
        minds: vec![Mind::Greedy],
        rooms: vec![3],
        enemies: vec![6],
        levels: 2,
        seed: 9,
    }));
    let mut bout =
        Bout::new(level_settings(Settings { rooms: 3, enemies: 6, seed: 9 }, 1), Mind::Greedy)
            .unwrap();
    while bout.advance().unwrap() {}
    assert_eq!(column(&study, "damage")[1], bout.tally().damage.into());
}

#[test]
fn a_role_against_itself_is_an_even_match() {
    let study = conduct(Experiment::Roles(Roles {
        roles: vec![Role::Medium],
        sizes: vec![120],
        games: 60,
        seed: 1,
    }));
    assert!(study.report().findings[0].sentence.contains("could be an even match"));
}

#[test]
fn any_first_part_makes_a_report_and_a_link() {
    for mut study in small_studies() {
        while study.samples.pop().is_some() {
            let report = study.report();
            let charts: String = report
                .charts
                .iter()
                .map(|chart| chart.svg(&Palette::DARK) + &chart.table().csv())
                .collect();
            let text = format!("{charts}{report:?}");
            assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
            assert_eq!(Study::from_link(&study.to_link()).as_ref(), Ok(&study));
        }
    }
}

#[test]
fn the_first_release_s_links_open_with_their_results() {
    let studies: Vec<_> = include_str!("sample-links.txt")
        .lines()
        .map(|link| Study::from_link(link).unwrap())
        .collect();
    assert_eq!(studies.iter().map(|study| study.samples.len()).collect::<Vec<_>>(), [13, 4, 12]);
    assert_eq!(
        (&column(&studies[0], "algorithm")[1], &column(&studies[1], "enemies")[5]),
        (&"hpa".into(), &5.into())
    );
}

#[test]
fn a_link_of_version_2_says_which_algorithm_ran() {
    let study = Study::from_link(include_str!("sample-link-2.txt")).unwrap();
    assert_eq!(column(&study, "algorithm")[..3], ["astar", "astar", "hpa"].map(Into::into));
    assert_eq!(column(&study, "asked")[..3], ["astar", "jps", "hpa"].map(Into::into));
    let on_mesh = Study::from_link(include_str!("sample-link-mesh.txt")).unwrap();
    assert_eq!(column(&on_mesh, "asked")[3..], ["waypoints", "funnel", "polyanya"].map(Into::into));
}

#[test]
fn settings_past_a_limit_are_refused() {
    let refusal = |experiment: Experiment| experiment.check().unwrap_err().to_string();
    assert_eq!(
        refusal(Experiment::Roles(Roles { games: 0, ..Roles::default() })),
        "games must be from 1 to 10000, not 0"
    );
    assert!(
        refusal(Experiment::Roles(Roles { sizes: vec![121], ..Roles::default() })).contains("121")
    );
    assert!(
        refusal(Experiment::Tournament(Tournament { enemies: vec![900], ..Tournament::default() }))
            .contains("do not fit")
    );
}

#[test]
fn a_scenario_s_rows_each_come_once_and_long_ones_come_early() {
    for count in [1, 2, 3, 10, 30, 49] {
        let scenario =
            (1..=count).map(|x| [Point::new(0, 0), Point::new(x, 0)].map(Into::into)).collect();
        let study = conduct(Experiment::Searches(Searches {
            scenario,
            algorithms: vec![Algorithm::AStar],
            ..Searches::on(Grid::new(50, 1).unwrap())
        }));
        let mut goals: Vec<_> = study
            .samples
            .iter()
            .filter_map(|sample| {
                if let Sample::Query(query) = sample {
                    Some(query.ends()[1].x as i32)
                } else {
                    None
                }
            })
            .collect();
        assert!(goals.iter().take(3).any(|&x| x * 2 > count));
        goals.sort_unstable();
        assert_eq!(goals, (1..=count).collect::<Vec<_>>());
    }
}

#[test]
fn a_run_that_gave_up_is_told_and_left_out() {
    let grid = Recipe::new(Generator::Maze, 201, 201, 1).generate().unwrap();
    let report = conduct(Experiment::Searches(Searches {
        algorithms: vec![Algorithm::AStar, Algorithm::Rectangles],
        queries: 40,
        ..Searches::on(grid)
    }))
    .report();
    let solved = report.charts[0].series[1].dots.len();
    assert!(
        report
            .findings
            .last()
            .unwrap()
            .sentence
            .starts_with(&format!("Rectangles gave up on {} of 40", 40 - solved))
    );
    assert_eq!(
        report.findings.iter().find_map(|finding| finding.tests.as_ref()).unwrap().count,
        [solved; 2]
    );
}

#[test]
fn every_table_chart_sentence_and_row_names_what_ran() {
    let grid = Recipe::new(Generator::Terrain, 60, 45, 3).generate().unwrap();
    let algorithms = vec![Algorithm::AStar, Algorithm::Jps, Algorithm::Auto];
    let study =
        conduct(Experiment::Searches(Searches { algorithms, queries: 30, ..Searches::on(grid) }));
    let report = Study::from_link(&study.to_link()).unwrap().report();
    let text = format!("{report:?}");
    assert_eq!(text.matches("JPS").count(), text.matches("A* (for JPS)").count());
    assert_eq!(report.charts[0].series[2].name, "A* or HPA* (for Automatic)");
    let about_jps: Vec<_> =
        report.findings.iter().filter(|finding| finding.sentence.contains("JPS")).collect();
    assert!(matches!(about_jps[..], [finding] if finding.sentence.contains("the same search")));
    assert!(!column(&study, "algorithm").contains(&"jps".into()));
    assert_eq!(column(&study, "asked")[1], "jps".into());
}

#[test]
fn the_tournament_says_which_mind_hurts_most() {
    let minds = vec![Mind::Greedy, Mind::AlphaBeta, Mind::GreedyAStar];
    let tournament = Tournament { minds, rooms: vec![4], enemies: vec![15], levels: 12, seed: 3 };
    let study = conduct(Experiment::Tournament(tournament));
    let damage =
        |value: &Value| if let Value::Count(count) = *value { count as f64 } else { panic!() };
    let mean = column(&study, "damage").iter().skip(1).step_by(3).map(damage).sum::<f64>() / 12.0;
    let expected = format!("Alpha-beta hurts the hero most: {} points a level", figure(mean));
    assert!(study.report().findings[0].sentence.starts_with(&expected));
}

#[test]
fn each_algorithm_has_its_own_colour_and_its_dots_open_it() {
    let searches = Searches {
        algorithms: Algorithm::all().collect(),
        queries: 1,
        ..Searches::on(Grid::new(9, 9).unwrap())
    };
    let study = conduct(Experiment::Searches(searches.clone()));
    for palette in [&Palette::LIGHT, &Palette::DARK] {
        let svg = study.report().charts[0].svg(palette);
        let colours: std::collections::BTreeSet<_> =
            svg.split("<g fill=\"").skip(1).map(|group| &group[..7]).collect();
        assert_eq!(colours.len(), searches.algorithms.len());
    }
    let Sample::Query(query) = &study.samples[1] else { panic!() };
    for (index, &algorithm) in searches.algorithms.iter().enumerate() {
        let scene = Scene::from_link(&searches.link_to(query, index).unwrap()).unwrap();
        assert!(scene.panes.iter().any(|pane| pane.algorithm == algorithm));
    }
}

#[test]
fn a_map_that_its_link_could_not_hold_is_refused() {
    let mut grid = Grid::new(9, 9).unwrap();
    grid.set_cost(1, 0.5).unwrap();
    grid.add_portal((0, 0), (8, 8), 1.0).unwrap();
    let refusal = Experiment::Searches(Searches::on(grid)).check().unwrap_err().to_string();
    assert!(refusal.contains("terrain costs") && refusal.contains("portals"), "{refusal}");
}

#[test]
fn a_mesh_is_searched_at_every_scale_and_its_queries_open_in_explore() {
    let square = |x: f64, y: f64, side: f64| {
        [(x, y), (x + side, y), (x + side, y + side), (x, y + side)].map(Into::into).to_vec()
    };
    let obstacles =
        (0..25).map(|at| square(f64::from(at % 5 * 19 + at), f64::from(at / 5 * 23), 9.0));
    let floor =
        Floor::Outlines { boundary: square(-5.0, -5.0, 130.0), obstacles: obstacles.collect() };
    let searches =
        Searches { queries: 30, ..Searches::on_mesh(&MeshScene::new(floor).unwrap().to_link()) };
    let study = conduct(Experiment::Searches(searches.clone()));
    assert_eq!(Study::from_link(&study.to_link()).unwrap(), study);
    let mut lengths = Vec::new();
    for sample in &study.samples[1..] {
        let Sample::Query(query) = sample else { panic!("{sample:?}") };
        let scene = MeshScene::from_link(&searches.link_to(query, 0).unwrap()).unwrap();
        let mut searcher = vereda::Searcher::new();
        let found =
            searcher.find_on(scene.mesh(), scene.start, scene.goal, &scene.panes[0]).unwrap();
        assert!((found.cost.unwrap() - query.distance()).abs() < 1e-4);
        lengths.push(query.distance());
    }
    assert!(
        lengths.iter().any(|&length| length < 3.0) && lengths.iter().any(|&length| length > 50.0)
    );
    assert!(study.report().findings.iter().all(|finding| !finding.sentence.contains("cells")));
    let unfit = Experiment::Searches(Searches { algorithms: vec![Algorithm::Jps], ..searches });
    assert!(unfit.check().unwrap_err().to_string().contains("does not work on a mesh"));
}
