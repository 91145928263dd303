use vereda::Choice;
use vereda_games::dungeon::Direction::{self, Down, Left, Right, Up};

use super::Action;
use super::editing::Tool;
use crate::shell::Binding;
use crate::stage::CameraMove;

const WAYS: [Direction; 4] = [Up, Left, Down, Right];

pub const KEYS: &[Binding<Action>] = &[
    Binding::new(
        &["W", "A", "S", "D", "↑", "←", "↓", "→"],
        "Move or strike; when editing, move the cursor",
        |key| Action::Go(WAYS[key % 4]),
    ),
    Binding::new(
        &["X", "Enter"],
        "Wait, or take the next floor; when editing, use the tool",
        |_| Action::Confirm,
    ),
    Binding::new(&["P", "N"], "Select a nearer, further enemy", |key| {
        Action::SelectNext([-1, 1][key])
    }),
    Binding::new(&["Q", "E", "F"], "Zoom out, zoom in, whole map", |key| {
        Action::Camera(CameraMove::ALL[key])
    }),
    Binding::new(&["1", "2", "3", "4", "5", "6", "7", "8"], "The tools, in order", |key| {
        Action::SetTool(Tool::all().nth(key).unwrap_or_default())
    }),
    Binding::new(&["R"], "Try again from the start", |_| Action::TryAgain),
];
