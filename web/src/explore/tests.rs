//! The reducer, driven as a user would drive it.

use vereda::{Algorithm, Line, Options, Rules, WALL};
use vereda_formats::Position;

use super::*;
use crate::shell::playback::Transport;
use crate::stage::{Button, Gesture};

fn open(rows: &[&str]) -> Explore {
    let map = vereda_formats::read_map("test", rows.join("\n").as_bytes()).unwrap();
    let mut explore = Explore::with_scene(map.into_scene().unwrap());
    explore.work(&|| true);
    explore
}

fn field() -> Explore {
    open(&["........", ".S....G.", "........", "........"])
}

impl Explore {
    fn act(&mut self, action: Action) {
        self.apply(action).unwrap();
        self.work(&|| true);
    }

    fn go(&mut self, command: Transport) {
        self.act(Action::Transport(command));
    }

    fn hold(&mut self, from: (i32, i32), to: (i32, i32)) -> DVec2 {
        let [from, to] = [from, to].map(|cell| self.camera.view().centre(cell.into()));
        let button = Button::Main;
        self.act(Action::Gesture(0, Gesture::Press { at: from, button }));
        self.act(Action::Gesture(0, Gesture::Drag { from, to, button }));
        to
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let at = self.hold(from, to);
        let release = Gesture::Release { at, button: Button::Main, is_click: from == to };
        self.act(Action::Gesture(0, release));
    }
}

#[test]
fn the_first_scene_has_a_path_on_any_screen() {
    let cost = |is_portrait| {
        let mut explore = Explore::new(Opening { is_portrait, is_calm: false });
        explore.work(&|| true);
        explore.runs.shortest().unwrap()
    };
    assert!((cost(true) - cost(false)).abs() < 1e-9);
}

#[test]
fn an_edit_keeps_the_step_and_the_end_follows_the_search() {
    let mut explore = field();
    explore.go(Transport::Seek(3));
    explore.drag((4, 0), (4, 1));
    assert_eq!(explore.position(), Position::at(3));
    explore.go(Transport::End);
    let before = explore.runs.length();
    explore.drag((4, 2), (4, 2));
    assert!(explore.runs.length() > before && explore.is_at_end());
}

#[test]
fn a_wall_spares_the_ends_and_an_end_stops_short_of_a_wall() {
    let mut explore = field();
    explore.drag((0, 1), (7, 1));
    assert_eq!(explore.scene.grid.to_string().lines().nth(1), Some("#.####.#"));
    explore.drag((1, 1), (4, 1));
    assert_eq!(explore.scene.start, Point::new(1, 1));
}

#[test]
fn undo_retraces_every_kind_of_change_and_redo_repeats_them() {
    let mut explore = field();
    let mut links = vec![explore.to_link()];
    let changes: [fn(&mut Explore); 5] = [
        |explore| explore.drag((3, 0), (4, 2)),
        |explore| explore.drag((6, 1), (7, 3)),
        |explore| explore.act(Action::SetRules(Rules { size: 2, ..Rules::default() })),
        |explore| explore.act(Action::Resize { width: 5, height: 9 }),
        |explore| explore.act(Action::Clear),
    ];
    for change in changes {
        change(&mut explore);
        explore.scene.check_ends().unwrap();
        links.push(explore.to_link());
    }
    for link in links.iter().rev().skip(1) {
        explore.act(Action::Undo);
        assert_eq!(&explore.to_link(), link);
    }
    for link in &links[1..] {
        explore.act(Action::Redo);
        assert_eq!(&explore.to_link(), link);
    }
}

#[test]
fn a_pinch_takes_back_what_its_first_finger_drew() {
    let mut explore = field();
    explore.hold((3, 3), (4, 3));
    assert_eq!(explore.scene.grid.get((3, 3)), Some(WALL));
    explore.act(Action::Gesture(0, Gesture::Cancel));
    assert_eq!(explore.scene, field().scene);
    assert!(!explore.history.can_undo());
}

#[test]
fn refusals_leave_the_scene_as_it_was() {
    let mut explore = field();
    let refused = [
        Action::Resize { width: 0, height: 4 },
        Action::Resize { width: 5000, height: 5000 },
        Action::SetRules(Rules { size: 5, ..Rules::default() }),
        Action::SetOptions(0, Options { weight: f64::NAN, ..Options::default() }),
        Action::RunUntil(Point::new(0, 3)),
    ];
    for action in refused {
        assert!(explore.apply(action).is_err());
        assert_eq!(explore.scene, field().scene);
    }
}

#[test]
fn fine_steps_move_the_pseudocode_and_can_be_retraced() {
    let mut explore = field();
    explore.act(Action::SetFine(true));
    let mut moments = Vec::new();
    while !explore.is_at_end() {
        explore.go(Transport::Forward);
        moments.push((explore.position(), explore.explain().line));
    }
    let lines: Vec<Line> = moments.iter().map(|&(_, line)| line).collect();
    assert_eq!(lines[..2], [Line::Take, Line::Queue]);
    assert_eq!(lines[9..11], [Line::Take, Line::Test]);
    assert_eq!(moments.pop().unwrap().1, Line::Arrive);
    for (position, _) in moments.into_iter().rev() {
        explore.go(Transport::Back);
        assert_eq!(explore.position(), position);
    }
}

#[test]
fn the_fastest_speed_plays_a_whole_search_in_two_seconds() {
    let mut explore = Explore::new(Opening::default());
    explore.go(Transport::Speed(usize::MAX));
    explore.go(Transport::Toggle);
    let frames = (1..1000).find(|_| {
        explore.tick(1.0 / 60.0);
        !explore.is_moving()
    });
    assert!(matches!(frames, Some(120..=121)), "{frames:?}");
}

#[test]
fn the_excess_is_known_even_when_no_pane_is_exact() {
    let mut explore = open(&["S9G", "..."]);
    explore.act(Action::SetOptions(0, Options::new(Algorithm::Greedy)));
    explore.go(Transport::End);
    assert_eq!(explore.result_rows(), [["Greedy", "found", "3", "10.00", "253.6%"]]);
}
