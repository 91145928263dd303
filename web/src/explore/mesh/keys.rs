use glam::DVec2;
use vereda::Choice;

use super::{Action, Edit, Tool};
use crate::shell::Binding;
use crate::stage::CameraMove;

const ARROWS: [DVec2; 4] = [DVec2::NEG_X, DVec2::X, DVec2::NEG_Y, DVec2::Y];

pub const KEYS: &[Binding<Action>] = &[
    Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, fit", |key| {
        Action::Camera(CameraMove::ALL[key])
    }),
    Binding::new(&["1", "2", "3", "4", "5", "6", "7"], "The tools, in order", |key| {
        Action::Edit(Edit::SetTool(Tool::all().nth(key).unwrap_or_default()))
    }),
    Binding::new(&["Escape"], "Drop the outline that is being drawn", |_| {
        Action::Edit(Edit::Close)
    }),
    Binding::new(&["←", "→", "↑", "↓"], "On the mesh: move the cursor", |key| {
        Action::Edit(Edit::MoveCursor(ARROWS[key]))
    })
    .on_stage(),
    Binding::new(&["Enter"], "Use the tool at the cursor", |_| Action::Edit(Edit::UseToolAtCursor))
        .on_stage(),
];
