//! Thousands of random actions against a mode's reducer, for each mode's tests.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use glam::{DVec2, dvec2};
use vereda::{Choice, Random};
use vereda_picture::{Align, Colour, Pen, Stroke};

use crate::shell::playback::Transport;
use crate::shell::{Document, Mode, Opening, Snapshot};
use crate::stage::{Button, Gesture};

impl<M: Mode> Document<M> {
    /// An action that must be allowed, with all the work that it starts.
    pub fn act(&mut self, action: M::Action) {
        self.apply(action).unwrap();
        self.work(&|| true);
    }

    /// The mode as it opens on a link.
    pub fn from_link(link: &str) -> Self {
        let mut mode = M::new(Opening::default());
        mode.open_link(link).unwrap();
        mode.work(&|| true);
        Self::new(mode)
    }
}

impl<M: Mode> Deref for Document<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.mode
    }
}

impl<M: Mode> DerefMut for Document<M> {
    fn deref_mut(&mut self) -> &mut M {
        &mut self.mode
    }
}

/// Draws nothing, and checks that it is given numbers.
struct Blind;

impl Pen for Blind {
    fn density(&self) -> f64 {
        1.0
    }

    fn slanted_image(&mut self, pixels: &[[u8; 4]], columns: usize, corner: DVec2, _: [DVec2; 2]) {
        assert!(corner.is_finite() && pixels.len().is_multiple_of(columns));
    }

    fn move_to(&mut self, point: DVec2) {
        assert!(point.is_finite());
    }

    fn line_to(&mut self, point: DVec2) {
        self.move_to(point);
    }

    fn close(&mut self) {}

    fn circle(&mut self, centre: DVec2, radius: f64) {
        assert!(centre.is_finite() && radius >= 0.0);
    }

    fn paint(&mut self, _: Option<Colour>, _: Option<Stroke>) {}

    fn text(&mut self, _: &str, at: DVec2, _: f64, _: Align, _: Colour) {
        self.move_to(at);
    }
}

pub fn any<T: Choice>(random: &mut Random) -> T {
    T::all().nth(random.below(T::all().count() as u32) as usize).unwrap()
}

/// A click, a drag, a zoom or a stray part of one, on or near a stage of 600 by 400.
pub fn gestures(random: &mut Random) -> Vec<Gesture> {
    let [at, to] =
        [(); 2].map(|()| dvec2(random.between(-20, 620).into(), random.between(-20, 420).into()));
    let button =
        *random.pick(&[Button::Main, Button::Main, Button::Secondary, Button::Middle]).unwrap();
    let (press, drag) = (Gesture::Press { at, button }, Gesture::Drag { from: at, to, button });
    match random.below(12) {
        0..5 => vec![
            Gesture::Finger(random.chance(30)),
            press,
            Gesture::Release { at, button, is_click: true },
        ],
        5..8 => vec![press, drag, Gesture::Release { at: to, button, is_click: false }],
        8 => vec![
            Gesture::Zoom { at, factor: f64::from(random.between(5, 20)) / 10.0 },
            Gesture::Pan((to - at) / 4.0),
        ],
        9 => vec![Gesture::Resize(
            *random.pick(&[DVec2::ZERO, dvec2(600.0, 400.0), dvec2(600.0, 400.0)]).unwrap(),
        )],
        _ => vec![
            *random
                .pick(&[
                    press,
                    drag,
                    Gesture::Cancel,
                    Gesture::Hover(Some(at)),
                    Gesture::Focus(at.x < 300.0),
                ])
                .unwrap(),
        ],
    }
}

fn transport(random: &mut Random) -> Transport {
    let (seek, speed) =
        (Transport::Seek(random.below(300)), Transport::Speed(random.below(9) as usize));
    *random
        .pick(&[
            Transport::Toggle,
            Transport::Forward,
            Transport::Back,
            Transport::Start,
            Transport::End,
            seek,
            speed,
        ])
        .unwrap()
}

fn undo_and_redo<M: Mode>(mode: &mut Document<M>, random: &mut Random) {
    if mode.can_undo() {
        let later = mode.snapshot();
        mode.undo();
        assert!(!later.is_same(&mode.snapshot()));
        if random.chance(70) {
            mode.redo();
            assert!(later.is_same(&mode.snapshot()));
        }
    }
}

/// Presses every key, moves the timeline and does the mode's `own` actions, with frames cut short
/// between them. Nothing may panic, a refusal must change nothing, Redo must be Undo's inverse,
/// the mode must `look` sane, and its link must always open.
/// `MONKEY_SEEDS` asks for more runs than the usual two.
pub fn play<M: Mode>(
    own: impl Fn(&M, &mut Random) -> Vec<M::Action>,
    look: impl Fn(&M, &mut dyn Pen),
) {
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(2, |count| count.parse().unwrap()) {
        let (mut random, opening) =
            (Random::new(seed), Opening { is_portrait: seed % 2 == 1, is_calm: seed % 3 == 1 });
        let (mut mode, mut stranger) =
            (Document::new(M::new(opening)), Document::new(M::new(opening)));
        for round in 0..1500 {
            let binding = random.pick(M::KEYS).unwrap();
            let actions = match (random.below(10), M::TRANSPORT) {
                (0..3, _) => {
                    vec![(binding.action)(random.below(binding.keys.len() as u32) as usize)]
                }
                (3, Some(action)) => vec![action(transport(&mut random))],
                (4, _) => {
                    undo_and_redo(&mut mode, &mut random);
                    Vec::new()
                }
                _ => own(&mode, &mut random),
            };
            for action in actions {
                let before = mode.to_link();
                if let Err(message) = mode.apply(action) {
                    assert!(!message.is_empty() && mode.to_link() == before, "{message}");
                }
            }
            let slices = Cell::new(random.below(6));
            mode.work(&|| slices.replace(slices.get().saturating_sub(1)) > 0);
            mode.tick(0.05);
            if round % 3 == 0 {
                look(&mode, &mut Blind);
            }
            if round % 50 == 0 {
                assert_eq!(
                    stranger.open_link(&mode.to_link()),
                    Ok(()),
                    "seed {seed}, round {round}"
                );
                std::mem::swap(&mut mode, &mut stranger);
            }
        }
    }
}
