use glam::dvec2;
use vereda::{Choice, Fault, Grid};
use vereda_games::skirmish::{Cheat, Order, RULES_VERSION, State, centre};

use super::*;
use crate::stage::{Button, Gesture};

fn opened() -> Skirmish {
    let mut skirmish = Skirmish::new(Opening { is_portrait: false, is_calm: true });
    skirmish.act(Action::Gesture(Gesture::Resize(dvec2(1000.0, 700.0))));
    skirmish
}

impl Skirmish {
    fn act(&mut self, action: Action) {
        self.apply(action).unwrap();
        self.work(&|| true);
    }

    fn seek(&mut self, tick: u32) {
        self.act(Action::Transport(Transport::Seek(tick)));
    }

    fn click(&mut self, at: DVec2, button: Button) -> Result<(), String> {
        let at = self.lens().to_screen(at);
        self.apply(Action::Gesture(Gesture::Press { at, button }))?;
        self.apply(Action::Gesture(Gesture::Release { at, button, is_click: true }))
    }
}

fn from_link(link: &str) -> Skirmish {
    let mut skirmish = opened();
    skirmish.open_link(link).unwrap();
    skirmish.work(&|| true);
    skirmish
}

/// An order, a wall and a change of view, part-way through a battle.
fn played() -> Skirmish {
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
    let hash = skirmish.record.hash();
    for tick in [0, 40, 41, 1500, 89] {
        skirmish.seek(tick);
        skirmish.seek(330);
        assert_eq!(skirmish.record.hash(), hash);
    }
}

#[test]
fn a_link_holds_the_game_and_its_history() {
    let skirmish = played();
    let mut other = from_link(&skirmish.to_link());
    assert_eq!((other.to_link(), other.record.commands.len()), (skirmish.to_link(), 2));
    other.seek(0);
    assert!(!other.field().is_wall((15, 19).into()));
}

#[test]
fn under_other_rules_a_link_goes_on_from_its_snapshot() {
    let skirmish = played();
    let mut other = from_link(&skirmish.write_link(RULES_VERSION + 1));
    assert_eq!(
        (other.record.first_tick(), other.record.commands.len(), other.field()),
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
    // If this fails, the rules have changed: raise their version.
    assert!(RULES_VERSION > 1 || skirmish.record.commands.len() == 2);
}

#[test]
fn an_order_in_the_past_can_be_undone() {
    let mut skirmish = played();
    skirmish.seek(10);
    let link = skirmish.to_link();
    skirmish.act(Action::Order(Order::Hold));
    assert_eq!(skirmish.record.commands.len(), 1);
    skirmish.act(Action::Undo);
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
    skirmish.act(Action::Open(Content::Map {
        grid: (&grid).into(),
        start: [0, 0],
        goal: [7, 2],
        letters: letters.clone(),
    }));
    assert_eq!(
        (skirmish.game().units().len(), from_link(&skirmish.to_link()).field().letters()),
        (2, &letters[..])
    );
    let link = skirmish.to_link();
    assert!(
        skirmish
            .apply(Action::Start(Scenario::March, 24, 1, true))
            .unwrap_err()
            .contains("do not fit")
    );
    assert_eq!(skirmish.to_link(), link);
}

#[test]
fn the_server_check_names_each_cheat_and_is_kept_in_a_link() {
    let mut skirmish = opened();
    skirmish.act(Action::ShowCheck(Some(check::FIRST_SEED)));
    for is_sparse in [true, false] {
        skirmish.act(Action::SetSparse(is_sparse));
        for (cheat, fault) in Cheat::all().zip([
            None,
            Some(Fault::Wall),
            Some(Fault::Speed),
            Some(Fault::Route),
            Some(Fault::Time),
        ]) {
            skirmish.act(Action::SetCheat(cheat));
            assert_eq!(
                from_link(&skirmish.to_link())
                    .check
                    .unwrap()
                    .verdict()
                    .map(|rejection| rejection.fault),
                fault
            );
        }
    }
    skirmish.click(centre((0, 0).into()), Button::Main).unwrap();
    assert_eq!(skirmish.check.unwrap().ends[1], (0, 0).into());
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    use vereda_formats::picture::Palette;
    let own = |_: &Skirmish, random: &mut vereda::Random| {
        vec![match random.below(60) {
            0..2 => Action::Start(any(random), random.below(24), random.bits(), true),
            2 => Action::ShowCheck(random.chance(40).then(|| random.bits())),
            3 => Action::SetCheat(any(random)),
            4..8 => Action::SetOverlay(any(random), random.chance(70)),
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
                let (start, goal) = grid.suggest_ends().unwrap();
                Action::Open(Content::Map {
                    grid: (&grid).into(),
                    start: start.into(),
                    goal: goal.into(),
                    letters: Vec::new(),
                })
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
    let ordered = skirmish.record.hash();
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
    assert_eq!(skirmish.record.commands.len(), 9);
    skirmish.act(Action::Undo);
    assert_eq!((skirmish.record.commands.len(), skirmish.record.hash()), (3, ordered));
    skirmish.act(Action::Undo);
    assert_eq!(skirmish.to_link(), before);
}

#[test]
fn the_timeline_ends_where_the_game_does() {
    let mut skirmish = opened();
    skirmish.act(Action::Start(Scenario::Choke, 5, 1, false));
    skirmish.act(Action::Transport(Transport::End));
    let (tick, length) = skirmish.timeline();
    assert!(skirmish.game().is_still() && tick == length && length < 600);
}
