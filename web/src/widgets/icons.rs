//! Line drawings on a square of 20.

use yew::{Html, html};

#[derive(Clone, Copy)]
pub struct Icon {
    path: &'static str,
    is_solid: bool,
}

impl Icon {
    pub fn view(self) -> Html {
        html! {
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d={self.path} fill={if self.is_solid { "currentColor" } else { "none" }} /></svg>
        }
    }
}

const fn line(path: &'static str) -> Icon {
    Icon { path, is_solid: false }
}

const fn solid(path: &'static str) -> Icon {
    Icon { path, is_solid: true }
}

pub const TO_START: Icon = solid("M3.5 6v8M10.5 6 5 10l5.5 4zM17 6l-5.5 4L17 14z");
pub const BACK: Icon = solid("M13.5 5.5 6 10l7.5 4.5z");
pub const FORWARD: Icon = solid("M6.5 5.5 14 10l-7.5 4.5z");
pub const TO_END: Icon = solid("M16.5 6v8M9.5 6 15 10l-5.5 4zM3 6l5.5 4L3 14z");
pub const CLOSE: Icon = line("M5 5l10 10M15 5 5 15");
pub const RAISE: Icon = line("m5 12.5 5-5 5 5");
pub const PLUS: Icon = line("M4 10h12M10 4v12");
pub const MINUS: Icon = line("M4 10h12");
pub const FIT: Icon = line("M3.5 8V3.5H8M12 3.5h4.5V8M16.5 12v4.5H12M8 16.5H3.5V12");
pub const SETTINGS: Icon = line("M3 6h14M3 14h14M7 3.5v5M13 11.5v5");
pub const UNDO: Icon = line("M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9");
pub const REDO: Icon = line("m13 4 4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11");
pub const CLEAR: Icon = line("M3.5 5.5h13M8 5.5V3h4v2.5M5.5 5.5 6.5 17h7l1-11.5");
pub const RESIZE: Icon = line("M3 10h7v7H3zM3 6.5V3h14v14h-3.5M10 10l4-4M11 6h3v3");
pub const PAN: Icon = line(
    "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5M7.5 15.5 10 18l2.5-2.5M4.5 7.5 2 10l2.5 2.5M15.5 7.5 18 10l-2.5 2.5",
);
pub const INSPECT: Icon = line("M8.5 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12.5 12.5 17 17");
pub const BRUSH: Icon = line("M17 3 8.5 9.5l2 2zM8 11.5c-3-1-2.5 3.5-5 5 4 1 7-1 5-5z");
pub const PREDICT: Icon =
    line("M3 3h14v14H3zM7.8 8a2.2 2.2 0 1 1 3.3 1.9c-.7.4-1.1.8-1.1 1.6M10 14v.1");
pub const SELECT: Icon = line("M5 3v12l3.3-3 2.2 5 2.2-1-2.2-4.8H15z");
pub const MOVE: Icon = line("M5.5 17V3.5L15 7l-9.5 3.5");
pub const ATTACK: Icon = line("M16.5 3.5h-3L6.5 11 9 13.5l7.5-7zM4.5 9.5l6 6M7.5 12.5l-4 4");
pub const HEAL: Icon = line("M8 3.5h4V8h4.5v4H12v4.5H8V12H3.5V8H8z");
pub const RECRUIT: Icon =
    line("M8 4a2.7 2.7 0 1 0 0 5.4A2.7 2.7 0 0 0 8 4zM3 16.5c.5-6 9.5-6 10 0M15.5 6v4M13.5 8h4");
pub const PATROL: Icon = line("M4 7h12l-3-3M16 13H4l3 3");
pub const BUILD: Icon = line("M3 5h14v10H3zM3 10h14M10 5v5M6.5 10v5M13.5 10v5");
pub const STOP: Icon = line("M5 5h10v10H5z");
pub const HOLD: Icon = line("M10 3 4 5v5c0 3.5 3 6 6 7 3-1 6-3.5 6-7V5z");
pub const NODE: Icon = line("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12z");
pub const EDGE: Icon = line("M4 16 16 4M10.5 4H16v5.5");
pub const TEXT: Icon = line("M4 5.5h12M4 10h12M4 14.5h8");
pub const GRID: Icon = line("M3 3h14v14H3zM3 7.7h14M3 12.3h14M7.7 3v14M12.3 3v14");
pub const GRAPH: Icon = line(
    "M5 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15.5 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 13.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 5.6l6.5 1.8M5.5 7l2 6.5M14 9.5l-4.5 4.5",
);
pub const PORTAL: Icon =
    line("M6 10.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM8.5 11.5 17 3M12 3h5v5");
pub const ONE_WAY: Icon = line("M3 3h14v14H3zM6 10h8M11 7l3 3-3 3");
pub const OCCUPIED: Icon = line("M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM7.5 7.5l5 5M12.5 7.5l-5 5");
pub const GOALS: Icon = line("M6.5 9 2.5 13l4 4 4-4zM13.5 3l-4 4 4 4 4-4z");
pub const OBSTACLE: Icon = line("M4 7.5 11 3l6 5.5-2.5 8H6z");
pub const LEGEND: Icon = line("M3 4h4v4H3zM3 12h4v4H3zM10 6h7M10 14h7");
