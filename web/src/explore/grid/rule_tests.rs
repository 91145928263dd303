//! A game's own rules, as a user would set them.

use vereda::{Direction, Exits, Moves, Portal, Rules, Status};

use super::tests::{field, open};
use super::*;
use crate::shell::playback::Transport;
use crate::shell::{Document, Mode};

impl Document<Explore> {
    fn change(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    fn pick(&mut self, tool: Tool, cells: &[(i32, i32)]) {
        self.change(Edit::SetTool(tool));
        for &cell in cells {
            self.drag(cell, cell);
        }
    }

    fn cost(&self, pane: usize) -> Option<f64> {
        self.runs.trace(pane).outcome()?.cost
    }

    fn last_sentence(&mut self) -> String {
        self.go(Transport::End);
        self.explain().sentence
    }
}

fn moving(moves: Moves) -> Edit {
    Edit::SetRules(Rules { moves, ..Rules::default() })
}

#[test]
fn every_rule_can_be_undone_redone_and_shared() {
    let mut explore = field();
    let mut scenes = vec![explore.scene.clone()];
    let changes: [fn(&mut Document<Explore>); 15] = [
        |explore| explore.change(Edit::NameKind(4, " Bog ".into())),
        |explore| explore.change(Edit::SetKindCost(4, 0.5)),
        |explore| explore.pick(Tool::Portal, &[(2, 3), (7, 3)]),
        |explore| explore.pick(Tool::OneWay, &[(3, 1)]),
        |explore| explore.pick(Tool::Occupied, &[(4, 1)]),
        |explore| explore.pick(Tool::MoreGoals, &[(7, 0)]),
        |explore| explore.change(Edit::SetUnitCost(1, Some(3.0))),
        |explore| explore.act(Action::AddPane),
        |explore| {
            explore.change(Edit::SetOwnUnits(true));
            explore.change(Edit::SetUnitCost(4, Some(Costs::WALL)));
        },
        |explore| explore.change(moving(Moves::OddQ)),
        |explore| explore.change(Edit::SetRange(Some(7.0))),
        |explore| explore.pick(Tool::Erase, &[(4, 1)]),
        |explore| explore.act(Action::RemovePane(0)),
        |explore| explore.change(Edit::Resize { width: 7, height: 5 }),
        |explore| explore.change(Edit::Clear),
    ];
    for change in changes {
        change(&mut explore);
        assert_ne!(scenes.last(), Some(&explore.scene));
        assert_eq!(Scene::from_link(&explore.to_link()).unwrap(), explore.scene);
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
    let resized = &scenes[scenes.len() - 2];
    assert_eq!((resized.grid.portals(), resized.grid.one_way_cells().count()), (&[][..], 1));
    assert_eq!((explore.scene.grid.cost(4), explore.scene.kind_name(4)), (0.5, Some("Bog")));
    assert_eq!(explore.scene.unit_costs[0].get(4), None);
}

#[test]
fn a_bad_rule_is_refused_by_name_and_changes_nothing() {
    let mut explore = open(&["S.#G"]);
    let before = explore.scene.clone();
    let hexes = Rules { moves: Moves::OddR, diagonal: 1.5, ..Rules::default() };
    for (edit, name) in [
        (Edit::SetKindCost(2, 0.0), "cost"),
        (Edit::SetUnitCost(2, Some(-1.0)), "cost"),
        (Edit::SetPortalCost(0.0), "portal"),
        (Edit::SetRules(hexes), "diagonal"),
        (Edit::SetRange(Some(-1.0)), "range"),
        (Edit::NameKind(2, "x".repeat(25)), "name"),
    ] {
        let error = explore.apply(Action::Edit(edit)).unwrap_err();
        assert!(error.contains(name), "{error}");
    }
    explore.pick(Tool::Portal, &[(1, 0)]);
    assert!(explore.pick_portal_end(Point::new(2, 0)).unwrap_err().contains("wall"));
    assert_eq!(explore.scene, before);
}

#[test]
fn a_portal_is_placed_by_two_clicks_or_by_a_drag() {
    let mut explore = open(&["S.#.G"]);
    explore.change(Edit::SetPortalCost(2.5));
    explore.pick(Tool::Portal, &[(0, 0), (0, 0), (1, 0), (3, 0)]);
    let portal = Portal { from: (1, 0).into(), to: (3, 0).into(), cost: 2.5 };
    assert_eq!((explore.scene.grid.portals(), explore.cost(0)), (&[portal][..], Some(4.5)));
    assert!(explore.describe(portal.from).contains("a portal to (3, 0) that costs 2.5"));
    explore.change(Edit::SetPortalCost(4.0));
    explore.change(Edit::SetTwoWay(true));
    explore.drag((1, 0), (3, 0));
    assert_eq!((explore.scene.grid.portals().len(), explore.cost(0)), (2, Some(6.0)));
    explore.pick(Tool::Erase, &[(3, 0)]);
    assert_eq!(explore.scene.grid.portals(), []);
}

#[test]
fn each_pane_is_measured_against_its_own_unit_s_shortest_path() {
    let mut explore = open(&["S22G"]);
    explore.act(Action::AddPane);
    explore.act(Action::SetOptions(1, Options::new(Algorithm::Greedy)));
    explore.change(Edit::SetOwnUnits(true));
    explore.change(Edit::SetUnitCost(2, Some(10.0)));
    explore.go(Transport::End);
    let figures: Vec<_> = explore.result_rows().iter().map(|row| row[3..5].join(" ")).collect();
    assert_eq!(figures, ["5.00 0%", "21.00 0%"]);
    explore.change(Edit::SetOwnUnits(false));
    assert_eq!(explore.cost(0), Some(21.0));
}

#[test]
fn a_unit_that_cannot_stand_at_the_start_says_so_and_holds_up_no_other() {
    let mut explore = open(&["S2G"]);
    explore.act(Action::AddPane);
    explore.change(Edit::SetOwnUnits(true));
    explore.change(Edit::SetUnitCost(1, Some(Costs::WALL)));
    assert!(explore.last_sentence().starts_with("For this unit, the start"));
    let states: Vec<_> = explore.result_rows().iter().map(|row| row[1].clone()).collect();
    assert_eq!(states, ["cannot start", "found"]);
    assert!(explore.is_at_end());
}

#[test]
fn the_last_sentence_claims_only_what_is_known() {
    let mut explore = open(&["S...G"]);
    explore.act(Action::SetOptions(0, Options { budget: Some(2), ..Options::default() }));
    assert!(explore.last_sentence().ends_with("There is a path."));
    explore.pick(Tool::Occupied, &[(3, 0)]);
    assert!(explore.last_sentence().ends_with("so it [gave up]."));
    explore.act(Action::SetOptions(0, Options { nearest: true, ..explore.scene.panes[0] }));
    assert!(
        explore.last_sentence().ends_with("As far as it came, it costs [1.00] and takes 1 move.")
    );
    assert_eq!(explore.result_rows()[0][4], "–");
    explore.act(Action::SetOptions(0, Options { within: 2, ..Options::default() }));
    assert!(explore.last_sentence().starts_with("Came within 2 steps of the goal."));
    explore.act(Action::SetOptions(0, Options::new(Algorithm::Jps)));
    assert_eq!(explore.caution().unwrap(), "JPS does not handle avoided cells, so A* ran.");
    assert!(explore.last_sentence().starts_with("The frontier is empty"));
    explore.pick(Tool::Occupied, &[(3, 0), (4, 0)]);
    assert!(explore.last_sentence().starts_with("This unit cannot stand at the goal"));
    explore.pick(Tool::MoreGoals, &[(2, 0)]);
    assert!(explore.last_sentence().starts_with("Reached the goal at [(2, 0)]."));
}

#[test]
fn a_click_on_a_hex_paints_that_hex_in_every_layout() {
    for moves in [Moves::OddR, Moves::EvenR, Moves::OddQ, Moves::EvenQ] {
        let mut explore = open(&["S...", "....", "....", "...G"]);
        explore.change(moving(moves));
        explore.change(Edit::SetExits([Direction::SouthEast].into_iter().collect()));
        explore.pick(Tool::OneWay, &[(2, 1), (1, 2)]);
        let painted: Vec<(Point, Exits)> = explore.scene.grid.one_way_cells().collect();
        assert!(painted.iter().map(|&(cell, _)| cell).eq([(2, 1), (1, 2)].map(Point::from)));
        assert!(explore.describe(painted[0].0).contains("exits only to the south-east"));
    }
}

#[test]
fn a_range_follows_edits_and_is_left_out_where_it_could_be_huge() {
    let mut explore = open(&["S...G"]);
    explore.change(Edit::SetRange(Some(3.0)));
    assert_eq!(explore.describe_range(), "The unit can reach 4 cells.");
    explore.drag((2, 0), (2, 0));
    assert_eq!(explore.describe_range(), "The unit can reach 2 cells.");
    explore.change(Edit::Resize { width: 300, height: 300 });
    explore.change(Edit::SetRange(Some(200.0)));
    assert!(explore.describe_range().contains("too many"));
}

#[test]
fn each_example_of_a_rule_makes_its_point() {
    for example in RULE_EXAMPLES {
        let mut explore = field();
        explore.act(Action::Show(example.scene().unwrap().into()));
        let scene = explore.scene.clone();
        let outcomes: Vec<_> =
            explore.runs.traces().map(|trace| trace.outcome().unwrap().clone()).collect();
        assert!(
            outcomes.iter().all(|outcome| outcome.status == Status::Found),
            "{}",
            example.title
        );
        let path = &outcomes[0].path;
        let kinds = |pane: usize| -> Vec<_> {
            let names =
                outcomes[pane].path.iter().map(|&cell| scene.kind_name(scene.grid.get(cell)?));
            names.collect()
        };
        let turns = |path: &[Point]| {
            let is_turn =
                |[a, b, c]: &&[Point; 3]| (b.x - a.x, b.y - a.y) != (c.x - b.x, c.y - b.y);
            path.array_windows().filter(is_turn).count()
        };
        let holds = match example.title {
            "A road and a swamp" => {
                kinds(0).iter().filter(|&&name| name == Some("Road")).count() > 35
                    && !kinds(0).contains(&Some("Swamp"))
            }
            "A walker and a boat" => {
                !kinds(0).contains(&Some("Water")) && !kinds(1).contains(&None)
            }
            "Stairs between floors" => {
                scene.grid.portals().iter().all(|portal| path.contains(&portal.to))
            }
            "A ledge" => {
                let back = Searcher::new()
                    .find(&scene.grid, scene.goal, scene.start, &scene.panes[0])
                    .unwrap()
                    .cost;
                back == Some(10.0) && path.iter().any(|cell| cell.x >= 24)
            }
            "Hexes" => {
                outcomes[0].cost == Some((path.len() - 1) as f64)
                    && outcomes[0].cost == outcomes[1].cost
            }
            "Range in one turn" => {
                let range = explore.editor.ranges[0].as_ref().unwrap();
                range.cost((16, 2)) == Some(8.0) && range.cost((9, 8)).is_none()
            }
            "Standing next to a target" => {
                path.contains(&Point::new(15, 17))
                    && Moves::Eight.steps(path[path.len() - 1], scene.goal) == 1
            }
            "The nearest of three goals" => {
                let closest = scene.goals().min_by_key(|goal| goal.distance_squared(scene.start));
                path.last() != closest.as_ref()
            }
            "Fewest turns" => {
                outcomes[0].cost == outcomes[1].cost && turns(path) > turns(&outcomes[1].path)
            }
            title => panic!("{title} is not checked"),
        };
        assert!(holds, "{}: {outcomes:?}", example.title);
        assert_eq!(explore.caption.map(|caption| caption.title), Some(example.title));
    }
}

#[test]
fn a_map_from_a_file_brings_its_own_rules_and_keeps_the_panes() {
    let opening = |map: vereda_formats::Map| {
        let scene = map.into_scene().unwrap();
        let map = Some(crate::worker::OpenedMap { scene, letters: Vec::new() }.into());
        Action::Open(Content { map, ..Content::default() })
    };
    let mut grid = Grid::from_rows(&[".2#.."]).unwrap();
    grid.set_cost(2, 0.5).unwrap();
    grid.add_portal((1, 0), (3, 0), 2.0).unwrap();
    let mut explore = field();
    explore.act(Action::AddPane);
    let algorithms = |scene: &Scene| scene.panes.iter().map(|pane| pane.algorithm).collect();
    let before: Vec<_> = algorithms(&explore.scene);

    explore.act(opening(vereda_formats::Map { hexes: Some(Moves::EvenQ), ..grid.clone().into() }));
    assert_eq!((&explore.scene.grid, algorithms(&explore.scene)), (&grid, before));
    assert!(explore.scene.panes.iter().all(|pane| pane.rules.moves == Moves::EvenQ));
    explore.act(opening(grid.into()));
    assert!(explore.scene.panes.iter().all(|pane| pane.rules.moves == Moves::Eight));
}
