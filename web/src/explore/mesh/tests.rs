use glam::dvec2;
use vereda::Vec2;

use super::*;
use crate::monkey;
use crate::shell::playback::Transport;
use crate::shell::{Document, Mode};
use crate::stage::Button;

fn empty() -> Document<Explore> {
    let mut explore = Document::new(Explore::new(Opening::default()));
    assert!(explore.caption.is_some());
    explore.act(Action::Gesture(0, Gesture::Resize(dvec2(1000.0, 700.0))));
    explore.act(Action::Show(welcome::empty().unwrap().into()));
    explore
}

impl Document<Explore> {
    fn pull(&mut self, tool: Tool, from: (f64, f64), to: (f64, f64)) {
        if tool != self.editor.tool {
            self.act(Action::Edit(Edit::SetTool(tool)));
        }
        let ([from, to], button) =
            ([from, to].map(|place| Explore::view(self).to_screen(place.into())), Button::Main);
        self.act(Action::Gesture(0, Gesture::Press { at: from, button }));
        self.act(Action::Gesture(0, Gesture::Drag { from, to, button }));
        self.act(Action::Gesture(0, Gesture::Release { at: to, button, is_click: from == to }));
    }

    fn tap(&mut self, tool: Tool, at: (f64, f64)) {
        self.pull(tool, at, at);
    }

    fn length(&self) -> Option<f64> {
        self.trace().outcome()?.cost
    }
}

#[test]
fn obstacles_are_drawn_moved_erased_and_undone() {
    let mut explore = empty();
    explore.tap(Tool::Start, (10.0, 10.0));
    explore.tap(Tool::Goal, (18.0, 10.0));
    for corner in [(13.0, -0.2), (15.0, -0.2), (14.0, 13.0), (13.0, -0.2)] {
        explore.tap(Tool::Obstacle, corner);
    }
    assert_eq!(explore.length(), Some(10.0));
    explore.pull(Tool::Move, (14.0, 13.0), (14.0, 17.5));
    assert_eq!(explore.length(), Some(17.0));
    explore.pull(Tool::Obstacle, (12.0, 17.0), (16.0, 25.3));
    explore.act(Action::Transport(Transport::End));
    assert!(explore.explain().sentence.ends_with("[no path]."));
    explore.pull(Tool::Move, (15.0, 20.0), (35.0, 20.0));
    assert_eq!(explore.obstacles()[1][0], Vec2::new(32.0, 17.0));
    explore.tap(Tool::Erase, (14.0, 5.0));
    assert_eq!(explore.length(), Some(8.0));
    explore.undo();
    explore.work(&|| true);
    assert_eq!(explore.length(), Some(17.0));
    assert_eq!(Document::<Explore>::from_link(&explore.to_link()).scene, explore.scene);
}

#[test]
fn an_end_that_is_covered_is_named_and_one_that_is_dragged_stays_on_the_floor() {
    let mut explore = empty();
    explore.pull(Tool::Obstacle, (1.0, 10.0), (5.0, 20.0));
    assert_eq!(
        explore.explain().sentence,
        "This search cannot start: the start (2.5, 15) is off the mesh."
    );
    explore.tap(Tool::Start, (4.0, 15.0));
    assert_eq!(explore.scene.start, Vec2::new(5.0, 15.0));
    explore.act(Action::Edit(Edit::SetRadius(1.0)));
    assert_eq!(explore.result_rows()[0][1], "cannot start");
    assert!(explore.apply(Action::Edit(Edit::SetRadius(-1.0))).is_err());
}

#[test]
fn any_run_of_actions_is_safe() {
    monkey::play::<Explore>(
        |_, random| {
            let mut at = || dvec2(random.between(-20, 420).into(), random.between(-20, 420).into());
            let (from, to, button) = (at(), at(), Button::Main);
            let gestures = match random.below(12) {
                0 => return vec![Action::AddPane, Action::RemovePane(random.below(8) as usize)],
                1 => return vec![Action::Edit(Edit::SetRadius(f64::from(random.below(3)) * 0.4))],
                2 => return vec![Action::SetFine(random.chance(50)), Action::Edit(Edit::Finish)],
                3 => return vec![Action::Show(welcome::scene().unwrap().into())],
                4..8 => vec![
                    Gesture::Press { at: from, button },
                    Gesture::Release { at: from, button, is_click: true },
                ],
                _ => vec![
                    Gesture::Press { at: from, button },
                    Gesture::Drag { from, to, button },
                    Gesture::Release { at: to, button, is_click: false },
                ],
            };
            gestures
                .into_iter()
                .map(|gesture| Action::Gesture(random.below(2) as usize, gesture))
                .collect()
        },
        |explore, pen| {
            assert_ne!(explore.explain().sentence, "");
            (0..4).for_each(|pane| {
                picture::draw(explore, pen, pane, &vereda_picture::Palette::LIGHT);
            });
        },
    );
}
