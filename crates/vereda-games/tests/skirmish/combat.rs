use State::*;

use super::*;

#[test]
fn an_idle_unit_pursues_what_it_sees_strikes_and_goes_back() {
    let mut game = open_game(vec![own(CAPTAIN, (5, 5)), holding_enemy(HEALER, (12, 5))]);
    assert_eq!(states_of(&mut game, 0, 400), [Idle, Pursuing, Attacking, Moving, Idle]);
    assert_eq!((game.units()[0].at, game.units()[1].state), (centre((5, 5).into()), Dead));
    assert_eq!(game.winner(), Some(Side::Player));
}

#[test]
fn a_move_ignores_enemies_and_an_assault_fights_and_then_resumes() {
    let units = || vec![own(CAPTAIN, (5, 5)), holding_enemy(HEALER, (13, 8))];
    let mut game = open_game(units());
    order(&mut game, [0], Order::Move((20, 5).into()));
    assert_eq!(states_of(&mut game, 0, 120), [Moving]);
    let mut game = open_game(units());
    order(&mut game, [0], Order::Assault((40, 5).into()));
    assert_eq!(states_of(&mut game, 0, 700), [Moving, Pursuing, Attacking, Moving, Idle]);
    assert_eq!(game.units()[0].place(), (40, 5).into());
}

#[test]
fn an_attack_passes_a_nearer_enemy_for_its_own() {
    let mut game = open_game(vec![
        own(CAPTAIN, (5, 5)),
        holding_enemy(HEALER, (7, 7)),
        holding_enemy(HEALER, (13, 5)),
    ]);
    order(&mut game, [0], Order::Attack(2));
    play_until(&mut game, 300, |game| !game.units()[2].is_alive());
    assert_eq!(game.units()[1].health, 60);
    game.advance();
    assert_eq!(game.units()[0].order, Order::Stop);
}

#[test]
fn a_holding_unit_strikes_only_in_range_and_never_leaves() {
    let mut game = open_game(vec![own(ARCHER, (5, 5)), holding_enemy(SOLDIER, (13, 5))]);
    order(&mut game, [0], Order::Hold);
    assert_eq!(states_of(&mut game, 0, 9), [Holding]);
    let mut game = open_game(vec![own(ARCHER, (5, 5)), holding_enemy(SOLDIER, (10, 5))]);
    order(&mut game, [0], Order::Hold);
    assert_eq!(states_of(&mut game, 0, 60), [Holding, Attacking]);
    assert_eq!(game.units()[0].at, centre((5, 5).into()));
}

#[test]
fn an_archer_backs_off_and_cannot_shoot_inside_its_minimum_range() {
    let units = || vec![own(ARCHER, (20, 5)), holding_enemy(SOLDIER, (21, 6))];
    let mut game = open_game(units());
    assert_eq!(states_of(&mut game, 0, 60), [Idle, BackingOff, Attacking]);
    assert!(game.units()[0].at.distance(game.units()[1].at) > 2.0);
    let mut game = open_game(units());
    order(&mut game, [0], Order::Hold);
    assert_eq!((states_of(&mut game, 0, 90), game.units()[1].health), (vec![Holding], 100));
}

#[test]
fn a_badly_hurt_unit_flees_once_and_then_fights() {
    let mut game =
        open_game(vec![with_health(own(SOLDIER, (30, 5)), 24), holding_enemy(SOLDIER, (33, 5))]);
    play_until(&mut game, 60, |game| {
        game.units()[0].state == Fleeing && game.units()[0].at.x < 27.0
    });
    play_until(&mut game, 900, |game| game.units()[0].state == Attacking);
}

#[test]
fn sight_ends_at_its_range_and_at_walls() {
    let sees = |rows: &[&str], cell| {
        let mut game = game_on(
            Grid::from_rows(rows).unwrap(),
            vec![own(SOLDIER, (0, 0)), holding_enemy(SOLDIER, cell)],
        );
        states_of(&mut game, 0, 60).contains(&Pursuing)
    };
    assert!(sees(&["................"], (8, 0)));
    assert!(!sees(&["................"], (11, 0)));
    assert!(!sees(&["..#..", "..#..", "....."], (4, 0)));
}

#[test]
fn a_healer_heals_unasked_and_goes_to_a_friend_when_told() {
    let mut game = open_game(vec![
        own(HEALER, (5, 5)),
        with_health(own(SOLDIER, (10, 5)), 80),
        with_health(own(ARCHER, (50, 20)), 30),
    ]);
    assert_eq!(states_of(&mut game, 0, 300), [Idle, Pursuing, Healing, Moving, Idle]);
    assert_eq!((game.units()[1].health, game.units()[2].health), (100, 30));
    order(&mut game, [0, 1], Order::Heal(2));
    play_until(&mut game, 900, Game::is_still);
    assert_eq!((game.units()[2].health, game.units()[1].place()), (55, (10, 5).into()));
}

#[test]
fn a_neutral_is_left_alone_until_recruited_and_then_takes_orders() {
    let mut game = open_game(vec![
        own(SOLDIER, (5, 5)),
        unit(ARCHER, Side::Neutral, (7, 5)),
        unit(ARCHER, Side::Neutral, (40, 20)),
    ]);
    assert_eq!(states_of(&mut game, 0, 30), [Idle]);
    order(&mut game, [0], Order::Recruit(2));
    play_until(&mut game, 600, Game::is_still);
    assert_eq!(
        game.units().iter().map(|unit| unit.side).collect::<Vec<_>>(),
        [Side::Player, Side::Neutral, Side::Player]
    );
    assert!(
        game.events().any(|(_, event)| event == Event::Recruited { unit: 2, side: Side::Player })
    );
    order(&mut game, [2], Order::Hold);
}

#[test]
fn only_a_hero_gains_levels_and_they_raise_its_figures() {
    for (kind, level, health) in [(CAPTAIN, 2, 286), (SOLDIER, 1, 100)] {
        let victim = |cell| with_health(holding_enemy(ARCHER, cell), 1);
        let mut game = open_game(vec![own(kind, (5, 5)), victim((6, 5)), victim((5, 6))]);
        play_until(&mut game, 100, |game| game.winner().is_some());
        let victor = &game.units()[0];
        assert_eq!(
            (victor.level, victor.health, victor.full_health(game.kind_of(victor))),
            (level, health, health)
        );
    }
}

#[test]
fn a_bad_command_names_its_fault_and_changes_nothing() {
    let mut game = open_game(vec![
        own(SOLDIER, (5, 5)),
        holding_enemy(SOLDIER, (50, 5)),
        with_health(own(ARCHER, (6, 6)), 9),
    ]);
    let to = |units: &[Id], order| Command::Order(units.to_vec(), order, Formation::Block);
    let before = format!("{game:?}");
    for (command, cause) in [
        (to(&[], Order::Stop), "no units"),
        (to(&[0, 1], Order::Stop), "unit 1 is not"),
        (to(&[9], Order::Stop), "unit 9 is not"),
        (to(&[0], Order::Move((60, 0).into())), "(60, 0) is outside"),
        (to(&[0], Order::Patrol((0, 0).into(), (0, -1).into())), "(0, -1) is outside"),
        (to(&[0], Order::Attack(2)), "a living enemy"),
        (to(&[0], Order::Recruit(1)), "a neutral"),
        (to(&[0], Order::Heal(0)), "a hurt friend"),
        (to(&[0], Order::Heal(2)), "only a healer"),
        (Command::Build((5, 5).into()), "a unit stands there"),
    ] {
        assert!(game.apply(&command).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn battles_of_any_size_end_with_a_winner() {
    for (units, seed) in [(2, 9001), (7, 9002), (50, 9003), (200, 9004), (200, 9005)] {
        let mut game = Game::new(&Setup::new(Scenario::Battle, units, seed)).unwrap();
        play_until(&mut game, 9000, |game| game.winner().is_some());
        assert!(game.living().all(|(_, unit)| unit.side.enemy() != game.winner()));
    }
}

#[test]
fn entering_a_zone_is_told_once() {
    let field = Field::new(Grid::new(12, 1).unwrap(), b"TTTTBBBTTTTT".to_vec()).unwrap();
    let mut game = game_on(field, vec![own(SOLDIER, (0, 0)), own(SOLDIER, (1, 0))]);
    order(&mut game, [0, 1], Order::Move((11, 0).into()));
    play_until(&mut game, 300, Game::is_still);
    assert_eq!(
        game.events().map(|(_, event)| event).collect::<Vec<_>>(),
        [Event::Entered { side: Side::Player, zone: 'B' }]
    );
}

#[test]
fn an_attack_follows_an_enemy_that_has_gone_out_of_sight() {
    let mut runner = unit(CAPTAIN, Side::Computer, (30, 5));
    runner.order = Order::Move((58, 28).into());
    let mut game = open_game(vec![own(CAPTAIN, (2, 5)), with_health(runner, 70)]);
    order(&mut game, [0], Order::Attack(1));
    play_until(&mut game, 3000, |game| {
        let has_fallen = !game.units()[1].is_alive();
        assert!(has_fallen || game.units()[0].order == Order::Attack(1));
        has_fallen
    });
}

#[test]
fn any_attack_rate_is_kept() {
    for rate in [0.7, 7.0, 16.0, 29.0, 30.0] {
        let kind = |rate, health| {
            Kind::new("Post", Role::Melee, [1.0, 0.0, 2.0, 5.0, rate, health, 1.0, 1.0, 1.0])
        };
        let roster = Roster::new(vec![kind(rate, 1000.0), kind(0.1, 100_000.0)]).unwrap();
        let units = [(0, Side::Player), (1, Side::Computer)].map(|(index, side)| {
            let mut unit =
                Unit::new(index, &roster.kinds()[index], side, centre((index as i32, 0).into()));
            unit.order = Order::Hold;
            unit
        });
        let field = Grid::new(2, 1).unwrap().into();
        let snapshot =
            Snapshot { field, roster, units: units.into(), seed: 1, tick: 0, is_autopilot: false };
        let mut game = Game::resume(snapshot).unwrap();
        (0..30).for_each(|_| game.advance());
        let before = game.units()[1].health;
        (0..300).for_each(|_| game.advance());
        // Every blow takes exactly 1.
        assert!((f64::from(before - game.units()[1].health) - rate * 10.0).abs() <= 1.0, "{rate}");
    }
}

#[test]
fn the_computer_leads_units_that_were_holding() {
    let mut game = open_game(vec![own(CAPTAIN, (5, 5)), holding_enemy(HEALER, (13, 5))]);
    order(&mut game, [0], Order::Hold);
    game.apply(&Command::Autopilot(true)).unwrap();
    play_until(&mut game, 600, |game| game.winner() == Some(Side::Player));
}
