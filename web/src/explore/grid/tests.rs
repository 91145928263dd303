//! The reducer, driven as a user would drive it.

use glam::DVec2;
use vereda::trace::{Stride, Work};
use vereda::{Algorithm, Line, Options, Rules, WALL};
use vereda_formats::Position;

use super::*;
use crate::shell::playback::Transport;
use crate::shell::{Document, Mode};
use crate::stage::{Button, Gesture};

pub(super) fn open(rows: &[&str]) -> Document<Explore> {
    let map = vereda_formats::read_map("test", rows.join("\n").as_bytes()).unwrap();
    let mut explore = Explore::with_scene(map.into_scene().unwrap());
    explore.work(&|| true);
    Document::new(explore)
}

fn example(index: usize) -> Action {
    Action::Show(EXAMPLES[index].scene().unwrap().into())
}

fn scenario(queries: Vec<crate::worker::Query>) -> Action {
    Action::Open(Content { scenario: Some(queries), ..Content::default() })
}

pub(super) fn field() -> Document<Explore> {
    open(&["........", ".S....G.", "........", "........"])
}

impl Document<Explore> {
    pub(super) fn go(&mut self, command: Transport) {
        self.act(Action::Transport(command));
    }

    fn hold(&mut self, from: (i32, i32), to: (i32, i32)) -> DVec2 {
        let [from, to] = [from, to].map(|cell| self.view().centre(cell.into()));
        let button = Button::Main;
        self.act(Action::Gesture(0, Gesture::Press { at: from, button }));
        self.act(Action::Gesture(0, Gesture::Drag { from, to, button }));
        to
    }

    pub(super) fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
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
        explore.runs.shortest(0).unwrap()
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
    let mut scenes = vec![explore.scene.clone()];
    let changes: [fn(&mut Document<Explore>); 8] = [
        |explore| explore.drag((3, 0), (4, 2)),
        |explore| explore.drag((6, 1), (7, 3)),
        |explore| explore.act(Action::Edit(Edit::SetRules(Rules { size: 2, ..Rules::default() }))),
        |explore| explore.act(Action::Edit(Edit::Resize { width: 5, height: 9 })),
        |explore| explore.act(Action::Edit(Edit::Clear)),
        |explore| explore.act(Action::SetOptions(0, Options { weight: 2.0, ..Options::default() })),
        |explore| explore.act(Action::AddPane),
        |explore| explore.act(example(0)),
    ];
    for change in changes {
        change(&mut explore);
        explore.scene.check_ends().unwrap();
        scenes.push(explore.scene.clone());
    }
    for scene in scenes.iter().rev().skip(1) {
        explore.undo();
        assert_eq!(&explore.scene, scene);
    }
    for scene in &scenes[1..] {
        explore.redo();
        assert_eq!(&explore.scene, scene);
    }
}

#[test]
fn a_pinch_takes_back_what_its_first_finger_drew() {
    let mut explore = field();
    explore.hold((3, 3), (4, 3));
    assert_eq!(explore.scene.grid.get((3, 3)), Some(WALL));
    explore.act(Action::Gesture(0, Gesture::Cancel));
    assert_eq!(explore.scene, field().scene);
    assert!(!explore.can_undo());
}

#[test]
fn refusals_leave_the_scene_as_it_was() {
    let mut explore = field();
    let refused = [
        Action::Edit(Edit::Resize { width: 0, height: 4 }),
        Action::Edit(Edit::Resize { width: 5000, height: 5000 }),
        Action::Edit(Edit::SetRules(Rules { size: 5, ..Rules::default() })),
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
    let mut explore = Document::new(Explore::new(Opening::default()));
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
    assert_eq!(explore.result_rows()[0][..5], ["Greedy", "found", "3", "10.00", "253.6%"]);
}

#[test]
fn each_example_makes_its_point() {
    let mut explore = field();
    for (index, example) in examples::EXAMPLES.iter().enumerate() {
        explore.act(self::example(index));
        let [one, other] = [0, 1].map(|pane| explore.runs.trace(pane).outcome().unwrap());
        let work = || explore.runs.trace(1).work_until(u32::MAX);
        let (is_dearer, is_same) = (one.cost > other.cost, one.cost == other.cost);
        let holds = match example.title {
            "Greedy in a trap" | "Paths at any angle" | "Mud against a detour" => is_dearer,
            "Depth-first takes any path" => {
                one.path.len() > other.path.len() && one.expanded < other.expanded
            }
            "What a heuristic saves" | "Jumping over open ground" | "A goal that is walled in" => {
                is_same && one.expanded > 4 * other.expanded
            }
            "A heuristic that overestimates" | "Trading cost for speed" => {
                one.cost < other.cost && one.expanded > other.expanded
            }
            "IDA* starts over" => is_same && other.expanded > 3 * one.expanded,
            "HPA*'s detour" => {
                is_same && work().any(|work| matches!(work, Work::Straighten { saved: 0.5.., .. }))
            }
            _ => {
                other.cost.is_some()
                    && work().any(|work| {
                        matches!(
                            work,
                            Work::Walk { stride: Stride::Opened { door: Some(_), .. }, .. }
                        )
                    })
            }
        };
        assert!(
            holds,
            "{}: {:?} of {} against {:?} of {}",
            example.title, one.cost, one.expanded, other.cost, other.expanded
        );
        assert_eq!(example.caption.matches(". ").count(), 1, "{}", example.title);
    }
}

#[test]
fn a_guess_is_right_if_it_ties_and_only_then_moves_on() {
    let mut explore = field();
    explore.act(Action::SetOptions(0, Options::new(Algorithm::Dijkstra)));
    explore.act(Action::Edit(Edit::SetTool(Tool::Predict)));
    for (cell, is_right, reason, step) in [
        ((2, 2), false, "g = 1.41], but another cell has g = 1.00", 1),
        ((1, 1), false, "expanded already", 1),
        ((5, 3), false, "not on the frontier", 1),
        ((1, 2), true, "broke the tie for (1, 0)", 2),
        ((0, 1), true, "the lowest on the frontier", 3),
    ] {
        explore.drag(cell, cell);
        let verdict = explore.verdict().unwrap();
        assert!(verdict.sentence.contains(reason), "{}", verdict.sentence);
        assert_eq!((verdict.is_right, explore.position().step), (is_right, step));
    }
    assert_eq!((explore.guesses.right, explore.guesses.made), (2, 5));
}

#[test]
fn a_scenario_skips_to_a_query_that_can_run_and_undo_leaves_it() {
    let mut explore = open(&["S#.G"]);
    let query = |x| crate::worker::Query { start: [x, 0], goal: [3, 0], length: None };
    explore.act(scenario(vec![query(0), query(1), query(2)]));
    assert_eq!(explore.scene.start, Point::new(2, 0));
    assert!(explore.apply(Action::Edit(Edit::PickQuery(1))).unwrap_err().contains("on a wall"));
    assert!(explore.apply(Action::Edit(Edit::PickQuery(3))).unwrap_err().contains("from 1 to 3"));
    explore.undo();
    explore.work(&|| true);
    assert_eq!(explore.scene.start, Point::new(0, 0));
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    use vereda_picture::Palette;
    let own = |explore: &Explore, random: &mut vereda::Random| {
        let (pane, cell) = (
            random.below(explore.scene.panes.len() as u32) as usize,
            Point::new(random.between(0, 30), random.between(0, 20)),
        );
        let options = Options {
            smooth: random.chance(20),
            nearest: random.chance(30),
            cluster: random.below(12),
            budget: Some(3000),
            within: random.below(6).saturating_sub(3),
            fewest_turns: random.chance(10),
            ties: any(random),
            repeats: any(random),
            goal_test: any(random),
            depth: random.chance(30).then(|| random.below(9)),
            ..Options::new(any(random))
        };
        let cost = [0.0, 0.25, 14.0, vereda::Costs::WALL][random.below(4) as usize];
        let kind = random.below(5) as u8 + 1;
        vec![match random.below(40) {
            0..4 => Action::SetOptions(pane, options),
            4 => Action::Edit(Edit::SetRules(vereda::Rules {
                moves: any(random),
                corners: any(random),
                size: random.below(4) as u8,
                radius: f64::from(random.below(5)) / 2.0,
                ..vereda::Rules::default()
            })),
            5 => Action::Edit(Edit::Resize {
                width: random.below(40) as usize,
                height: random.below(30) as usize,
            }),
            6 => example(random.below(examples::EXAMPLES.len() as u32) as usize),
            7 => Action::AddPane,
            8 => Action::RemovePane(pane),
            9 => Action::Activate(pane),
            10 => Action::RunUntil(cell),
            11 => Action::Inspect(Some(cell)),
            12 => Action::SetFine(random.chance(50)),
            13 => Action::Edit(Edit::SetBrush(random.between(1, 9))),
            14 => Action::Halt(random.chance(30)),
            15 => Action::Edit(Edit::SetKindCost(kind, cost)),
            16 => Action::Edit(Edit::SetUnitCost(kind, random.chance(70).then_some(cost))),
            17 => Action::Edit(Edit::SetOwnUnits(random.chance(60))),
            18 => Action::Edit(Edit::SetRange(random.chance(70).then_some(cost))),
            19 => Action::Edit(Edit::NameKind(kind, "Bog".into())),
            20 => Action::Show(
                RULE_EXAMPLES[random.below(RULE_EXAMPLES.len() as u32) as usize]
                    .scene()
                    .unwrap()
                    .into(),
            ),
            _ => {
                return gestures(random)
                    .into_iter()
                    .map(|gesture| Action::Gesture(pane, gesture))
                    .collect();
            }
        }]
    };
    play(own, |explore, pen| {
        (0..explore.scene.panes.len())
            .for_each(|pane| picture::draw(explore, pen, pane, &Palette::LIGHT));
    });
}

#[test]
fn every_algorithm_steps_back_from_its_end_through_each_moment() {
    use vereda::Choice;
    for (algorithm, rows) in Algorithm::all().flat_map(|algorithm| {
        [["S..#.", "...#G"], ["S..#.", "....G"]].map(|rows| (algorithm, rows))
    }) {
        for is_fine in [false, true] {
            let mut explore = open(&rows);
            explore.act(Action::SetOptions(0, Options::new(algorithm)));
            explore.act(Action::SetFine(is_fine));
            let mut moments = Vec::new();
            while !explore.is_at_end() {
                moments.push(explore.position());
                assert!(explore.shown_outcome(explore.trace()).is_none());
                explore.go(Transport::Forward);
            }
            for position in moments.into_iter().skip(1).rev() {
                explore.go(Transport::Back);
                assert_eq!(explore.position(), position, "{algorithm:?} on {rows:?}");
            }
        }
    }
}

#[test]
fn shown_sums_add_up_and_what_looks_like_a_tie_is_one() {
    use vereda_picture::Figures;
    let mut near_ties = 0;
    for weight in [1.0, 1.7] {
        let mut explore = Document::new(Explore::new(Opening::default()));
        let options =
            Options { heuristic: Some(vereda::Heuristic::Euclidean), weight, ..Options::default() };
        explore.act(Action::SetOptions(0, options));
        explore.editor.tool = Tool::Predict;
        for step in 1..explore.runs.length().min(300) {
            explore.go(Transport::Seek(step));
            let sentence = explore.explain().sentence;
            let numbers: Vec<f64> =
                sentence.split([' ', ']']).filter_map(|word| word.parse().ok()).collect();
            assert!((numbers[0] + numbers[1] - numbers[2]).abs() < 1e-9, "{sentence}");
            assert_eq!(sentence.contains("g + 1.7×h"), weight > 1.0);
            let [next, guess] = explore.trace().frontier(step, 2).1[..] else { continue };
            assert!((Figures::of(&guess, &options).h - weight * guess.estimate).abs() < 0.0105);
            let looks_tied = format!("{:.2}", next.priority) == format!("{:.2}", guess.priority);
            near_ties += u32::from(looks_tied && guess.priority > next.priority);
            explore.guess(guess.point).unwrap();
            assert_eq!(explore.verdict().unwrap().is_right, looks_tied);
        }
    }
    assert!(near_ties > 0);
}

#[test]
fn a_right_click_explains_its_own_pane_and_twins_are_told_apart() {
    let mut explore = open(&["S2G"]);
    for (pane, algorithm) in [(1, Algorithm::AStar), (2, Algorithm::Jps)] {
        explore.act(Action::AddPane);
        explore.act(Action::SetOptions(pane, Options::new(algorithm)));
    }
    let at = explore.camera.view().centre(Point::new(1, 0));
    explore.act(Action::Gesture(
        1,
        Gesture::Release { at, button: Button::Secondary, is_click: true },
    ));
    assert_eq!((explore.active, explore.inspected), (1, Some(Point::new(1, 0))));
    assert_eq!(
        [0, 1, 2].map(|pane| explore.pane_name(pane)),
        ["A* (pane 1)", "A* (pane 2)", "A* (for JPS)"]
    );
}

#[test]
fn a_caption_stands_only_while_the_scene_is_its_example() {
    let mut explore = field();
    let index =
        examples::EXAMPLES.iter().position(|example| example.title == "HPA*'s detour").unwrap();
    explore.act(example(index));
    assert_eq!(explore.options().algorithm, Algorithm::Hpa);
    explore.drag((5, 5), (5, 5));
    assert!(explore.caption.is_none());
    explore.undo();
    explore.work(&|| true);
    assert!(explore.caption.is_some());
    explore.act(Action::SetOptions(1, Options { cluster: 9, ..explore.scene.panes[1] }));
    assert!(explore.caption.is_none());
}

#[test]
fn the_scenario_panel_speaks_of_the_search_shown() {
    let mut explore = open(&["S...G"]);
    let query =
        |x: i32| crate::worker::Query { start: [x, 0], goal: [4, 0], length: Some((4 - x).into()) };
    explore.act(scenario(vec![query(1), query(2), query(3)]));
    let says =
        |explore: &Explore| explore.describe_query(explore.editor.scenario.as_ref().unwrap());
    explore.act(Action::Edit(Edit::NextQuery(true)));
    assert!(says(&explore).contains("1.00"));
    explore.undo();
    explore.work(&|| true);
    assert!(says(&explore).contains("2.00"));
    explore.act(Action::Edit(Edit::SetKind(5)));
    explore.drag((3, 0), (3, 0));
    assert!(says(&explore).ends_with("it is 6.00."));
    explore.drag((2, 0), (0, 0));
    assert!(says(&explore).contains("have been moved"));
}

#[test]
fn what_is_changed_on_the_user_s_behalf_is_said() {
    let mut explore = field();
    explore.act(Action::Edit(Edit::Resize { width: 2, height: 1 }));
    assert_ne!(explore.scene.start, explore.scene.goal);
    assert!(explore.take_notice().unwrap().contains("goal"));
    explore.undo();
    assert_eq!(explore.scene, field().scene);
    explore.act(Action::Edit(Edit::Clear));
    assert_eq!(explore.take_notice(), None);
}
