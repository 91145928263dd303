use glam::{DVec2, dvec2};

use super::Action;
use super::orbit::Viewpoint;
use crate::shell::Binding;
use crate::stage::CameraMove;

const ARROWS: [DVec2; 4] = [dvec2(-1.0, 0.0), dvec2(1.0, 0.0), dvec2(0.0, -1.0), dvec2(0.0, 1.0)];

pub const KEYS: &[Binding<Action>] = &[
    Binding::new(&["Enter"], "Play one turn", |_| Action::EndTurn),
    Binding::new(&["P", "N"], "Select the previous, next piece", |key| {
        Action::SelectNext([-1, 1][key])
    }),
    Binding::new(&["1", "2", "3"], "Camera above, at the side, free", |key| {
        Action::SetViewpoint([Viewpoint::Above, Viewpoint::Side, Viewpoint::Free][key])
    }),
    Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, fit", |key| {
        Action::Camera(CameraMove::ALL[key])
    }),
    Binding::new(
        &["←", "→", "↑", "↓"],
        "Move the free camera; in the others, step",
        |key| Action::Arrow(ARROWS[key]),
    ),
    Binding::new(
        &["Shift+←", "Shift+→", "Shift+↑", "Shift+↓"],
        "Free camera: turn",
        |key| Action::Turn(ARROWS[key] * 20.0),
    ),
    Binding::new(&["Z", "X"], "Free camera: lower, raise", |key| Action::Raise([-1.0, 1.0][key])),
];
