//! Turns the presses and moves of mice, pens and fingers into gestures.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The left button, a pen or a finger.
    Main,
    Middle,
    Secondary,
}

/// Positions are in CSS pixels from the stage's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press {
        at: DVec2,
        button: Button,
    },
    Drag {
        from: DVec2,
        to: DVec2,
        button: Button,
    },
    /// It `is_click` if it never strayed from where it was pressed.
    Release {
        at: DVec2,
        button: Button,
        is_click: bool,
    },
    /// The press turned out to be no press, as when a second finger joins it.
    Cancel,
    Hover(Option<DVec2>),
    Pan(DVec2),
    Zoom {
        at: DVec2,
        factor: f64,
    },
    Resize(DVec2),
    Focus(bool),
    /// Whether the press that follows is a finger's or a pen's, which has no second button.
    Finger(bool),
}

/// How far a click may stray.
const SLOP: f64 = 6.0;

struct Held {
    id: i32,
    at: DVec2,
}

struct Press {
    origin: DVec2,
    button: Button,
    is_click: bool,
}

#[derive(Default)]
pub struct Pointers {
    held: Vec<Held>,
    /// Only while a single pointer has been down from the start.
    press: Option<Press>,
}

impl Pointers {
    pub fn down(&mut self, id: i32, at: DVec2, button: Button) -> Vec<Gesture> {
        self.held.retain(|held| held.id != id);
        self.held.push(Held { id, at });
        if self.held.len() > 1 {
            return self.press.take().map(|_| Gesture::Cancel).into_iter().collect();
        }
        self.press = Some(Press { origin: at, button, is_click: true });
        vec![Gesture::Press { at, button }]
    }

    pub fn moved(&mut self, id: i32, to: DVec2) -> Vec<Gesture> {
        let Some(held) = self.held.iter_mut().find(|held| held.id == id) else {
            return vec![Gesture::Hover(Some(to))];
        };
        let from = std::mem::replace(&mut held.at, to);
        if let Some(press) = &mut self.press {
            press.is_click &= press.origin.distance(to) <= SLOP;
            return vec![Gesture::Drag { from, to, button: press.button }];
        }
        match self.held.iter().find(|other| other.id != id) {
            Some(other) => {
                let span = |finger: DVec2| finger.distance(other.at).max(1.0);
                let zoom =
                    Gesture::Zoom { at: to.midpoint(other.at), factor: span(to) / span(from) };
                vec![Gesture::Pan((to - from) / 2.0), zoom]
            }
            None => vec![Gesture::Pan(to - from)],
        }
    }

    pub fn up(&mut self, id: i32, at: DVec2) -> Vec<Gesture> {
        self.held.retain(|held| held.id != id);
        let release = |Press { button, is_click, .. }| Gesture::Release { at, button, is_click };
        self.press.take().map(release).into_iter().collect()
    }

    pub fn cancel(&mut self) -> Vec<Gesture> {
        *self = Self::default();
        vec![Gesture::Cancel]
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    #[test]
    fn a_second_finger_turns_a_press_into_a_pinch() {
        let mut pointers = Pointers::default();
        pointers.down(1, dvec2(0.0, 0.0), Button::Main);
        assert_eq!(pointers.down(2, dvec2(10.0, 0.0), Button::Main), [Gesture::Cancel]);
        assert_eq!(
            pointers.moved(2, dvec2(30.0, 0.0)),
            [Gesture::Pan(dvec2(10.0, 0.0)), Gesture::Zoom { at: dvec2(15.0, 0.0), factor: 3.0 }]
        );
        assert_eq!(pointers.up(2, dvec2(30.0, 0.0)), []);
        assert_eq!(pointers.moved(1, dvec2(0.0, 4.0)), [Gesture::Pan(dvec2(0.0, 4.0))]);
    }

    #[test]
    fn a_drag_that_comes_back_is_no_click() {
        let (mut pointers, at, button) = (Pointers::default(), dvec2(5.0, 5.0), Button::Main);
        pointers.down(1, at, button);
        pointers.moved(1, dvec2(50.0, 5.0));
        pointers.moved(1, at);
        assert_eq!(pointers.up(1, at), [Gesture::Release { at, button, is_click: false }]);
    }
}
