use vereda::{Choice, Moves, Point, Random, Rules};
use vereda_games::dungeon::{
    Action, Bout, Command, Direction, Edit, Error, Game, Kind, Mind, Pilot, Settings, Thinker,
    level_settings,
};

use crate::{act, game};

#[test]
fn a_hit_takes_attack_less_defence_and_needs_range_and_sight() {
    let mut game = game(&["A...HB", "####.#", "####A#", "###A##"], Mind::Greedy);
    let report = act(&mut game, Action::Attack(Point::new(6, 1)));
    let hits: Vec<_> = report.hits.iter().map(|hit| (hit.by.id, hit.damage)).collect();
    assert_eq!(hits, [(0, 8), (1, 4), (2, 7), (3, 4)]);
    assert_eq!((game.hero().health, game.entity(2).unwrap().health), (105, 28));
    let far = Point::new(1, 1);
    assert_eq!(
        game.apply(Command::Act(Action::Attack(far)), &mut Thinker::default()).unwrap_err(),
        Error::OutOfReach(far)
    );
}

#[test]
fn the_hero_dashes_after_every_third_action() {
    let mut game = game(&["H#B"], Mind::Greedy);
    let turns = [(); 8].map(|()| (act(&mut game, Action::Wait), game.tally().turns).1);
    assert_eq!(turns, [1, 2, 2, 3, 4, 5, 5, 6]);
}

#[test]
fn each_enemy_sees_the_moves_before_it() {
    for (row, columns) in [("H..FB", [3, 4]), ("BF..H", [1, 3])] {
        let mut game = game(&[row], Mind::Greedy);
        act(&mut game, Action::Wait);
        assert!(game.enemies().iter().map(|enemy| enemy.at.x).eq(columns));
    }
}

#[test]
fn a_cleared_floor_offers_the_next_and_death_ends_the_game() {
    let thinker = &mut Thinker::default();
    let mut won = game(&["HA"], Mind::Greedy);
    (0..27).for_each(|_| _ = act(&mut won, Action::Wait));
    assert_eq!(won.apply(Command::Descend, thinker).unwrap_err(), Error::NotCleared);
    let mut lost = won.clone();
    act(&mut won, Action::Attack(Point::new(2, 1)));
    won.apply(Command::Descend, thinker).unwrap();
    assert_eq!(
        (won.tally().floor, won.tally().score, won.enemies().len(), won.hero().health),
        (2, 1, 3, 40 + 60)
    );
    let refusal = std::iter::repeat_with(|| lost.apply(Command::Act(Action::Wait), thinker))
        .find_map(Result::err);
    assert_eq!((refusal, lost.hero().health), (Some(Error::Dead), 0));
}

#[test]
fn every_dungeon_is_connected_and_sight_is_symmetric() {
    for (rooms, seed) in Settings::ROOMS.flat_map(|rooms| (0..6).map(move |seed| (rooms, seed))) {
        let game = Game::new(Settings { rooms, enemies: 50, seed }, Mind::Greedy).unwrap();
        let (level, rules) = (game.level(), Rules { moves: Moves::Four, ..Rules::default() });
        assert!(level.floor().all(|cell| level.grid().connects(cell, game.hero().at, rules)));
        assert_eq!(level.zones().iter().max().map(|&zone| u32::from(zone) - 1), Some(rooms));
        for pair in game.entities().windows(2) {
            assert_eq!(level.sees(pair[0].at, pair[1].at), level.sees(pair[1].at, pair[0].at));
        }
    }
}

#[test]
fn impossible_settings_and_edits_are_refused() {
    let new =
        |rooms, enemies| Game::new(Settings { rooms, enemies, seed: 1 }, Mind::Greedy).unwrap_err();
    assert_eq!(
        [new(1, 5), new(65, 5), new(5, 0)],
        [Error::BadRooms(1), Error::BadRooms(65), Error::BadEnemies(0)]
    );
    assert!(matches!(new(2, 500), Error::NoRoom { enemies: 500, .. }));
    let [hero, wall, brute, edge] = [1, 2, 3, 0].map(|x| Point::new(x, 1));
    for (edit, error) in [
        (Edit::Add(Kind::Archer, wall), Error::NotFloor(wall)),
        (Edit::Carry(brute, hero), Error::Taken(hero)),
        (Edit::Remove(hero), Error::OneHero),
        (Edit::Wall(brute), Error::Taken(brute)),
        (Edit::Floor(edge), Error::Outside(edge)),
    ] {
        let mut game = game(&["H#B"], Mind::Greedy);
        let before = (game.entities().to_vec(), game.level().clone());
        assert_eq!(game.apply(Command::Edit(edit), &mut Thinker::default()).unwrap_err(), error);
        assert_eq!((game.entities().to_vec(), game.level().clone()), before);
    }
}

#[test]
fn every_mind_plays_legally_through_random_edits_whoever_is_watched() {
    for (mind, seed) in Mind::all().flat_map(|mind| (0..4).map(move |seed| (mind, seed))) {
        let mut game = Game::new(Settings { rooms: 2, enemies: 6, seed }, mind).unwrap();
        let (mut random, mut pilot, mut thinker) =
            (Random::new(seed), Pilot::default(), Thinker::default());
        while game.hero().health > 0 && game.tally().turns < 80 {
            for _ in 0..12 {
                let cell = Point::new(random.between(-1, 46), random.between(-1, 16));
                let edits = [
                    Edit::Wall(cell),
                    Edit::Wall(Direction::Up.from(game.hero().at)),
                    Edit::Floor(cell),
                    Edit::Carry(game.hero().at, cell),
                    Edit::Remove(cell),
                ];
                game.apply(Command::Edit(*random.pick(&edits).unwrap()), &mut thinker).ok();
            }
            let (action, mut twin) = (pilot.choose(&game), game.clone());
            game.apply(Command::Act(action), &mut thinker).unwrap();
            act(&mut twin, action);
            assert_eq!(game.entities(), twin.entities(), "{mind:?}");
            assert!(game.entities().iter().all(|&entity| game.level().is_floor(entity.at)
                && game.entity_at(entity.at) == Some(entity)));
        }
    }
}

#[test]
fn in_a_sample_of_the_tournament_every_level_ends_and_alpha_beta_hurts_most() {
    let damage = |mind| {
        let sizes = (2..=8)
            .flat_map(|rooms| [5, 20, 50].map(|enemies| Settings { rooms, enemies, seed: 77 }));
        let play = |settings: Settings| {
            let mut bout = Bout::new(level_settings(settings, 0), mind).unwrap();
            while bout.advance().unwrap() {}
            assert!(
                bout.is_finished() && bout.tally().score == settings.enemies,
                "{mind:?} {settings:?}"
            );
            bout.tally().damage
        };
        sizes.map(play).sum::<u32>()
    };
    let damages: Vec<u32> = Mind::all().map(damage).collect();
    assert!(
        damages[Mind::AlphaBeta as usize] * 100 >= damages[Mind::GreedyAStar as usize] * 115,
        "{damages:?}"
    );
}
