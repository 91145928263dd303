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
use crate::shell::{Input, Layout, files, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{button, camera_buttons, legend_entry, segments, swatch};

type Store = &'static crate::shell::Store<Board>;

pub fn layout(board: &Board, store: Store) -> Layout {
    let timeline = Timeline {
        unit: "turn",
        position: board.replay.step(),
        length: board.replay.furthest(),
        is_growing: board.replay.end().is_none(),
        playback: &board.playback,
    };
    Layout {
        actions: html!(<>{ setup::actions(board, store) }{ files::picker("Open map") }</>),
        tools: None,
        map: pane(board, store),
        below: legend(board),
        picked: panel::picked(board, store),
        panel: panel::view(board, store),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: board.announcement(),
    }
}

fn pane(board: &Board, store: Store) -> Html {
    let (viewpoint, settings) = (board.orbit.viewpoint(), board.game().settings());
    let hint = match (viewpoint, shell().input.get()) {
        (Viewpoint::Free, Input::Mouse) => "Drag to turn, right-drag to zoom",
        (Viewpoint::Free, Input::Touch) => "Drag to turn, pinch to zoom",
        (Viewpoint::Free, Input::Keyboard) => "Arrows move, Shift turns, Z and X change the height",
        (_, Input::Mouse) => "Click a piece to see why it moves",
        (_, Input::Touch) => "Tap a piece to see why",
        (_, Input::Keyboard) => "N picks a piece, to see why it moves",
    };
    let outcome = board.game().outcome().filter(|_| board.progress >= 1.0);
    html! {
        <div class="card pane">
            <div class="bar">
                { segments("Camera", viewpoint, &store.on(Action::SetViewpoint)) }
                if let Some(outcome) = outcome {
                    <strong class="summary outcome">{ outcome.to_string() }</strong>
                } else {
                    <span class="summary">{ hint }</span>
                }
                if board.player.is_some() && outcome.is_none() {
                    { button(if board.takes_orders() { "End turn" } else { "Next turn" }, store.on(|()| Action::EndTurn)) }
                }
                { camera_buttons(&store.on(Action::Camera)) }
            </div>
            <Stage label={format!("Board of {} nodes, seed {}", settings.nodes, settings.seed)} cursor="pointer"
                painter={Painter::new(move |pen, size| store.model().draw(pen, size, shell().palette()))}
                on_gesture={store.on(Action::Gesture)} />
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
        <div class="card legend">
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
