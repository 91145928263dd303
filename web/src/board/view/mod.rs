//! Board's controls.

mod panel;
mod setup;

use vereda::Choice;
use vereda_games::board::{Colour, Side};
use yew::prelude::*;

use super::orbit::Viewpoint;
use super::picture::theme::{BASES, EMBLEMS};
use super::{Action, Board, explain};
use crate::shell::transport::Timeline;
use crate::shell::{Layout, files, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{camera_buttons, legend_entry, segments, swatch};

type Store = &'static crate::shell::Store<Board>;

pub fn layout(board: &Board, store: Store) -> Layout {
    let timeline = Timeline {
        unit: "turn",
        position: board.shown as u32,
        length: board.record.length() as u32,
        is_growing: !board.record.is_complete(),
        playback: &board.playback,
    };
    Layout {
        actions: html!(<>{ setup::actions(board, store) }{ files::picker("Open map") }</>),
        body: html!(<><div class="centre">{ pane(board, store) }</div>{ panel::view(board, store) }</>),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: board.announcement(),
    }
}

fn pane(board: &Board, store: Store) -> Html {
    let (viewpoint, settings) = (board.orbit.viewpoint(), board.game().settings());
    let hint = if viewpoint == Viewpoint::Free {
        "Drag to turn, right-drag to zoom, arrows to move, Z and X for height"
    } else {
        "Pick a piece to see why"
    };
    let outcome = board.record.outcome().filter(|_| board.is_at_end() && board.progress >= 1.0);
    html! {
        <div class="card pane">
            <div class="bar">
                { segments("Camera", viewpoint, &store.on(Action::SetViewpoint)) }
                <span class="summary">{ hint }</span>
                { camera_buttons(&store.on(Action::Camera)) }
            </div>
            <Stage label={format!("Board of {} nodes, seed {}", settings.nodes, settings.seed)} cursor="pointer"
                painter={Painter::new(move |pen, size| store.model().draw(pen, size, shell().palette()))}
                on_gesture={store.on(Action::Gesture)} />
            if let Some(outcome) = outcome { <p class="notice banner">{ outcome.to_string() }</p> }
            { legend(board) }
        </div>
    }
}

fn emblem(colour: Colour) -> Html {
    swatch(["round", "triangle", ""][colour as usize], &EMBLEMS[0][colour as usize])
}

fn legend(board: &Board) -> Html {
    let palette = shell().palette();
    let cycle =
        Colour::ALL.map(|colour| format!("{} takes {}", colour.title(), colour.prey().name()));
    let base = |side: Side| {
        let role = board.game().settings().roles[side as usize];
        html! {
            <li>
                <span class="base" style={format!("background:{}", BASES[role as usize])}>{ &role.title()[..1] }</span>
                { format!("{} is {}: {}", side.title(), role.name(), explain::share(role)) }
            </li>
        }
    };
    html! {
        <div class="legend">
            <ul aria-label="Legend">
                { for Side::BOTH.map(base) }
                <li>
                    <span class="takes" role="img" aria-label={cycle.join(". ")}>
                        { for Colour::ALL.map(|colour| html!(<>{ emblem(colour) }{ "takes" }</>)) }{ emblem(Colour::Circle) }
                    </span>
                </li>
                { legend_entry("puck pointed", &"none", "Attacker") }
                { legend_entry("puck", &"none", "Defender") }
                { legend_entry("trail", &palette.ink, "Pursuit") }
                { legend_entry("cross", &palette.path, "Way closed") }
            </ul>
        </div>
    }
}
