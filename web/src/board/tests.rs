use glam::dvec2;
use vereda::Choice;
use vereda_games::board::{Duty, Order, Outcome, RULES_VERSION};

use super::orbit::Viewpoint;
use super::picture::PIECE_HEIGHT;
use super::*;
use crate::shell::Document;
use crate::stage::{Button, CameraMove, Gesture};

fn act(board: &mut Document<Board>, actions: &[Action]) {
    for &action in actions {
        board.act(action);
    }
}

fn position_at(board: &Board, turn: u32) -> Position {
    let mut replay = board.replay.clone();
    replay.go_to(turn);
    replay.game().clone()
}

fn history(board: &Board) -> Vec<State> {
    let turns = 0..=board.replay.end().unwrap();
    turns.map(|turn| position_at(board, turn).game.state().clone()).collect()
}

fn board() -> Document<Board> {
    let mut board = Document::new(Board::new(Opening::default()));
    act(&mut board, &[Action::Gesture(Gesture::Resize(dvec2(900.0, 600.0)))]);
    board
}

fn reopened(link: &str) -> Document<Board> {
    let mut other = board();
    other.open_link(link).unwrap();
    other.work(&|| true);
    other
}

/// Takes the side on turn, and holds back a piece that its role would move.
fn hold_one(board: &mut Document<Board>) -> Order {
    let moved = board.position().next_turn().unwrap().moves().next().unwrap();
    let order = Order { piece: moved.piece, to: moved.from };
    let side = board.state().to_move;
    act(
        board,
        &[
            Action::SetPlayer(Some(side)),
            Action::Select(Some(order.piece)),
            Action::Order(Some(order.to)),
        ],
    );
    order
}

#[test]
fn playback_runs_to_the_end_and_stops() {
    let mut board = board();
    act(&mut board, &[Action::Transport(Transport::Toggle)]);
    (0..1000).for_each(|_| board.tick(0.2));
    assert!(board.is_at_end() && !board.is_moving());
    assert_eq!(board.game().outcome(), Some(Outcome::Base(Side::Light)));
}

#[test]
fn a_pause_holds_the_pieces_mid_move_and_a_link_keeps_them_there() {
    let mut board = board();
    act(&mut board, &[Action::Transport(Transport::Toggle)]);
    board.tick(0.7);
    act(&mut board, &[Action::Transport(Transport::Toggle)]);
    board.tick(5.0);
    assert!(board.whereabouts().iter().any(|point| point.round() != *point));
    assert_eq!(reopened(&board.to_link()).whereabouts(), board.whereabouts());
    act(&mut board, &[Action::Transport(Transport::Forward)]);
    board.tick(1.0);
    assert_eq!((board.replay.step(), board.resting_progress()), (2, u8::MAX));
}

#[test]
fn a_click_picks_each_piece_in_each_camera() {
    let mut board = board();
    for viewpoint in Viewpoint::all() {
        act(
            &mut board,
            &[
                Action::SetViewpoint(viewpoint),
                Action::Turn(dvec2(130.0, -40.0)),
                Action::Raise(1.0),
                Action::Camera(CameraMove::Out),
            ],
        );
        for (id, point) in (0..).zip(board.whereabouts()) {
            let at = board.orbit.lens().project(point.extend(PIECE_HEIGHT)).unwrap();
            act(
                &mut board,
                &[Action::Gesture(Gesture::Release { at, button: Button::Main, is_click: true })],
            );
            assert_eq!(board.selected, Some(id), "{viewpoint:?}");
        }
    }
}

#[test]
fn the_side_camera_draws_far_things_smaller_and_fits_the_board() {
    let mut board = board();
    act(&mut board, &[Action::SetViewpoint(Viewpoint::Side)]);
    let (lens, far) = (board.orbit.lens(), board.orbit.board());
    let seen = |x, y| lens.project(dvec2(x, y).extend(0.0)).unwrap();
    assert!(
        seen(far.x, 0.0).x - seen(0.0, 0.0).x < 0.8 * (seen(far.x, far.y).x - seen(0.0, far.y).x)
    );
    assert!(seen(0.0, far.y).x > 0.0 && seen(far.x, far.y).cmplt(dvec2(900.0, 600.0)).all());
}

#[test]
fn ending_a_turn_plays_the_order_and_the_reply() {
    let mut board = board();
    let order = hold_one(&mut board);
    act(&mut board, &[Action::EndTurn]);
    (0..100).for_each(|_| board.tick(0.2));
    assert_eq!(board.replay.step(), 2);
    assert_eq!(history(&board)[1].pieces[usize::from(order.piece)].node, order.to);
}

#[test]
fn an_illegal_order_or_size_changes_nothing() {
    let mut board = board();
    hold_one(&mut board);
    let (link, settings) = (board.to_link(), *board.game().settings());
    assert!(board.apply(Action::Order(Some(500))).unwrap_err().contains("no link"));
    assert!(
        board
            .apply(Action::Start(Settings { nodes: 100, ..settings }))
            .unwrap_err()
            .contains("multiple of 15")
    );
    assert_eq!(board.to_link(), link);
}

#[test]
fn undo_returns_to_a_game_and_its_orders() {
    let mut board = board();
    let order = hold_one(&mut board);
    act(
        &mut board,
        &[
            Action::Start(Settings::new(510, 3)),
            Action::SetViewpoint(Viewpoint::Side),
            Action::ShowZones(false),
        ],
    );
    board.undo();
    assert_eq!(board.replay.commands(), [(0, vec![order])]);
    board.undo();
    assert_eq!(board.replay.commands(), []);
    assert_eq!((board.orbit.viewpoint(), board.shows_zones), (Viewpoint::Side, false));
    board.redo();
    board.redo();
    assert_eq!(board.game().settings().nodes, 510);
}

#[test]
fn a_link_replays_orders_before_and_after_its_turn() {
    let mut board = board();
    for turn in [4, 10] {
        act(&mut board, &[Action::Transport(Transport::Seek(turn))]);
        hold_one(&mut board);
    }
    act(&mut board, &[Action::Transport(Transport::Seek(7))]);
    let other = reopened(&board.to_link());
    assert_eq!((other.replay.step(), history(&other)), (7, history(&board)));
}

#[test]
fn a_link_from_other_rules_opens_at_its_snapshot_and_can_be_shared_again() {
    let mut board = board();
    act(&mut board, &[Action::Transport(Transport::Seek(12))]);
    let mut other = reopened(&board.link_under(RULES_VERSION + 1));
    assert_eq!((other.replay.step(), other.state()), (0, board.state()));
    hold_one(&mut other);
    act(&mut other, &[Action::Transport(Transport::Seek(3))]);
    assert_eq!(history(&reopened(&other.to_link())), history(&other));
}

#[test]
fn a_link_of_version_1_opens() {
    let board = reopened(include_str!("sample-link.txt"));
    let settings = board.game().settings();
    assert_eq!(
        (settings.nodes, settings.seed, settings.roles),
        (150, 18, [Role::Defensive, Role::Attacking])
    );
    let lost = board.state().pieces.iter().filter(|piece| piece.duty == Duty::Captured).count();
    assert_eq!((board.state().turn, lost, board.player.is_some()), (12, 4, true));
}

#[test]
fn a_route_drawn_is_as_long_as_the_panel_says() {
    let board = board();
    let position = position_at(&board, 20);
    for (index, decision) in (0..60).filter_map(|piece| position.decision(piece)) {
        for (via, length) in
            decision.candidates.iter().filter_map(|link| Some((link.node, link.length?)))
        {
            assert_eq!(position.game.route(index, decision, via).len(), usize::from(length) + 1);
        }
    }
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    use vereda_picture::Palette;
    let own = |_: &Board, random: &mut vereda::Random| {
        let side = Side::BOTH[random.below(2) as usize];
        vec![match random.below(20) {
            0 => Action::Start(Settings::new(*random.pick(&[120, 150, 7]).unwrap(), random.bits())),
            1 => Action::ChooseRole(side, random.chance(70).then(|| any(random))),
            2..4 => Action::SetPlayer(random.chance(80).then_some(side)),
            4..7 => Action::EndTurn,
            7 => Action::ShowZones(random.chance(50)),
            8 => Action::SetViewpoint(any(random)),
            _ => return gestures(random).into_iter().map(Action::Gesture).collect(),
        }]
    };
    play(own, |board, pen| board.draw(pen, glam::dvec2(600.0, 400.0), &Palette::DARK));
}

#[test]
fn a_piece_can_be_clicked_into_a_node_that_a_friend_was_ordered_out_of() {
    let mut board = board();
    let (side, state, lattice) =
        (board.state().to_move, board.state().clone(), board.game().lattice().clone());
    let is_empty = |&node: &u16| {
        node != lattice.base(side) && state.pieces.iter().all(|piece| piece.node != node)
    };
    let (friend, away, follower) = state
        .living(side)
        .find_map(|(id, piece)| {
            let away = lattice.neighbours(piece.node).iter().copied().find(is_empty)?;
            let follower = state
                .living(side)
                .find(|(_, other)| lattice.neighbours(piece.node).contains(&other.node))?;
            Some((id, away, follower.0))
        })
        .unwrap();
    let (held, vacated) =
        (state.pieces[usize::from(follower)].node, state.pieces[usize::from(friend)].node);
    let at = board.orbit.lens().project(board.point(vacated).extend(PIECE_HEIGHT)).unwrap();
    let click = Action::Gesture(Gesture::Release { at, button: Button::Main, is_click: true });
    act(
        &mut board,
        &[Action::SetPlayer(Some(side)), Action::Select(Some(follower)), Action::Order(Some(held))],
    );
    act(
        &mut board,
        &[
            Action::Select(Some(friend)),
            Action::Order(Some(away)),
            Action::Select(Some(follower)),
            click,
        ],
    );
    assert_eq!(
        board.position().orders,
        [Order { piece: friend, to: away }, Order { piece: follower, to: vacated }]
    );
}

#[test]
fn a_winning_order_is_announced_and_leaves_room_for_others() {
    let mut board = board();
    act(&mut board, &[Action::Transport(Transport::End), Action::Transport(Transport::Back)]);
    let (side, winning) = (
        board.state().to_move,
        board.position().next_turn().unwrap().decisions.last().unwrap().clone(),
    );
    act(
        &mut board,
        &[
            Action::SetPlayer(Some(side)),
            Action::Select(Some(winning.piece)),
            Action::Order(Some(winning.to)),
        ],
    );
    let (other, &piece) = board.state().living(side).find(|&(id, _)| id != winning.piece).unwrap();
    act(&mut board, &[Action::Select(Some(other)), Action::Order(Some(piece.node))]);
    assert!(board.headline().contains("Your order wins the game"), "{}", board.headline());
}

#[test]
fn a_chosen_role_lasts_through_new_games_links_and_undo() {
    let mut board = board();
    let drawn = board.game().settings().roles;
    act(&mut board, &[Action::ChooseRole(Side::Light, Some(Role::Medium))]);
    let mut other = reopened(&board.to_link());
    for seed in 0..6 {
        other.act(Action::Start(Settings::new(120, seed)));
        assert_eq!(other.game().settings().roles[0], Role::Medium);
    }
    board.undo();
    assert_eq!((board.chosen_roles, board.game().settings().roles), ([None; 2], drawn));
}

#[test]
fn a_link_of_version_2_opens_with_its_camera_and_chosen_role() {
    let board = reopened(include_str!("sample-link-2.txt"));
    assert_eq!((board.replay.step(), board.replay.commands().len()), (6, 1));
    assert_eq!(board.chosen_roles, [None, Some(Role::Medium)]);
    assert_eq!(board.orbit.viewpoint(), Viewpoint::Free);
    let mut turned = self::board();
    act(&mut turned, &[Action::SetViewpoint(Viewpoint::Free), Action::Turn(dvec2(130.0, -40.0))]);
    assert_eq!(board.orbit.pose.to_numbers(), turned.orbit.pose.to_numbers());
}
