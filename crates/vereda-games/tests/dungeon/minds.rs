use vereda::Point;
use vereda_games::dungeon::Direction::{Down, Left, Right};
use vereda_games::dungeon::minds::Reason;
use vereda_games::dungeon::{Action, Command, Edit, Level, Mind, Pilot, Thinker};

use crate::{act, game};

#[test]
fn a_trap_holds_greedy_but_not_greedy_with_a_star() {
    let damage = |mind| {
        let mut game =
            game(&["..........", ".###......", "..F#.....H", ".###......", ".........."], mind);
        (0..30).for_each(|_| _ = act(&mut game, Action::Wait));
        game.tally().damage
    };
    assert!(damage(Mind::Greedy) == 0 && damage(Mind::GreedyAStar) > 0);
}

#[test]
fn a_remembered_route_is_kept_and_a_blocked_one_waits() {
    let mut game = game(&["FB.......H", "#########."], Mind::GreedyAStar);
    let first = act(&mut game, Action::Wait).thought.unwrap();
    let second = act(&mut game, Action::Move(Down)).thought.unwrap();
    assert_eq!((first.action, second.action), (Action::Wait, Action::Move(Right)));
    assert_eq!(
        (second.route.last(), game.hero().at),
        (Some(&Point::new(10, 1)), Point::new(10, 2))
    );
}

#[test]
fn every_branch_of_both_decision_trees() {
    let shoot = |x, y| Action::Attack(Point::new(x, y));
    let cases: [(&[&str], &[usize], Action); 14] = [
        (&["F...H"], &[0], Action::Move(Right)),
        (&["F......H", "B......."], &[1, 0], Action::Move(Right)),
        (&["F......H", "........", "B......."], &[1, 1, 0], Action::Move(Down)),
        (&["F......H"], &[1, 1, 1], Action::Move(Right)),
        (&["AH"], &[0, 0], shoot(2, 1)),
        (&[".AH", "...", ".B."], &[0, 1, 0], Action::Move(Down)),
        (&[".AH"], &[0, 1, 1], Action::Move(Left)),
        (&["A...H"], &[1, 0], shoot(5, 1)),
        (&["A#H", "..."], &[1, 1], Action::Move(Down)),
        (&["A....HB"], &[2, 0], Action::Move(Right)),
        (&["A....H"], &[2, 1], Action::Wait),
        (&["A.....H", "B......"], &[3, 0], Action::Move(Right)),
        (&["A.....H", ".......", "B......"], &[3, 1, 0], Action::Move(Down)),
        (&["A.....H"], &[3, 1, 1], Action::Move(Right)),
    ];
    for (rows, branches, action) in cases {
        let thought = act(&mut game(rows, Mind::DecisionTree), Action::Wait).thought.unwrap();
        assert!(
            matches!(&thought.reason, Reason::Decision(taken, _) if taken == branches),
            "{rows:?}: {thought:?}"
        );
        assert_eq!(thought.action, action, "{rows:?}");
    }
}

#[test]
fn the_behaviour_tree_attacks_gathers_surrounds_and_idles() {
    let action = |rows: &[&str], edits: &[Edit]| {
        let mut game = game(rows, Mind::BehaviourTree);
        for &edit in edits {
            game.apply(Command::Edit(edit), &mut Thinker::default()).unwrap();
        }
        act(&mut game, Action::Wait).thought.unwrap().action
    };
    let at = |x| Point::new(x, 1);
    assert_eq!(action(&["FH"], &[]), Action::Attack(at(2)));
    assert_eq!(action(&["H.F,::::"], &[]), Action::Move(Right));
    assert_eq!(action(&["H.F,,::::"], &[Edit::Carry(at(3), at(4))]), Action::Move(Right));
    assert_eq!(
        action(&["F.BH.", ".....", "....."], &[Edit::Carry(at(1), at(2))]),
        Action::Move(Down)
    );
    assert_eq!(action(&["H##F##,"], &[Edit::Carry(at(1), at(7))]), Action::Wait);
}

#[test]
fn painted_floor_is_corridor() {
    let (mut game, cell) = (game(&["H.F"], Mind::Greedy), Point::new(2, 1));
    for edit in [Edit::Wall(cell), Edit::Floor(cell)] {
        game.apply(Command::Edit(edit), &mut Thinker::default()).unwrap();
    }
    assert_eq!(game.level().zone(cell), Level::CORRIDOR);
}

#[test]
fn alpha_beta_lets_the_hero_come_so_as_to_strike_first() {
    assert_eq!(
        act(&mut game(&["B.H"], Mind::AlphaBeta), Action::Wait).thought.unwrap().action,
        Action::Wait
    );
}

#[test]
fn alpha_beta_prunes_a_real_position() {
    let thought = act(
        &mut game(&["..F....", ".......", "....H..", ".......", "A......"], Mind::AlphaBeta),
        Action::Wait,
    )
    .thought
    .unwrap();
    let Reason::Lookahead(record) = thought.reason else { panic!("it did not look ahead") };
    let best = record.tree.iter().rev().max_by_key(|branch| branch.value).unwrap();
    assert_eq!(best.chosen.action, thought.action);
    assert!(
        record.depth > 3 && record.visited < record.plain.unwrap(),
        "{} of {:?}",
        record.visited,
        record.plain
    );
}

#[test]
fn autoplay_keeps_its_target_and_passes_over_the_unreachable() {
    let (mut game, mut pilot) =
        (game(&["B......H#F", "#######.##", "#######.##"], Mind::Greedy), Pilot::default());
    assert_eq!(pilot.choose(&game), Action::Move(Left));
    let [far, beside] = [3, 2].map(|y| Point::new(8, y));
    game.apply(Command::Edit(Edit::Carry(Point::new(10, 1), far)), &mut Thinker::default())
        .unwrap();
    assert_eq!(
        (pilot.choose(&game), Pilot::default().choose(&game)),
        (Action::Move(Left), Action::Move(Down))
    );
    game.apply(Command::Edit(Edit::Carry(far, beside)), &mut Thinker::default()).unwrap();
    assert_eq!(pilot.choose(&game), Action::Attack(beside));
}
