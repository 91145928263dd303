//! The reducer, driven as a lecturer would drive it.

use glam::{DVec2, dvec2};
use vereda::{Choice, Edge, GoalTest, Repeats, Ties};

use super::answer_key::Notation;
use super::edit::Part;
use super::*;
use crate::shell::playback::Transport;
use crate::shell::{Document, Mode};
use crate::stage::Button;
use crate::widgets::unstressed;

fn showing(scene: GraphScene) -> Document<Explore> {
    let mut explore = Document::new(Explore::with_scene(scene));
    explore.act(Action::Gesture(0, Gesture::Resize(dvec2(800.0, 600.0))));
    explore
}

fn example(title: &str) -> Document<Explore> {
    showing(EXAMPLES.iter().find(|example| example.title == title).unwrap().scene().unwrap())
}

fn typed(text: &str) -> Document<Explore> {
    let mut explore = showing(GraphScene::new(vereda::NamedGraph::new(), None, Vec::new()));
    explore.write(text);
    explore
}

impl Document<Explore> {
    fn make(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    fn write(&mut self, text: &str) {
        self.make(Edit::Type(text.to_owned()));
        self.make(Edit::ApplyText);
    }

    fn at(&self, name: &str) -> DVec2 {
        self.camera
            .view()
            .to_screen(self.editor.drawing.place(self.scene.graph.node(name).unwrap()))
    }

    fn drag(&mut self, from: DVec2, to: DVec2) {
        let (button, is_click) = (Button::Main, from == to);
        self.act(Action::Gesture(0, Gesture::Press { at: from, button }));
        if !is_click {
            self.act(Action::Gesture(0, Gesture::Drag { from, to, button }));
        }
        self.act(Action::Gesture(0, Gesture::Release { at: to, button, is_click }));
    }

    fn click(&mut self, name: &str) {
        self.drag(self.at(name), self.at(name));
    }

    fn sentence_at(&mut self, step: u32) -> String {
        self.act(Action::Transport(Transport::Seek(step)));
        unstressed(&self.explain().sentence)
    }

    fn order(&self, pane: usize) -> String {
        self.runs
            .trace(pane)
            .order()
            .map(|node| self.scene.graph.name(node))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[test]
fn each_example_makes_its_point_with_the_figures_of_its_caption() {
    let costs: [&[f64]; 7] = [
        &[418.0],
        &[418.0, 450.0],
        &[7.0, 12.0],
        &[7.0, 12.0],
        &[6.0, 8.0],
        &[6.0, 8.0],
        &[5.0, 2.0],
    ];
    for (example, costs) in EXAMPLES.iter().zip(costs) {
        let explore = showing(example.scene().unwrap());
        let found: Vec<_> =
            explore.runs.traces().filter_map(|trace| trace.outcome()?.cost).collect();
        assert_eq!(
            (&found[..], explore.caption.map(|caption| caption.title)),
            (costs, Some(example.title))
        );
    }
    assert_eq!(example("Greedy in Romania").order(1), "Arad Sibiu Fagaras Bucharest");
    assert_eq!(example("An h that is too high").order(1), "S B G");
    assert_eq!(example("An inconsistent h").order(0), "S B A B G");
    assert_eq!(example("Deepening, one move at a time").order(1), "S S A B S A C D B G");
}

#[test]
fn the_steps_and_the_estimates_are_explained_truly() {
    assert_eq!(
        example("The map of Romania").sentence_at(5),
        "Took Pitesti: its f = g + h = 317 + 100 = 417 is the lowest on the frontier. \
         It gives a cheaper way to Bucharest: 418, where the way through Fagaras cost 450."
    );
    let mut explore = example("An inconsistent h");
    explore.act(Action::Activate(0));
    assert!(
        explore
            .sentence_at(3)
            .ends_with("B, which was expanded already and is reopened with g = 2.")
    );
    let findings = |explore: &Explore| -> Vec<_> {
        explore.findings().iter().map(|finding| unstressed(&finding.sentence)).collect()
    };
    assert_eq!(
        findings(&explore),
        [
            "None overestimates: h is admissible.",
            "From A to B h is inconsistent: it falls from 5 to 1, though the edge costs only 1."
        ]
    );
    let guarantees = [0, 1].map(|pane| GraphScene::summary(&explore, pane).pop().unwrap());
    assert_eq!(guarantees, ["always shortest", "some path"]);
    let too_high = findings(&example("An h that is too high")).remove(0);
    assert_eq!(too_high, "A overestimates: h = 9, but a goal can be reached from it for 5.");
}

#[test]
fn a_typed_question_gives_its_answer_key_under_the_course_s_ties() {
    let mut explore =
        typed("S, B, 1\nS, A_1, 1\nA_1 -> G, 2\nB -> G, 2\nh(S) = 3\nh(A_1) = 2\nh(B) = 2");
    explore.act(Action::SetOptions(0, Options { ties: Ties::Name, ..Options::default() }));
    assert!(explore.sentence_at(2).ends_with("It goes before B by name."));
    let lines =
        |notation| explore.answer_key(notation).0.lines().map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(
        lines(Notation::Markdown)[..4],
        [
            "| Step | Expanded | g | h | f | Frontier afterwards, by f |",
            "|--:|---|--:|--:|--:|---|",
            "| 1 | S | 0 | 3 | 3 | A\\_1 (3), B (3) |",
            "| 2 | A\\_1 | 1 | 2 | 3 | B (3), G (3) |"
        ]
    );
    assert_eq!(lines(Notation::Csv)[2], "2,A_1,1,2,3,\"B (3), G (3)\"");
    let latex = lines(Notation::Latex);
    assert_eq!(
        [&latex[0], &latex[4]],
        [r"\begin{tabular}{rlrrrp{0.45\linewidth}}", r"  2 & A\_1 & 1 & 2 & 3 & B (3), G (3) \\"]
    );
}

#[test]
fn a_name_stays_text_in_sentences_and_spreadsheets() {
    let mut explore = typed("S, G, 1");
    explore.make(Edit::Rename(0, "=a[1]".to_owned()));
    assert!(explore.sentence_at(1).starts_with("Took =a[1]: its f"));
    assert!(explore.answer_key(Notation::Csv).0.contains("\n1,'=a[1],"));
}

#[test]
fn a_faulty_text_names_its_line_and_loses_nothing_even_in_a_reload() {
    let mut explore = typed("S, A, 1\nA, G, 2");
    let scene = explore.scene.clone();
    explore.write("S, A, 1\nA, G, -2 # unfinished");
    assert!(explore.editor.draft.as_ref().unwrap().error.as_ref().unwrap().contains("line 2"));
    assert_eq!(explore.scene, scene);
    let mut reloaded = Document::<Explore>::from_link(&explore.to_link());
    reloaded.open_extras(&explore.extras());
    assert_eq!(reloaded.text(), explore.text());
}

#[test]
fn an_edit_of_the_text_keeps_the_positions_and_the_chosen_ends() {
    let mut explore = example("The map of Romania");
    explore.make(Edit::SetTool(Tool::Start));
    explore.click("Lugoj");
    let (place, text) = (explore.at("Sibiu"), explore.text().unwrap());
    explore.write(&format!("Lugoj, Airport, 5\nAirport, Bucharest, 300\n{text}"));
    assert_eq!(
        (explore.at("Sibiu"), explore.order(0)),
        (place, "Lugoj Airport Bucharest".to_owned())
    );
    assert!(explore.is_pinned());
}

#[test]
fn a_graph_is_drawn_and_each_change_is_undone_alone() {
    let mut explore = typed("");
    let mut scenes = vec![explore.scene.clone()];
    let changes: [fn(&mut Document<Explore>); 9] = [
        |explore| explore.drag(dvec2(200.0, 300.0), dvec2(200.0, 300.0)),
        |explore| explore.drag(dvec2(600.0, 300.0), dvec2(600.0, 300.0)),
        |explore| explore.drag(explore.at("A"), explore.at("B")),
        |explore| {
            explore.make(Edit::SetEdge(0, Edge { from: 0, to: 1, cost: 2.5, is_directed: true }));
        },
        |explore| explore.make(Edit::SetEstimate(0, Some(2.0))),
        |explore| explore.make(Edit::Rename(1, "Goal".to_owned())),
        |explore| {
            explore.make(Edit::SetTool(Tool::Move));
            explore.drag(explore.at("A"), dvec2(300.0, 100.0));
            assert!(explore.at("A").distance(dvec2(300.0, 100.0)) < 2.0);
            assert_eq!(explore.trace().outcome().unwrap().cost, Some(2.5));
        },
        |explore| explore.act(Action::AddPane),
        |explore| explore.make(Edit::Remove(Part::Node(0))),
    ];
    for change in changes {
        change(&mut explore);
        scenes.push(explore.scene.clone());
    }
    assert_eq!((explore.scene.start, &explore.scene.goals[..]), (None, &[0][..]));
    for scene in scenes.iter().rev().skip(1) {
        explore.undo();
        assert_eq!(&explore.scene, scene);
    }
}

#[test]
fn under_a_course_s_ties_only_the_node_that_goes_first_is_right() {
    let mut explore = typed("S -> A, 1\nS -> B, 1\nB -> G, 1");
    explore.make(Edit::SetTool(Tool::Predict));
    for (ties, right) in [(Ties::Goal, 1), (Ties::Name, 1), (Ties::Newest, 2)] {
        explore.act(Action::SetOptions(0, Options { ties, ..Options::default() }));
        explore.act(Action::Transport(Transport::Seek(1)));
        explore.click("B");
        assert_eq!(explore.guesses.right, right, "{}", explore.verdict().unwrap().sentence);
    }
}

#[test]
fn the_golden_link_opens() {
    let explore = Document::<Explore>::from_link(include_str!("sample-link.txt"));
    let Options { ties, repeats, .. } = explore.scene.panes[1];
    assert_eq!((ties, repeats, explore.position().step), (Ties::Name, Repeats::Closed, 3));
    assert_eq!([0, 1].map(|pane| explore.order(pane)), ["S B A B G", "S B A G"]);
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    let own = |explore: &Explore, random: &mut vereda::Random| {
        let (graph, pane) =
            (&explore.scene.graph, random.below(explore.scene.panes.len() as u32) as usize);
        let (node, edge) = (
            random.below(graph.nodes().end + 1),
            random.below(graph.edges().len() as u32 + 1) as usize,
        );
        let algorithms: Vec<_> =
            Algorithm::all().filter(|&algorithm| GraphScene::offers(algorithm)).collect();
        let options = Options {
            ties: any(random),
            repeats: any(random),
            goal_test: any::<GoalTest>(random),
            depth: random.chance(30).then(|| random.below(5)),
            budget: Some(200),
            ..Options::new(*random.pick(&algorithms).unwrap())
        };
        let edit = match random.below(30) {
            0..3 => return vec![Action::SetOptions(pane, options)],
            3 => return vec![Action::Show(random.pick(EXAMPLES).unwrap().scene().unwrap().into())],
            4 => {
                return vec![if random.chance(50) {
                    Action::AddPane
                } else {
                    Action::RemovePane(pane)
                }];
            }
            5 => return vec![Action::SetFine(random.chance(50))],
            6 => {
                let text = explore.text().unwrap();
                let kept: Vec<_> =
                    text.lines().filter(|_| random.chance(80)).chain(["X -> A, 2"]).collect();
                return vec![
                    Action::Edit(Edit::Type(kept.join("\n"))),
                    Action::Edit(Edit::ApplyText),
                ];
            }
            7 => Edit::Rename(node, random.pick(&["", "A", "[x]"]).unwrap().to_string()),
            8 => Edit::SetEstimate(node, random.chance(80).then(|| random.between(-1, 9).into())),
            9 => Edit::SetEdge(
                edge,
                Edge {
                    from: node,
                    to: 0,
                    cost: random.between(-1, 3).into(),
                    is_directed: random.chance(50),
                },
            ),
            10 => Edit::Remove(if random.chance(50) { Part::Node(node) } else { Part::Edge(edge) }),
            11 => Edit::SetGoal(node, random.chance(70)),
            12 => Edit::Open(Part::Edge(edge)),
            13..16 => Edit::UseToolAtCursor,
            _ => {
                return gestures(random)
                    .into_iter()
                    .map(|gesture| Action::Gesture(pane, gesture))
                    .collect();
            }
        };
        vec![Action::Edit(edit)]
    };
    play(own, |explore, pen| {
        let palette = &vereda_picture::Palette::LIGHT;
        (0..explore.scene.panes.len())
            .for_each(|pane| view::picture::draw(explore, pen, pane, palette));
        view::picture::draw_tree(explore, pen, dvec2(300.0, 400.0), palette);
        let row = explore.key_row(explore.position().step, 5);
        assert_eq!(row.cells.len() + 1, explore.key_headings().len());
        assert!(!explore.explain().sentence.contains('{') && !explore.findings().is_empty());
        explore.announcement();
    });
}
