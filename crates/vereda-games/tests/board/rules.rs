//! Each rule on a small position. The board is 15 by 8 with every link; Light's base is (0, 0).

use Colour::{Circle, Square, Triangle};
use Side::{Dark, Light};
use vereda_games::board::*;

type Spot = (u16, u16);

fn node((x, y): Spot) -> Node {
    y * 15 + x
}

fn guard(side: Side, colour: Colour, spot: Spot) -> Piece {
    Piece::new(side, colour, node(spot))
}

fn attacker(side: Side, colour: Colour, spot: Spot) -> Piece {
    Piece { duty: Duty::Attack, ..guard(side, colour, spot) }
}

fn away(piece: Piece, spot: Spot, duty: Duty) -> Piece {
    Piece { node: node(spot), duty, ..piece }
}

/// An enemy that is nowhere near the action, so that the game is not over.
fn bystander() -> Piece {
    guard(Dark, Circle, (14, 0))
}

fn game_with(role: Role, zone: Zone, pieces: &[Piece]) -> Game {
    let lattice = Lattice::new(120, &Lattice::possible_links(120).collect::<Vec<_>>()).unwrap();
    let settings = Settings { roles: [role; 2], zone, ..Settings::new(120, 1) };
    Game::resume(settings, lattice, State { pieces: pieces.to_vec(), turn: 0, to_move: Light })
        .unwrap()
}

fn game(pieces: &[Piece]) -> Game {
    game_with(Role::Defensive, Zone::Near, pieces)
}

fn duties(game: &Game) -> Vec<Duty> {
    game.state().pieces.iter().map(|piece| piece.duty).collect()
}

fn decision(game: &mut Game, piece: PieceId) -> Decision {
    game.play(&[]).unwrap().decisions.into_iter().find(|decision| decision.piece == piece).unwrap()
}

#[test]
fn each_role_sends_its_share_rounded_up() {
    let mut pieces: Vec<_> = (1..=7).map(|x| guard(Light, Circle, (x, 1))).collect();
    pieces.push(bystander());
    for (role, share) in [(Role::Defensive, 3), (Role::Medium, 5), (Role::Attacking, 7)] {
        let mut game = game_with(role, Zone::Near, &pieces);
        game.play(&[]).unwrap();
        assert_eq!(duties(&game).iter().filter(|&&duty| duty == Duty::Attack).count(), share);
    }
}

#[test]
fn pursuers_are_recruited_only_when_no_one_else_is_left() {
    let pieces = [
        away(guard(Light, Circle, (1, 0)), (6, 0), Duty::Pursue(3)),
        guard(Light, Square, (0, 1)),
        away(guard(Light, Square, (1, 1)), (1, 3), Duty::Guard),
        attacker(Dark, Triangle, (3, 3)),
    ];
    let after = |role| {
        let mut game = game_with(role, Zone::Near, &pieces);
        game.play(&[]).unwrap();
        duties(&game)[..3].to_vec()
    };
    assert_eq!(after(Role::Medium), [Duty::Pursue(3), Duty::Attack, Duty::Attack]);
    assert_eq!(after(Role::Attacking), [Duty::Attack; 3]);
}

#[test]
fn a_threat_draws_the_nearest_free_defender_of_the_colour_that_takes_it() {
    let mut game = game(&[
        guard(Light, Circle, (1, 0)),
        guard(Light, Circle, (1, 3)),
        guard(Light, Square, (3, 2)),
        attacker(Light, Circle, (5, 4)),
        attacker(Light, Circle, (9, 7)),
        attacker(Dark, Triangle, (4, 3)),
    ]);
    game.play(&[]).unwrap();
    assert_eq!(duties(&game)[..3], [Duty::Guard, Duty::Pursue(5), Duty::Guard]);
}

#[test]
fn the_zone_is_the_nearest_third_ties_by_id_unless_widened() {
    let pieces = [guard(Light, Circle, (1, 0)), bystander()];
    let near = game(&pieces);
    // 36 nodes lie within 7 links, and the first four of the eight at 8 links make 40.
    assert_eq!((0..120).filter(|&node| near.is_in_zone(Light, node)).count(), 40);
    assert!(near.is_in_zone(Light, node((5, 3))) && !near.is_in_zone(Light, node((4, 4))));
    assert!(game_with(Role::Medium, Zone::Wide, &pieces).is_in_zone(Light, node((14, 7))));
}

/// A pursuer at (2, 2) whose post is (1, 0), an attacker at `helper`, and their enemy at `threat`.
fn chase(helper: Spot, threat: Spot) -> Game {
    let pursuer = away(guard(Light, Circle, (1, 0)), (2, 2), Duty::Pursue(2));
    game(&[pursuer, attacker(Light, Circle, helper), attacker(Dark, Triangle, threat), bystander()])
}

#[test]
fn a_pursuer_walks_home_after_capturing_its_threat() {
    let mut game = chase((9, 7), (3, 2));
    assert_eq!(decision(&mut game, 0).captured, Some(2));
    game.play(&[]).unwrap();
    let next = decision(&mut game, 0);
    assert_eq!((next.duty, next.destination), (Duty::Guard, node((1, 0))));
}

#[test]
fn a_pursuer_walks_home_when_another_piece_captures_its_threat() {
    let going = decision(&mut chase((6, 1), (5, 1)), 0);
    assert_eq!((going.duty, going.destination), (Duty::Guard, node((1, 0))));
}

#[test]
fn a_pursuer_walks_home_when_its_threat_leaves_the_zone() {
    assert_eq!(decision(&mut chase((9, 7), (5, 2)), 0).destination, node((5, 2)));
    assert_eq!(decision(&mut chase((9, 7), (9, 2)), 0).destination, node((1, 0)));
}

#[test]
fn attackers_move_before_defenders_and_the_nearest_of_each_first() {
    let mut game = game(&[
        away(guard(Light, Circle, (1, 0)), (4, 0), Duty::Guard),
        attacker(Light, Circle, (5, 7)),
        away(guard(Light, Circle, (0, 1)), (0, 2), Duty::Guard),
        attacker(Light, Circle, (6, 7)),
        bystander(),
    ]);
    let turn = game.play(&[]).unwrap();
    let moves: Vec<_> = turn.moves().map(|decision| (decision.piece, decision.to)).collect();
    assert_eq!(moves, [(3, node((7, 7))), (1, node((6, 7))), (2, node((0, 1))), (0, node((3, 0)))]);
}

#[test]
fn a_piece_turns_aside_from_a_closed_node() {
    let blockers = [
        (guard(Light, Square, (9, 7)), Closure::Friend),
        (guard(Dark, Circle, (9, 7)), Closure::Equal),
        (guard(Dark, Square, (9, 7)), Closure::Captor),
    ];
    for (blocker, closure) in blockers {
        let decision =
            decision(&mut game(&[attacker(Light, Circle, (8, 7)), blocker, bystander()]), 0);
        assert_eq!(decision.reason, Reason::TurnedAside(node((9, 7))));
        assert_eq!(decision.to, node((8, 6)));
        assert_eq!(decision.candidates[2].entry, Err(closure));
    }
}

#[test]
fn each_colour_takes_the_next_even_out_of_its_way() {
    for (hunter, prey) in [(Circle, Triangle), (Triangle, Square), (Square, Circle)] {
        let mut game =
            game(&[attacker(Light, hunter, (9, 7)), guard(Dark, prey, (8, 7)), bystander()]);
        assert_eq!(decision(&mut game, 0).reason, Reason::Prey);
        assert_eq!((game.state().pieces[0].node, duties(&game)[1]), (node((8, 7)), Duty::Captured));
    }
}

#[test]
fn a_piece_with_no_open_link_stays_and_its_own_base_is_closed() {
    let walls = [guard(Dark, Circle, (2, 0)), guard(Dark, Square, (1, 1))];
    let decision = decision(&mut game(&[attacker(Light, Circle, (1, 0)), walls[0], walls[1]]), 0);
    assert_eq!((decision.reason, decision.to), (Reason::Blocked, decision.from));
    assert_eq!(decision.candidates[0].entry, Err(Closure::OwnBase));
}

#[test]
fn a_defender_at_rest_stays_even_beside_prey() {
    let pieces = [
        guard(Light, Circle, (9, 2)),
        attacker(Light, Circle, (1, 7)),
        guard(Dark, Triangle, (10, 2)),
    ];
    let decision = decision(&mut game(&pieces), 0);
    assert_eq!((decision.reason, decision.to), (Reason::Resting, decision.from));
}

#[test]
fn entering_the_enemy_base_wins_at_once() {
    let mut game =
        game(&[attacker(Light, Circle, (13, 7)), attacker(Light, Circle, (5, 5)), bystander()]);
    assert_eq!(game.play(&[]).unwrap().decisions.len(), 1);
    assert_eq!(game.outcome(), Some(Outcome::Base(Light)));
    assert_eq!(game.play(&[]), Err(Error::GameOver));
}

#[test]
fn capturing_the_last_piece_wins() {
    let mut game = game(&[attacker(Light, Square, (13, 0)), bystander()]);
    game.play(&[]).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::LastPiece(Light)));
}

#[test]
fn two_thousand_turns_are_a_draw() {
    let mut game = game(&[guard(Light, Circle, (1, 0)), bystander()]);
    game.restore(State { turn: 1999, ..game.state().clone() }).unwrap();
    assert_eq!(game.outcome(), None);
    game.play(&[]).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn orders_go_first_and_an_illegal_one_changes_nothing() {
    let mut game = game(&[guard(Light, Circle, (1, 0)), guard(Light, Circle, (2, 0)), bystander()]);
    let before = game.state().clone();
    let order = |piece, spot| Order { piece, to: node(spot) };
    let refusals = [
        (vec![order(0, (2, 0))], "a friend is there"),
        (vec![order(0, (0, 0))], "its own base"),
        (vec![order(1, (3, 0)), order(0, (4, 4))], "no link joins it"),
        (vec![order(1, (3, 0)), order(1, (4, 0))], "an order already"),
        (vec![order(2, (13, 0))], "not on turn"),
        (vec![order(9, (1, 1))], "not on the board"),
    ];
    for (orders, cause) in refusals {
        assert!(game.play(&orders).unwrap_err().to_string().contains(cause));
        assert_eq!(game.state(), &before);
    }
    let turn = game.play(&[order(1, (2, 1)), order(0, (2, 0))]).unwrap();
    assert_eq!(turn.moves().map(|decision| decision.to).collect::<Vec<_>>(), [17, 2]);
}

#[test]
fn every_route_shown_is_the_one_that_was_weighed() {
    let routing = [Routing::DepthFirst, Routing::Shortest];
    let mut game = Game::new(Settings { routing, ..Settings::new(150, 4) }).unwrap();
    for number in 1..20 {
        for decision in game.play(&[]).unwrap().decisions {
            for (via, length) in
                decision.candidates.iter().filter_map(|link| Some((link.node, link.length?)))
            {
                let route = game.route(number, &decision, via);
                assert_eq!(
                    (route.len() - 1, route.last()),
                    (length.into(), Some(&decision.destination))
                );
                assert!(
                    route
                        .windows(2)
                        .all(|link| game.lattice().neighbours(link[0]).contains(&link[1]))
                );
            }
        }
    }
}

#[test]
fn impossible_boards_and_positions_are_refused() {
    for nodes in [0, 105, 121, 525, usize::MAX] {
        assert_eq!(Game::new(Settings::new(nodes, 1)).unwrap_err(), Error::BadSize(nodes));
    }
    assert_eq!(Lattice::new(120, &[[14, 15]]), Err(Error::BadLink(14, 15)));
    let through_base =
        Lattice::possible_links(120).filter(|&link| link != [1, 2] && link != [1, 16]);
    assert_eq!(Lattice::new(120, &through_base.collect::<Vec<_>>()), Err(Error::Disconnected));
    let mut game = game(&[guard(Light, Circle, (1, 0)), bystander()]);
    let misplaced = [(14, 0), (0, 0), (0, 9)].map(|spot| guard(Light, Circle, spot));
    for piece in misplaced.into_iter().chain([away(misplaced[0], (3, 3), Duty::Pursue(7))]) {
        let state = State { pieces: vec![bystander(), piece], ..game.state().clone() };
        assert_eq!(game.restore(state), Err(Error::BadPiece(1)));
    }
}
