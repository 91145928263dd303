use vereda::Choice;
use vereda_games::skirmish::Order;

use super::{Action, Tool};
use crate::shell::Binding;
use crate::stage::CameraMove;
use crate::stage::cells::Cursor;

pub const KEYS: &[Binding<Action>] = &[
    Binding::new(&["A", "N", "Escape"], "Select the whole army, the next unit, no one", |key| {
        [Action::SelectAll, Action::SelectNext, Action::Deselect][key].clone()
    }),
    Binding::new(&["1", "2", "3", "4", "5", "6", "7", "8"], "The tools, in order", |key| {
        Action::SetTool(Tool::all().nth(key).unwrap_or(Tool::Select))
    }),
    Binding::new(&["S", "H"], "Stop, hold position", |key| {
        Action::Order([Order::Stop, Order::Hold][key])
    }),
    Binding::new(&["G"], "Formation or single file", |_| Action::SwitchFormation),
    Binding::new(&["←", "→", "↑", "↓"], "On the map: move the cursor", |key| {
        Action::MoveCursor(Cursor::ARROWS[key].0, Cursor::ARROWS[key].1)
    })
    .on_stage(),
    Binding::new(
        &["Shift+←", "Shift+→", "Shift+↑", "Shift+↓"],
        "On the map: five cells at a time",
        |key| Action::MoveCursor(Cursor::ARROWS[key].0 * 5, Cursor::ARROWS[key].1 * 5),
    )
    .on_stage(),
    Binding::new(&["Enter"], "On the map: select, order or use the tool at the cursor", |_| {
        Action::UseTool
    })
    .on_stage(),
    Binding::new(&["V"], "Isometric or from above", |_| Action::SwitchProjection),
    Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, whole map", |key| {
        Action::Camera(CameraMove::ALL[key])
    }),
];
