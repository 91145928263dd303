use vereda::{Choice, Generator, Random, Recipe};

use super::*;

/// Everyone arrives, and then stays exactly there, clear of the others.
#[track_caller]
fn comes_to_rest(game: &mut Game, ticks: u32) {
    play_until(game, ticks, Game::is_still);
    let places = |game: &Game| game.living().map(|(_, unit)| unit.at).collect::<Vec<_>>();
    let resting = places(game);
    for (index, one) in resting.iter().enumerate() {
        assert!(resting[..index].iter().all(|other| one.distance(*other) >= 2.0 * RADIUS));
    }
    for _ in 0..20 {
        game.advance();
        assert_eq!(places(game), resting);
    }
}

fn block(count: i32) -> Vec<Unit> {
    (0..count).map(|index| own(SOLDIER, (2 + index % 4, 12 + index / 4))).collect()
}

/// Across and down.
fn spread(game: &Game) -> [f64; 2] {
    let places = || game.living().map(|(_, unit)| unit.at);
    (places().reduce(glam::DVec2::max).unwrap() - places().reduce(glam::DVec2::min).unwrap())
        .to_array()
}

#[test]
fn two_hundred_units_arrive_where_they_were_sent() {
    for (scenario, seed) in [Scenario::March, Scenario::Choke, Scenario::Swap]
        .into_iter()
        .flat_map(|scenario| (7001..7004).map(move |seed| (scenario, seed)))
    {
        let mut game = Game::new(&Setup::new(scenario, 200, seed)).unwrap();
        let orders: Vec<_> = game.units().iter().map(|unit| unit.order).collect();
        comes_to_rest(&mut game, 9000);
        for (unit, order) in game.units().iter().zip(orders) {
            assert!(matches!(order, Order::Move(goal) if goal.distance(cell_at(unit.at)) < 12.0));
        }
    }
}

#[test]
fn a_crowd_follows_a_flow_field_and_a_smaller_group_one_route() {
    for (units, has_flow) in [(256, false), (400, true)] {
        let mut game = Game::new(&Setup::new(Scenario::March, units, 7004)).unwrap();
        (0..5).for_each(|_| game.advance());
        let guides: Vec<_> = game
            .battalions()
            .map(|battalion| (battalion.flow().is_some(), battalion.route().is_empty()))
            .collect();
        assert_eq!(guides, [(has_flow, has_flow)]);
        comes_to_rest(&mut game, 9000);
    }
}

#[test]
fn a_formation_narrows_through_a_gap_and_forms_again() {
    let mut grid = Grid::new(70, 30).unwrap();
    (0..30).filter(|&y| y != 14).for_each(|y| grid.set((20, y), WALL).unwrap());
    let mut game = game_on(grid, block(16));
    order(&mut game, 0..16, Order::Move((66, 14).into()));
    play_until(&mut game, 2000, |game| game.living().all(|(_, unit)| unit.at.x > 52.0));
    assert!(spread(&game).iter().all(|side| (2.5..4.0).contains(side)), "{:?}", spread(&game));
}

#[test]
fn a_file_is_one_unit_wide() {
    let mut game = open_game(block(16));
    game.apply(&Command::Order((0..16).collect(), Order::Move((56, 13).into()), Formation::File))
        .unwrap();
    play_until(&mut game, 900, |game| game.living().all(|(_, unit)| unit.at.x > 25.0));
    assert!(spread(&game)[0] > 14.0 && spread(&game)[1] < 0.5, "{:?}", spread(&game));
    comes_to_rest(&mut game, 900);
}

#[test]
fn units_far_apart_make_two_battalions() {
    let mut game =
        open_game(vec![own(SOLDIER, (2, 2)), own(ARCHER, (3, 3)), own(SOLDIER, (50, 25))]);
    order(&mut game, 0..3, Order::Move((30, 15).into()));
    assert_eq!(
        game.battalions().map(|battalion| battalion.members.clone()).collect::<Vec<_>>(),
        [vec![0, 1], vec![2]]
    );
    comes_to_rest(&mut game, 600);
}

#[test]
fn a_patrol_goes_to_and_fro_until_stopped() {
    let mut game = open_game(block(4));
    order(&mut game, 0..4, Order::Patrol((20, 12).into(), (4, 12).into()));
    for _ in 0..2 {
        play_until(&mut game, 400, |game| game.units()[0].at.x > 18.0);
        play_until(&mut game, 400, |game| game.units()[0].at.x < 6.0);
    }
    play_until(&mut game, 400, |game| game.units()[0].at.x > 12.0);
    order(&mut game, 0..4, Order::Stop);
    comes_to_rest(&mut game, 60);
    assert!((11.0..14.0).contains(&game.units()[0].at.x));
}

#[test]
fn an_order_out_of_reach_leads_to_the_nearest_cell_and_says_so() {
    for asked in [(5, 0), (7, 0)].map(Point::from) {
        let mut game = game_on(Grid::from_rows(&[".....#.."]).unwrap(), vec![own(SOLDIER, (0, 0))]);
        order(&mut game, [0], Order::Move(asked));
        comes_to_rest(&mut game, 200);
        let goal = game.units()[0].place();
        assert_eq!(
            (goal, game.events().next().unwrap().1),
            ((4, 0).into(), Event::Redirected { asked, goal })
        );
    }
}

#[test]
fn a_new_wall_reroutes_only_those_whom_it_blocks() {
    let mut game = open_game([block(8), vec![own(SOLDIER, (2, 28))]].concat());
    order(&mut game, 0..8, Order::Move((50, 12).into()));
    order(&mut game, [8], Order::Move((50, 28).into()));
    (0..60).for_each(|_| game.advance());
    let routes = |game: &Game| {
        game.battalions()
            .map(|battalion| (battalion.members.len(), battalion.route().to_vec()))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    let before = routes(&game);
    (0..22).for_each(|y| game.apply(&Command::Build((30, y).into())).unwrap());
    let after = routes(&game);
    assert!(after[&8].iter().any(|corner| corner.y > 21) && after[&1] == before[&1]);
    assert_eq!(game.events().next().unwrap().1, Event::Rerouted(1));
    (0..22).for_each(|y| game.apply(&Command::Raze((30, y).into())).unwrap());
    assert_eq!(routes(&game)[&8].len(), 2);
    comes_to_rest(&mut game, 900);
}

#[test]
fn two_groups_pass_in_a_corridor_one_cell_wide() {
    let rows = ["....############....", "....................", "....############...."];
    let ends = [0, 1, 18, 19].into_iter().flat_map(|x| (0..3).map(move |y| own(SOLDIER, (x, y))));
    let mut game = game_on(Grid::from_rows(&rows).unwrap(), ends.collect());
    order(&mut game, 0..6, Order::Move((18, 1).into()));
    order(&mut game, 6..12, Order::Move((1, 1).into()));
    comes_to_rest(&mut game, 1500);
    assert!(game.living().all(|(id, unit)| (unit.at.x > 10.0) == (id < 6)));
}

/// Random orders and walls on every kind of map. A copy taken half-way must go on the same.
#[test]
fn any_commands_end_at_rest_and_replay_exactly() {
    for (generator, seed) in
        Generator::all().flat_map(|generator| [0, 1, 2, 14].map(move |seed| (generator, seed)))
    {
        let grid = Recipe::new(generator, 37, 27, seed).generate().unwrap();
        let ends = grid.suggest_ends().unwrap().into();
        let mut games = vec![
            Game::new(&Setup {
                map: Some((grid.into(), ends)),
                ..Setup::new(Scenario::Swap, 24, seed)
            })
            .unwrap(),
        ];
        let mut random = Random::new(seed);
        for round in 0..60 {
            let cell = Point::new(random.between(0, 36), random.between(0, 26));
            let units = (0..24).filter(|_| random.chance(50)).collect();
            let command = match random.below(8) {
                0 => Command::Order(units, Order::Move(cell), Formation::Block),
                1 => Command::Order(units, Order::Assault(cell), Formation::File),
                2 => Command::Order(units, Order::Stop, Formation::Block),
                3 => Command::Raze(cell),
                _ => Command::Build(cell),
            };
            let ticks = random.below(12);
            for game in &mut games {
                game.apply(&command).ok();
                (0..ticks).for_each(|_| game.advance());
            }
            if round == 30 {
                games.push(games[0].clone());
            }
        }
        assert_eq!(games[0].hash(), games[1].hash());
        comes_to_rest(&mut games[0], 9000);
    }
}

#[test]
fn a_march_that_was_walled_off_goes_on_when_the_wall_is_razed() {
    let mut game = Game::new(&Setup::new(Scenario::Choke, 200, 11)).unwrap();
    let gap = [29, 30, 31].map(|y| Point::new(39, y));
    for cell in gap {
        game.apply(&Command::Build(cell)).unwrap();
    }
    play_until(&mut game, 3000, Game::is_still);
    let is_redirection = |(_, event)| matches!(event, Event::Redirected { .. });
    assert!(game.living().all(|(_, unit)| unit.at.x < 39.0) && game.events().any(is_redirection));
    for cell in gap {
        game.apply(&Command::Raze(cell)).unwrap();
    }
    assert!(!game.events().any(is_redirection));
    play_until(&mut game, 3000, Game::is_still);
    assert!(game.living().all(|(_, unit)| unit.at.x > 55.0 && unit.order == Order::Stop));
}
