use glam::dvec2;
use vereda::{Choice, Grid};
use vereda_games::skirmish::{Order, RULES_VERSION, State};

use super::*;
use crate::shell::Document;
use crate::stage::{Button, Gesture};

fn opened() -> Document<Skirmish> {
    let mut skirmish = Document::new(Skirmish::new(Opening { is_portrait: false, is_calm: true }));
    skirmish.act(Action::Gesture(Gesture::Resize(dvec2(1000.0, 700.0))));
    skirmish
}

fn open_map(grid: &Grid, letters: Vec<u8>) -> Action {
    let scene = vereda_formats::Map::from(grid.clone()).into_scene().unwrap();
    let map = crate::worker::OpenedMap { scene, letters };
    Action::Open(Content { map: Some(map.into()), ..Content::default() })
}

impl Document<Skirmish> {
    fn seek(&mut self, tick: u32) {
        self.act(Action::Transport(Transport::Seek(tick)));
    }

    fn click(&mut self, at: DVec2, button: Button) -> Result<(), String> {
        let at = self.lens().to_screen(at);
        self.apply(Action::Gesture(Gesture::Press { at, button }))?;
        self.apply(Action::Gesture(Gesture::Release { at, button, is_click: true }))
    }
}

fn from_link(link: &str) -> Document<Skirmish> {
    let mut skirmish = opened();
    skirmish.open_link(link).unwrap();
    skirmish.work(&|| true);
    skirmish
}

/// An order, a wall and a change of view, part-way through a battle.
fn played() -> Document<Skirmish> {
    let mut skirmish = opened();
    skirmish.act(Action::Start(Scenario::Battle, 12, 5, false));
    skirmish.act(Action::Camera(CameraMove::Fit));
    skirmish.seek(40);
    skirmish.act(Action::SelectAll);
    skirmish.click(dvec2(18.5, 3.5), Button::Secondary).unwrap();
    skirmish.act(Action::SetTool(Tool::Build));
    skirmish.click(dvec2(15.5, 19.5), Button::Main).unwrap();
    skirmish.act(Action::SetProjection(Projection::Above));
    skirmish.seek(330);
    skirmish
}

#[test]
fn the_projection_round_trips_at_any_zoom() {
    let mut skirmish = opened();
    for (projection, factor) in Projection::all()
        .flat_map(|projection| [0.01, 1.7, 3.3, 400.0].map(|factor| (projection, factor)))
    {
        skirmish.act(Action::SetProjection(projection));
        skirmish.act(Action::Gesture(Gesture::Zoom { at: dvec2(123.0, 456.0), factor }));
        let lens = skirmish.lens();
        for at in [dvec2(0.0, 0.0), dvec2(17.3, 5.9), dvec2(-4.0, 30_000.5)] {
            assert!(lens.to_map(lens.to_screen(at)).distance(at) < 1e-9);
        }
        let slope = lens.along(DVec2::X).normalize().y;
        assert!((slope - if projection == Projection::Above { 0.0 } else { 0.5 }).abs() < 1e-12);
    }
}

#[test]
fn going_back_and_forth_gives_the_same_game() {
    let mut skirmish = played();
    let hash = skirmish.hash();
    for tick in [0, 40, 41, 1500, 89] {
        skirmish.seek(tick);
        skirmish.seek(330);
        assert_eq!(skirmish.hash(), hash);
    }
}

#[test]
fn a_link_holds_the_game_and_its_history() {
    let skirmish = played();
    let mut other = from_link(&skirmish.to_link());
    assert_eq!((other.to_link(), other.replay.commands().len()), (skirmish.to_link(), 2));
    other.seek(0);
    assert!(!other.field().is_wall((15, 19).into()));
}

#[test]
fn under_other_rules_a_link_goes_on_from_its_snapshot() {
    let skirmish = played();
    let mut other = from_link(&skirmish.write_link(RULES_VERSION + 1));
    assert_eq!(
        (other.replay.first_step(), other.replay.commands().len(), other.field()),
        (330, 0, skirmish.field())
    );
    for (one, two) in other.game().units().iter().zip(skirmish.game().units()) {
        assert!(
            one.at.distance(two.at) < 0.01 && (one.health, one.order) == (two.health, two.order)
        );
    }
    other.seek(500);
    assert_eq!(from_link(&other.to_link()).to_link(), other.to_link());
}

#[test]
fn the_first_release_s_link_opens() {
    let skirmish = from_link(include_str!("sample-link.txt"));
    assert_eq!(
        (skirmish.game().tick(), skirmish.game().units().len(), skirmish.selection.len()),
        (330, 12, 6)
    );
    assert!(skirmish.field().is_wall((15, 19).into()) && skirmish.projection == Projection::Above);
    assert!(skirmish.replay.is_resumed(), "its rules are version 1");
}

#[test]
fn the_golden_link_of_today_s_rules_replays() {
    let link = include_str!("sample-link-rules-2.txt").trim();
    // If this fails, the rules have changed: raise their version, and add a link for them.
    assert_eq!(from_link(link).replay.commands().len(), 2);
    assert_eq!(from_link(link).hash(), played().hash());
}

#[test]
fn an_order_in_the_past_can_be_undone() {
    let mut skirmish = played();
    skirmish.seek(10);
    let link = skirmish.to_link();
    skirmish.act(Action::Order(Order::Hold));
    assert_eq!(skirmish.replay.commands().len(), 1);
    skirmish.undo();
    assert_eq!(skirmish.to_link(), link);
}

#[test]
fn a_finger_selects_and_orders_where_a_mouse_only_selects() {
    for (is_finger, state, selected) in [(true, State::Moving, 1), (false, State::Holding, 0)] {
        let mut skirmish = opened();
        skirmish.act(Action::Start(Scenario::Choke, 1, 1, false));
        skirmish.act(Action::Gesture(Gesture::Finger(is_finger)));
        let at = skirmish.game().units()[0].at;
        skirmish.click(at, Button::Main).unwrap();
        skirmish.act(Action::Order(Order::Hold));
        skirmish.click(at + 3.0, Button::Main).unwrap();
        skirmish.seek(2);
        assert_eq!((skirmish.game().units()[0].state, skirmish.selection.len()), (state, selected));
    }
}

#[test]
fn an_opened_map_takes_as_many_units_as_fit_and_keeps_its_letters() {
    let (mut skirmish, grid) =
        (opened(), Grid::from_rows(&["....#...", "........", "........"]).unwrap());
    let letters = b"TTUUETTTTTTTTTTAATTTTTTT".to_vec();
    skirmish.act(open_map(&grid, letters.clone()));
    assert_eq!(
        (skirmish.game().units().len(), from_link(&skirmish.to_link()).field().letters()),
        (2, &letters[..])
    );
    assert_eq!(skirmish.take_notice().unwrap(), "This map is small, so it has 2 units, not 84");
    skirmish.act(open_map(&Grid::new(60, 40).unwrap(), Vec::new()));
    assert_eq!((skirmish.game().units().len(), skirmish.take_notice()), (84, None));
}

#[test]
fn a_refused_count_of_units_is_named_as_it_was_typed() {
    let mut skirmish = opened();
    for (scenario, units, refusal) in [
        (Scenario::Battle, 1, "units must be from 2 to 20,000, not 1"),
        (Scenario::March, 20_001, "units must be from 1 to 20,000, not 20001"),
    ] {
        assert_eq!(skirmish.apply(Action::Start(scenario, units, 1, true)).unwrap_err(), refusal);
    }
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    use vereda_picture::Palette;
    let own = |_: &Skirmish, random: &mut vereda::Random| {
        vec![match random.below(60) {
            0..2 => Action::Start(any(random), random.below(24), random.bits(), true),
            2..8 => Action::SetOverlay(any(random), random.chance(70)),
            8 => Action::SetAutopilot(random.chance(50)),
            9..12 => Action::SkipReplay,
            12..18 => Action::SelectAll,
            18 => {
                let grid = vereda::Recipe::new(
                    any(random),
                    random.between(1, 20) as usize,
                    9,
                    random.bits(),
                )
                .generate()
                .unwrap();
                open_map(&grid, Vec::new())
            }
            _ => return gestures(random).into_iter().map(Action::Gesture).collect(),
        }]
    };
    play(own, |skirmish, pen| {
        skirmish.draw(pen, &Palette::LIGHT);
        skirmish.announcement();
    });
}

#[test]
fn undo_takes_back_a_whole_stroke_and_then_an_order() {
    let mut skirmish = played();
    let before = skirmish.to_link();
    skirmish.act(Action::Order(Order::Hold));
    let ordered = skirmish.hash();
    skirmish.act(Action::SetTool(Tool::Build));
    let ([at, to], button) =
        ([1.5, 6.5].map(|x| skirmish.lens().to_screen(dvec2(x, 20.5))), Button::Main);
    for gesture in [
        Gesture::Press { at, button },
        Gesture::Drag { from: at, to, button },
        Gesture::Release { at: to, button, is_click: false },
    ] {
        skirmish.act(Action::Gesture(gesture));
    }
    assert_eq!(skirmish.replay.commands().len(), 9);
    skirmish.undo();
    assert_eq!((skirmish.replay.commands().len(), skirmish.hash()), (3, ordered));
    skirmish.undo();
    assert_eq!(skirmish.to_link(), before);
    assert_eq!(skirmish.projection, Projection::Above);
}

#[test]
fn the_timeline_ends_where_the_game_does() {
    let mut skirmish = opened();
    skirmish.act(Action::Start(Scenario::Choke, 5, 1, false));
    skirmish.act(Action::Transport(Transport::End));
    let (tick, length) = skirmish.timeline();
    assert!(skirmish.game().is_still() && tick == length && length < 600);
}

#[test]
fn go_to_end_goes_past_the_first_minute() {
    let mut skirmish = opened();
    skirmish.act(Action::Start(Scenario::Choke, 5, 1, false));
    skirmish.act(Action::SelectAll);
    skirmish.act(Action::Camera(CameraMove::Fit));
    let mut back = None;
    while skirmish.game().tick() <= 60 * TICK_RATE {
        if let Some(back) = back.replace(skirmish.game().units()[0].at) {
            skirmish.click(back, Button::Secondary).unwrap();
        }
        skirmish.act(Action::Transport(Transport::End));
        assert!(skirmish.game().is_still());
    }
}
