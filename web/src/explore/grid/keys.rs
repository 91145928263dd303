use super::{Action, Edit, Tool};
use crate::shell::Binding;
use crate::stage::CameraMove;
use crate::stage::cells::Cursor;

fn cursor(arrow: usize, distance: i32, is_drawing: bool) -> Action {
    let (across, down) = Cursor::ARROWS[arrow];
    Action::Edit(Edit::MoveCursor { by: (across * distance, down * distance), is_drawing })
}

pub const KEYS: &[Binding<Action>] = &[
    Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, fit", |key| {
        Action::Camera(CameraMove::ALL[key])
    }),
    Binding::new(&["W", "T", "X"], "Wall, terrain, erase", |key| {
        Action::Edit(Edit::SetTool([Tool::Wall, Tool::Terrain, Tool::Erase][key]))
    }),
    Binding::new(&["S", "G", "I", "N", "P"], "Start, goal, inspect, predict, pan", |key| {
        Action::Edit(Edit::SetTool(
            [Tool::Start, Tool::Goal, Tool::Inspect, Tool::Predict, Tool::Pan][key],
        ))
    }),
    Binding::new(&["O", "D", "U", "M"], "Portal, one-way, occupied, more goals", |key| {
        Action::Edit(Edit::SetTool(Tool::PLACING[key]))
    }),
    Binding::new(&["←", "→", "↑", "↓"], "On the map: move the cursor", |key| {
        cursor(key, 1, false)
    })
    .on_stage(),
    Binding::new(&["Ctrl+←", "Ctrl+→", "Ctrl+↑", "Ctrl+↓"], "Move it ten cells", |key| {
        cursor(key, 10, false)
    })
    .on_stage(),
    Binding::new(&["Shift+←", "Shift+→", "Shift+↑", "Shift+↓"], "Draw as it moves", |key| {
        cursor(key, 1, true)
    })
    .on_stage(),
    Binding::new(&["Enter"], "Use the tool at the cursor", |_| Action::Edit(Edit::UseToolAtCursor))
        .on_stage(),
];
